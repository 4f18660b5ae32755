"""Sets of squares as integers, one bit a square, so that a rule meets the whole field at once."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import compress

from xtmines.core.grid import Grid, Square

#: Where more than one bit in this many is set, it is quicker to look at them all.
_CROWDED = 20
#: With more bits than this set, it is quicker to look at them all in a field of any size.
_MANY = 200
_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


class Bitboard:
    """Turns the squares of one grid into bits and back.

    Rows follow each other with one spare bit between them. A step in any direction is then a
    shift, and what falls off the side of the field lands on a spare bit, not on the next row.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.stride = stride = grid.width + 1
        self.everything = self._rectangle(0, 0, grid.width, grid.height)
        #: The shifts that lead from a square to its neighbours.
        self.steps = (-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1)

    def bit(self, square: Square) -> int:
        return 1 << (square[1] * self.stride + square[0])

    def bits(self, squares: Iterable[Square]) -> int:
        bits = 0
        for x, y in squares:
            bits |= 1 << (y * self.stride + x)
        return bits

    def square(self, place: int) -> Square:
        return (place % self.stride, place // self.stride)

    def squares(self, bits: int) -> list[Square]:
        """Row by row."""
        if bits.bit_count() * _CROWDED > bits.bit_length():
            return list(
                compress(self._by_place, bin(bits)[:1:-1].encode().translate(_DIGIT_VALUES))
            )
        return [self.square(place) for place in places(bits)]

    @cached_property
    def _by_place(self) -> list[Square]:
        return [(x, y) for y in range(self.grid.height) for x in range(self.stride)]

    def spread(self, bits: int) -> int:
        """The squares and all their neighbours."""
        bits |= bits << 1 | bits >> 1
        return (bits | bits << self.stride | bits >> self.stride) & self.everything

    def spread_straight(self, bits: int) -> int:
        """The squares and those directly beside them, which is how a chain runs."""
        stride = self.stride
        return (bits | bits << 1 | bits >> 1 | bits << stride | bits >> stride) & self.everything

    def flood(self, bits: int, within: int) -> int:
        """The squares, and all of `within` that is joined to them."""
        while (grown := bits | self.spread(bits) & within) != bits:
            bits = grown
        return bits

    def near(self, square: Square, reach: int) -> int:
        """The squares no more than `reach` steps from this one."""
        x, y = square
        right, bottom = min(self.grid.width, x + reach + 1), min(self.grid.height, y + reach + 1)
        return self._rectangle(max(0, x - reach), max(0, y - reach), right, bottom)

    def _rectangle(self, left: int, top: int, right: int, bottom: int) -> int:
        column = ((1 << (bottom - top) * self.stride) - 1) // ((1 << self.stride) - 1)
        row = (1 << right) - (1 << left)
        return column * row << top * self.stride


@lru_cache(maxsize=8)
def bitboard(grid: Grid) -> Bitboard:
    return Bitboard(grid)


def places(bits: int) -> list[int]:
    """Which bits are set, lowest first."""
    if bits.bit_count() > _MANY:
        digits = bin(bits)[:1:-1].encode().translate(_DIGIT_VALUES)
        return list(compress(range(len(digits)), digits))
    found = []
    while bits:
        place = bits.bit_length() - 1
        found.append(place)
        bits ^= 1 << place
    return found[::-1]


def shifted(bits: int, step: int) -> int:
    return bits << step if step > 0 else bits >> -step
