"""The program's icon: the grunt, with a lit bomb where there is room, on a tile of meadow."""

from math import hypot

from art.ground import TERRAINS
from art.picture import SQUARE, Ink, Picture, Sprites, plot
from art.shapes import Ball

# For each size, the side in art pixels. It divides the size, which keeps the icon crisp.
SIDES = {16: 16, 32: 32, 48: 24, 128: 32, 256: 32}
WINDOW_ICON_SIZE = 128
HOME_SCREEN_SIZES = (192, 512)
ROOMY = 32
HORIZON = 0.62
SHOULDERS = Ball(14, 33, 11)


def icon(size: int, cast: Sprites) -> Picture:
    side = SIDES[size]
    picture = _tile(side)
    if side == SQUARE:
        picture = picture.add(cast["man/grunt/down-0"])
    elif side < ROOMY:
        picture = picture.add(cast["face/content"])
    else:
        picture = picture.add(cast["face/content"], 2, 2).add(cast["tile/bomb"], 16, 15)
    return picture.enlarged(size // side)


def _tile(side: int) -> Picture:
    meadow, middle, corner = TERRAINS["grunt"], (side - 1) / 2, side / 5
    straight = middle - corner - 0.5

    def ink_at(x: int, y: int) -> Ink | None:
        if hypot(*(max(0, abs(along - middle) - straight) for along in (x, y))) > corner:
            return None
        if side == ROOMY and SHOULDERS.covers(x, y):
            return "a" if SHOULDERS.covers(x, y, share=0.9) else "k"
        depth = y - round(side * HORIZON)
        return "b" if depth < 0 else meadow.light if depth == 0 else meadow.base

    return plot(side, side, ink_at).outlined()
