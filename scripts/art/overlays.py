"""Frames and crosshairs for one square. Bright with a dark line, they show on any ground."""

from art.drawing import drawings
from art.picture import SQUARE, Picture, Sprites


def sprites() -> Sprites:
    return {f"over/{name}": _whole(art).outlined() for name, art in drawings("overlays").items()}


def _whole(art: Picture) -> Picture:
    if art.width == SQUARE:
        return art
    quarter = Picture(SQUARE, SQUARE).add(art)
    half = quarter.add(quarter.mirrored())
    return half.add(half.flipped())
