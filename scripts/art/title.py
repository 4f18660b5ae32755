"""The title's panorama: from the meadow over mud, desert, snow and ash to a flag in the clouds."""

from functools import cache
from itertools import pairwise
from math import sin

from art.drawing import drawings
from art.effects import cloud
from art.ground import TERRAINS
from art.looks import STIPPLE, Look
from art.palette import mix
from art.picture import Ink, Picture, Sprites, plot
from art.shapes import Ball, billows, gradient
from xtmines.core.dice import Dice

WIDTH, HEIGHT = 240, 72
SKY = ("#3f74c9", "#5b95de", "#84bdec", "#b5def2", "#f4e6c8", "#ffd9a0")
PAPER_SKY = ("#b0b0b0", "#ffffff", "#ffffff", "#ffffff")
Skyline = tuple[tuple[int, int], ...]

# fmt: off
FAR_PEAKS: Skyline = ((0, 44), (14, 35), (26, 42), (44, 31), (62, 43), (78, 37), (116, 52))
# From the back to the front: each terrain, and the corners of its top edge.
LANDS: dict[str, Skyline] = {
    "emperor": ((150, 62), (174, 42), (186, 25), (197, 25), (210, 44), (226, 56), (240, 64)),
    "president": ((104, 60), (126, 36), (132, 39), (146, 19), (157, 34), (162, 32), (200, 72)),
    "captain": ((66, 58), (88, 48), (102, 45), (116, 49), (130, 48), (150, 55), (182, 72)),
    "lieutenant": ((30, 58), (52, 52), (70, 51), (90, 56), (112, 63), (134, 72)),
    "grunt": ((0, 50), (14, 49), (32, 52), (52, 58), (72, 66), (86, 72)),
}
ROUTE: Skyline = (
    (38, 65), (62, 57), (84, 60), (108, 53), (132, 53), (150, 42), (170, 48), (196, 42), (220, 26),
)
# fmt: on
# A slope that falls faster than this is in shade.
STEEP = 0.65
DECAL_COLUMN, DECAL_ROW = 23, 7
DASH, DASH_PERIOD, DASH_THICKNESS = 3, 7, 1.6
PROPS = (
    ("oak", 1, 39),
    ("bush", 5, 63),
    ("bush", 50, 67),
    ("stump", 58, 44),
    ("wire", 88, 62),
    ("mine", 72, 50),
    ("cactus", 98, 38),
    ("cactus", 141, 54),
    ("mine", 122, 56),
    ("pine", 160, 50),
    ("pine", 174, 56),
    ("pine", 124, 37),
    ("mine", 206, 56),
)


def scene(look: Look, cast: Sprites) -> Picture:
    """`cast` holds the sprites of the man and the flag."""
    mono = look is Look.MONO
    view = gradient(WIDTH, HEIGHT, PAPER_SKY if mono else SKY)
    view = view.add(_land(FAR_PEAKS, ("#a9c3e8", "#93aede", "#849ed4")))
    puff = cloud().outlined() if mono else cloud()
    view = view.add(puff, -12, 4).add(puff.mirrored(), 70, 6)
    plume = [Ball(192, 21, 3), Ball(189, 16, 4), Ball(183, 11, 5), Ball(175, 8, 4)]
    view = view.add(billows(WIDTH, HEIGHT, plume, "Sss").outlined("d"))
    for name, skyline in LANDS.items():
        view = view.add(_terrain(name, skyline, look))
    view = view.add(drawings("props")["lava"], 186, 25)
    view = view.add(puff, 200, 12).add(cast["tile/goal"], 217, 3).add(_footsteps())
    for name, left, top in PROPS:
        view = view.add(drawings("props")[name].framed(), left, top)
    return view.add(cast["man/grunt/right-1"], 20, 50)


def _terrain(name: str, skyline: Skyline, look: Look) -> Picture:
    """A hill of one rank's ground, strewn with the same decals as its field."""
    terrain, dice = TERRAINS[name], Dice(0, f"title/{name}")
    if look is Look.MONO:
        land = _land(skyline, ("w", "w", STIPPLE))
        inks, line = {"1": "w", "2": "k", "3": "w"}, "k"
    else:
        land = _land(skyline, (terrain.light, terrain.base, terrain.shade))
        inks = {"1": terrain.light, "2": terrain.shade, "3": terrain.accent}
        line = mix(terrain.shade, terrain.walked, 0.5)
    for top in range(0, HEIGHT, DECAL_ROW):
        for column in range(top % DECAL_COLUMN, WIDTH, DECAL_COLUMN):
            decal = drawings("ground")[dice.choice(terrain.decals)].swapped(inks)
            left = column + dice.below(DECAL_COLUMN - decal.width)
            if all((left + x, top - 3) in land.inks for x in (0, decal.width)):
                land = land.add(decal, left, top)
    return land.outlined(line)


def _height(skyline: Skyline, x: float) -> float | None:
    for (left, start), (right, end) in pairwise(skyline):
        if left <= x <= right:
            return start + (end - start) * (x - left) / (right - left)
    return None


@cache
def _land(skyline: Skyline, inks: tuple[Ink, Ink, Ink]) -> Picture:
    """A hill with a lit crest, and shade on the slopes that face away from the light."""
    light, base, shade = inks

    def ink_at(x: int, y: int) -> Ink | None:
        top = _height(skyline, x)
        if top is None or y < top:
            return None
        # Shade falls from each summit along a wavering ridge.
        along = x - (y - top) * 0.3 + 1.5 * sin(y * 0.7)
        here, further = _height(skyline, along), _height(skyline, along + 1)
        if here is not None and further is not None and further - here > STEEP:
            return shade
        return light if y - top < 2 else base

    return plot(WIDTH, HEIGHT, ink_at)


def _footsteps() -> Picture:
    """The dotted way ahead."""

    def ink_at(x: int, y: int) -> Ink | None:
        height = _height(ROUTE, x)
        on_route = height is not None and 0 <= y - height < DASH_THICKNESS
        return "R" if on_route and x % DASH_PERIOD < DASH else None

    return plot(WIDTH, HEIGHT, ink_at)
