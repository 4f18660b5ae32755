"""The shapes that battlefields are drawn with, as bitboards. What falls off the field is cut."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import isqrt

from xtmines.core.bitboard import bitboard
from xtmines.core.dice import Dice
from xtmines.core.grid import Grid, Square
from xtmines.dealer.tour.ground import beside

FIELD = Grid(40, 25)
BOARD = bitboard(FIELD)
EVERYWHERE = BOARD.everything
RIGHT, BOTTOM = FIELD.goal

#: Curves are worked out in these parts of a square, since fractions must not differ by machine.
_FINE = 64
_CORNER_CUTS = 3


def between(dice: Dice, least: int, most: int) -> int:
    return least + dice.below(most - least + 1)


def nudged(dice: Dice, square: Square, across: int, down: int) -> Square:
    return (square[0] + between(dice, -across, across), square[1] + between(dice, -down, down))


def dots(squares: Iterable[Square]) -> int:
    return BOARD.bits(filter(FIELD.holds, squares))


def box(left: int, top: int, right: int, bottom: int) -> int:
    """A rectangle, its last row and column included."""
    left, right = max(0, left), min(RIGHT, right)
    row = (2 << right) - (1 << left) if left <= right else 0
    return sum(row << y * BOARD.stride for y in range(max(0, top), min(BOTTOM, bottom) + 1))


def oval(centre: Square, across: int, down: int) -> int:
    """It reaches so many squares to each side of the centre."""
    x, y = centre
    width, height = 2 * across + 1, 2 * down + 1
    bits = 0
    for row in range(-down, down + 1):
        reach = isqrt(width**2 * (height**2 - 4 * row**2)) // (2 * height)
        bits |= box(x - reach, y + row, x + reach, y + row)
    return bits


def blob(dice: Dice, centre: Square, across: int, down: int) -> int:
    """An oval with lobes, as woods and islands have."""
    bits = oval(centre, across - 1, down - 1)
    for _ in range(4):
        lobe = nudged(dice, centre, (across + 1) // 2, (down + 1) // 2)
        bits |= oval(lobe, max(1, across // 2), max(1, down // 2))
    return stout(bits)


def line(points: Sequence[Square]) -> list[Square]:
    """The squares from point to point, each sharing an edge with the last."""
    squares = [points[0]]
    for (x, y), (to_x, to_y) in pairwise(points):
        across, down = abs(to_x - x), abs(to_y - y)
        gone_across = gone_down = 0
        while (x, y) != (to_x, to_y):
            if (2 * gone_across + 1) * down < (2 * gone_down + 1) * across:
                x += 1 if to_x > x else -1
                gone_across += 1
            else:
                y += 1 if to_y > y else -1
                gone_down += 1
            squares.append((x, y))
    return squares


def curve(points: Sequence[Square]) -> list[Square]:
    """A line from the first point to the last, that bends towards those between."""
    fine = [(x * _FINE, y * _FINE) for x, y in points]
    for _ in range(_CORNER_CUTS):
        cut = [
            ((share * x + (4 - share) * to_x) // 4, (share * y + (4 - share) * to_y) // 4)
            for (x, y), (to_x, to_y) in pairwise(fine)
            for share in (3, 1)
        ]
        fine = [fine[0], *cut, fine[-1]]
    return line([((x + _FINE // 2) // _FINE, (y + _FINE // 2) // _FINE) for x, y in fine])


def drifts(dice: Dice, within: int, tries: int) -> list[int]:
    """Patches of fog that slant with the wind. None touches the next, so numbers get between."""
    found = []
    taken = 0
    wind = dice.choice((-1, 1))
    for _ in range(tries):
        x, y = dice.below(RIGHT), dice.below(BOTTOM)
        length = between(dice, 2, 3)
        drift = 0
        for row in range(between(dice, 2, 4)):
            drift |= box(x + wind * row, y + row, x + wind * row + length, y + row)
        drift &= within
        if drift.bit_count() > 3 and not drift & taken:
            found.append(drift)
            taken |= BOARD.spread(drift)
    return found


def widened(bits: int, squares: int) -> int:
    """Grown by so many squares on every side, with round corners."""
    for step in range(squares):
        bits = BOARD.spread(bits) if step % 2 else beside(BOARD, bits)
    return bits


def stout(bits: int) -> int:
    """Without the spikes and threads that are only one square thick."""
    corners = bits & bits >> 1
    corners &= corners >> BOARD.stride
    corners |= corners << 1
    return corners | corners << BOARD.stride


def around(land: int) -> int:
    """The barrier that encloses this land, with no spike on either side of the shore."""
    return stout(EVERYWHERE & ~stout(land))


def sealed(barriers: int, solid: int = 0) -> int:
    """With a square added wherever the man could slip between two corners.

    `solid` is what else stops him: belts and towers.
    """
    while True:
        shut = barriers | solid
        free = EVERYWHERE & ~shut
        below, free_below = shut >> BOARD.stride, free >> BOARD.stride
        falling = shut & below >> 1 & free >> 1 & free_below
        rising = shut >> 1 & below & free & free_below >> 1
        if not falling | rising:
            return barriers
        barriers |= falling << 1 | rising


def upside_down(bits: int) -> int:
    row = (1 << FIELD.width) - 1
    rows = (bits >> y * BOARD.stride & row for y in range(FIELD.height))
    return sum(squares << (BOTTOM - y) * BOARD.stride for y, squares in enumerate(rows))
