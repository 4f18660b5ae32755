"""What stands on a square: marks, bombs, craters, tombstones and the flag."""

from art.drawing import drawings
from art.looks import Look, blackened
from art.picture import SQUARE, Picture, Sprites, plot

# The tiles that are one drawing, and the inks of each that 1992 fills with black.
PLAIN = {
    "safe-mark": "",
    "bomb-mark": "pr",
    "tombstone": "",
    "crater": "",
    "bomb": "",
    "flag": "prSs",
    "question": "",
    "ring": "",
    "red-mine": "pr",
    "green-miss": "",
}
HAZARD_STRIPE = 3
CRATER_RIM = "#5a4234"


def sprites(look: Look) -> Sprites:
    art = drawings("tiles")
    made = {
        name: blackened(art[name], inks, look).centred().outlined() for name, inks in PLAIN.items()
    }
    bomb = made["bomb"]
    # On 1992's black bomb a cross shows only if it stays white.
    made["wrong-bomb"] = bomb.add(
        art["cross"].centred().outlined("k" if look is Look.MONO else "w")
    )
    made["found-bomb"] = bomb.add(art["small-tick"].framed(), 7, 9)
    made["wrong-safe"] = _hazard(look).add(bomb.outlined("w"))
    made["exploded"] = blackened(art["burst"], "r", look).add(art["spent-bomb"].centred())
    made["crater-walked"] = art["crater-walked"].silhouette(
        "w" if look is Look.MONO else CRATER_RIM
    )
    made["tombstone-walked"] = art["tombstone-walked"]
    for frame, name in enumerate(("goal", "goal-1", "goal-2")):
        pole = Picture(SQUARE, SQUARE).add(art["pole"], 2, 1)
        made[name] = pole.add(art[f"cloth-{frame}"], 4, 2).outlined()
    if look is Look.MONO:
        made["safe-mark"] = art["safe-mark"].silhouette("k").centred().outlined("w")
    return {f"tile/{name}": picture for name, picture in made.items()}


def _hazard(look: Look) -> Picture:
    """A whole square of warning stripes."""
    stripes = plot(SQUARE, SQUARE, lambda x, y: "ry"[(x + y) // HAZARD_STRIPE % 2])
    return blackened(stripes, "r", look)
