"""How much work a digging field is."""

from xtmines.field.layout import Layout
from xtmines.logic.bitboard import bitboard


def three_bv(layout: Layout) -> int:
    """The fewest digs that clear the field: one an opening, and one a number beside none."""
    board = bitboard(layout.grid)
    mines = board.bits(layout.bombs)
    zeros = board.everything & ~board.spread(mines)
    digs = (board.everything & ~mines & ~board.spread(zeros)).bit_count()
    while zeros:
        zeros ^= board.flood(zeros & -zeros, zeros)
        digs += 1
    return digs
