"""The ground on which each piece does its best work, as far as a map with no bombs tells."""

from collections.abc import Callable
from typing import NamedTuple, cast

from xtmines.core.bitboard import bitboard
from xtmines.core.grid import Square
from xtmines.core.layout import Layout
from xtmines.core.text import counted
from xtmines.dealer.tour.ground import chains, first_ring, rings
from xtmines.dealer.veteran.terrain import VeteranTerrain
from xtmines.modes.campaign.rules.kit import charge

#: Planks that shorten the way by fewer squares only cut a corner.
_LEAST_SHORT_CUT = 4


class Worksite(NamedTuple):
    """The squares to light for a piece, and a few words on them or on the lack of them."""

    squares: frozenset[Square]
    words: str


def _belts(layout: Layout) -> Worksite:
    board, belts = bitboard(layout.grid), layout.terrain.belts
    count = len(list(chains(board, board.bits(belts))))
    if not count:
        return Worksite(belts, "no belt here")
    return Worksite(belts, f"{counted(count, 'belt')} to blow")


def _lanes(layout: Layout) -> Worksite:
    grid, terrain = layout.grid, layout.terrain
    firsts = (square for square in grid.squares() if square not in terrain.solid)
    lanes = (charge.lane(*aim) for first in firsts for aim in charge.aims_from(first)[2:])
    squares = frozenset(
        square for lane in lanes if not charge.why_not_lie(grid, terrain, lane) for square in lane
    )
    return Worksite(squares, "along these edges" if squares else "no straight edge")


def _fog(layout: Layout) -> Worksite:
    fog = layout.terrain.fog
    return Worksite(fog, f"{counted(len(fog), 'square')} of fog" if fog else "no fog")


def _poor_counts(layout: Layout) -> Worksite:
    terrain = cast("VeteranTerrain", layout.terrain)
    squares = terrain.marsh | terrain.fog
    if terrain.comrades:
        return Worksite(squares | terrain.comrades, "a comrade gives it back")
    return Worksite(squares, "where counts say less" if squares else "on any walked square")


def _short_cuts(layout: Layout) -> Worksite:
    board, terrain = bitboard(layout.grid), layout.terrain
    land = board.bits(layout.grid.squares()) & ~board.bits(terrain.solid | terrain.belts)
    flag, shore = board.bit(layout.flag), board.spread(land) & board.bits(terrain.barriers)
    out = rings(board, board.bits(filter(None, [terrain.start])), land)
    back, length = rings(board, flag, land), first_ring(out, flag)
    savings = {}
    for first in board.squares(shore):
        there = first_ring(out, board.near(first, 1))
        for second in board.squares(board.near(first, 1) & shore):
            planks = frozenset((first, second))
            saved = length - (there + len(planks) + 1 + first_ring(back, board.near(second, 1)))
            if saved >= _LEAST_SHORT_CUT:
                savings[planks] = saved
    if not savings:
        return Worksite(frozenset(), "no short cut")
    return Worksite(frozenset().union(*savings), f"{max(savings.values())} squares shorter")


_FINDERS: dict[str, Callable[[Layout], Worksite]] = {
    "grenade": _belts,
    "mortar": _belts,
    "charge": _lanes,
    "tripod": _poor_counts,
    "flare": _fog,
    "planks": _short_cuts,
}


def worksite(piece: str, ground: Layout) -> Worksite:
    return _FINDERS[piece](ground)
