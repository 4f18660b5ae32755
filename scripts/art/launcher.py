"""The program's icon: the grunt on a rounded tile of meadow."""

from art.picture import SQUARE, Picture, Sprites
from art.shapes import gradient

SIZES = (16, 32, 48, 128, 256)
WINDOW_ICON_SIZE = 128


def icon(size: int, cast: Sprites) -> Picture:
    return gradient(SQUARE, SQUARE, "bc").add(cast["man/grunt/down-0"]).enlarged(size // SQUARE)
