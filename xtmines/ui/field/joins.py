"""Picks the parts of a sprite that make neighbouring squares join up.

A rim's sprite has a block of squares for each kind of edge, side by side. Every quarter of those
squares shows that edge on its own outer sides. A patch's sprite has a square for each choice of
the four corners that lie inside the patch.
"""

from collections.abc import Callable, Container, Iterator
from enum import IntEnum
from typing import NamedTuple

from xtmines.core.grid import Square

#: The side of a square in the sprites' own pixels.
SQUARE = 16
#: A rim's wandering line repeats after this many squares.
RIM_PERIOD = 2
PATCH_COLUMNS = 4
CORNERS = ((0, 0), (1, 0), (0, 1), (1, 1))
#: A sprite that joins up on some sides is named for them, in this order.
COMPASS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
_HALF = SQUARE // 2


class Rim(IntEnum):
    """The kinds of edge that a quarter of a square can have."""

    OUTER_CORNER = 0
    LEVEL = 1
    UPRIGHT = 2
    INNER_CORNER = 3


class Cutting(NamedTuple):
    """A rectangle of a sprite, and where on the field it goes. All are in sprite pixels."""

    sprite: str
    x: int
    y: int
    width: int = SQUARE
    height: int = SQUARE
    #: Its top left corner inside the sprite.
    left: int = 0
    top: int = 0


#: A sprite's width and height, by its name.
SizeOf = Callable[[str], tuple[int, int]]


def sides_among(square: Square, others: Container[Square]) -> str:
    x, y = square
    return "".join(side for side, (a, b) in COMPASS.items() if (x + a, y + b) in others)


def tile(sprite: str, square: Square, column: int, row: int) -> Cutting:
    """One square of a larger sprite."""
    x, y = square
    return Cutting(sprite, x * SQUARE, y * SQUARE, left=column * SQUARE, top=row * SQUARE)


def rim(sprite: str, square: Square, is_inside: Callable[[Square], bool]) -> Iterator[Cutting]:
    """The edges of a square that lies in a mass. A straight side goes as one half."""
    x, y = square
    kinds = {corner: _kind(square, corner, is_inside) for corner in CORNERS}
    for (across, down), kind in kinds.items():
        is_wide = kind is kinds[1 - across, down] is Rim.LEVEL
        is_tall = kind is kinds[across, 1 - down] is Rim.UPRIGHT
        if kind is None or (is_wide and across) or (is_tall and down):
            continue
        yield Cutting(
            sprite,
            x * SQUARE + across * _HALF,
            y * SQUARE + down * _HALF,
            SQUARE if is_wide else _HALF,
            SQUARE if is_tall else _HALF,
            (kind * RIM_PERIOD + x % RIM_PERIOD) * SQUARE + across * _HALF,
            y % RIM_PERIOD * SQUARE + down * _HALF,
        )


def _kind(square: Square, corner: Square, is_inside: Callable[[Square], bool]) -> Rim | None:
    x, y = square
    other_x, other_y = x + 2 * corner[0] - 1, y + 2 * corner[1] - 1
    goes_across, goes_down = is_inside((other_x, y)), is_inside((x, other_y))
    if goes_across and goes_down:
        return None if is_inside((other_x, other_y)) else Rim.INNER_CORNER
    return Rim.LEVEL if goes_across else Rim.UPRIGHT if goes_down else Rim.OUTER_CORNER


def corners_inside(square: Square, points: Container[Square]) -> int:
    """A bit for each corner. A point of the grid goes by the square whose top left it is."""
    x, y = square
    return sum(((x + a, y + b) in points) << bit for bit, (a, b) in enumerate(CORNERS))


def patch(sprite: str, square: Square, corners: int) -> Cutting:
    row, column = divmod(corners, PATCH_COLUMNS)
    return tile(sprite, square, column, row)
