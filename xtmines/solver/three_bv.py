"""How much work a digging field is."""

from collections.abc import Iterable

from xtmines.core.bitboard import bitboard
from xtmines.core.grid import Square
from xtmines.core.layout import Layout


def three_bv(layout: Layout) -> int:
    """The fewest digs that clear the field: one an opening, and one a number beside none."""
    return _digs_within(layout, bitboard(layout.grid).everything)


def solved_three_bv(layout: Layout, opened: Iterable[Square]) -> int:
    """How many of those digs are done. An opening is done once all its zeros are open."""
    return _digs_within(layout, bitboard(layout.grid).bits(opened))


def _digs_within(layout: Layout, opened: int) -> int:
    board = bitboard(layout.grid)
    mines = board.bits(layout.bombs)
    zeros = board.everything & ~board.spread(mines)
    digs = (opened & ~mines & ~board.spread(zeros)).bit_count()
    while zeros:
        opening = board.flood(zeros & -zeros, zeros)
        zeros ^= opening
        digs += not opening & ~opened
    return digs
