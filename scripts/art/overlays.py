"""Frames and crosshairs for one square. Bright with a dark line, they show on any ground."""

from art.drawing import drawings
from art.looks import Look, solid
from art.picture import SQUARE, Picture, Sprites

# These lie mostly on unknown ground, which is white in 1992, so there they are black inside.
ON_UNKNOWN = ("no-go", "hint", "target", "danger", "start")


def sprites(look: Look) -> Sprites:
    return {
        f"over/{name}": solid(_whole(art), look) if name in ON_UNKNOWN else _whole(art).outlined()
        for name, art in drawings("overlays").items()
    }


def _whole(art: Picture) -> Picture:
    if art.width == SQUARE:
        return art
    quarter = Picture(SQUARE, SQUARE).add(art)
    half = quarter.add(quarter.mirrored())
    return half.add(half.flipped())
