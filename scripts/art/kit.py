"""The veteran's kit, on its buttons and in flight, and the icons of his run."""

from art.drawing import drawings
from art.looks import Look, blackened, solid
from art.picture import SIDES, Picture, Sprites

PIECES = ("mortar", "charge", "tripod", "flare", "planks")
OTHERS = ("star", "veteran", "harder", "proved", "searchlight", "plot", "marsh")
# On 1992's white panels these are plain black shapes, and those have inks filled in.
SOLID = ("mortar", "charge", "tripod", "flare", "star", "veteran", "marsh", "plot")
FILLED = {"harder": "r", "proved": "lg", "searchlight": "Ss"}
FRAMES = 4


def sprites(look: Look) -> Sprites:
    art = drawings("kit")
    icons = {name: _icon(name, look) for name in (*PIECES, *OTHERS)}
    icons["star-empty"] = _hollow(art["star"]).centred().outlined()
    icons["slot"] = blackened(art["slot"], "s", look).centred()
    return {f"icon/{name}": picture for name, picture in icons.items()} | _in_flight()


def _icon(name: str, look: Look) -> Picture:
    art = drawings("kit")[name]
    if name in SOLID:
        return solid(art, look)
    return blackened(art, FILLED.get(name, ""), look).centred().outlined()


def _hollow(picture: Picture) -> Picture:
    inside = {
        (x, y): "_"
        for x, y in picture.inks
        if all((x + dx, y + dy) in picture.inks for dx, dy in SIDES)
    }
    return picture.silhouette("s").add(Picture(picture.width, picture.height, inside))


def _in_flight() -> Sprites:
    """A flare flickers, and the rest tumble."""
    art, made = drawings("kit"), {}
    thrown = {"mortar": "shell", "charge": "charge", "tripod": "tripod", "planks": "boards"}
    for piece, drawing in thrown.items():
        picture = art[drawing].centred().outlined()
        for frame in range(FRAMES):
            made[f"fx/{piece}-{frame}"], picture = picture, picture.turned()
    for frame, drawing in enumerate(("glare", "flicker") * 2):
        picture = art[drawing].swapped({"p": "v"} if frame > 1 else {})
        made[f"fx/flare-{frame}"] = picture.centred().outlined("V")
    return made
