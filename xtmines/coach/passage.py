"""Whether a route exists at all, which comes before whether logic can find it."""

from xtmines.core.bitboard import Bitboard, bitboard
from xtmines.core.grid import Square
from xtmines.core.layout import Layout


def blasts_needed(
    board: Bitboard, reached: int, end: int, land: int, bombs: int, fuse: int
) -> int | None:
    """The fewest that open a way over `land` to the end. Chains run along `fuse`.

    None if there is no way even with every bomb gone.
    """
    blasts = 0
    while not board.spread(reached := board.flood(reached, land & ~bombs)) & end:
        gone = board.spread(reached) & bombs
        if not gone:
            return None
        while (grown := gone | board.spread_straight(gone) & fuse) != gone:
            gone = grown
        bombs &= ~gone
        blasts += 1
    return blasts


def blasts_to(layout: Layout, square: Square) -> int | None:
    """The same from a field's start. No way leads through the flag, which ends the walk."""
    board, terrain = bitboard(layout.grid), layout.terrain
    land = board.everything & ~board.bits([*terrain.solid, layout.flag])
    bombs = board.bits(layout.bombs)
    return blasts_needed(board, board.bit(layout.start), board.bit(square), land, bombs, bombs)


def no_route(blasts: int | None, to: str = "the flag") -> str:
    """A sentence on what is in the way. Empty if nothing is."""
    if blasts is None:
        return f"There is no route to {to}, and no grenade can open one."
    if blasts > 1:
        return f"There is no route to {to} without grenades: it takes at least {blasts} blasts."
    return f"There is no route to {to} without a grenade." if blasts else ""
