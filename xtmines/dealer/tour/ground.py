"""A field's terrain as bitboards."""

from dataclasses import dataclass

from xtmines.core.bitboard import Bitboard, bitboard
from xtmines.core.layout import Layout
from xtmines.core.terrain import TOWER_REACH, Terrain


@dataclass(frozen=True)
class Ground:
    """All that is in sight before the first step, in the form that surveys work on."""

    board: Bitboard
    start: int
    flag: int
    barriers: int = 0
    belts: int = 0
    towers: int = 0
    fog: int = 0
    crates: int = 0
    comrades: int = 0

    @classmethod
    def of(cls, layout: Layout) -> "Ground":
        """A clue that the model players cannot read tells them nothing, so their proofs hold."""
        board, terrain = bitboard(layout.grid), layout.terrain
        unread = terrain.blind | terrain.sighted - terrain.solid
        kinds = (terrain.solid - terrain.towers, terrain.plain_bombs, terrain.towers, unread)
        squares = ([layout.start], [layout.flag], *kinds, terrain.crates, terrain.comrades)
        return cls(board, *map(board.bits, squares))

    def layout(self, bombs: int) -> Layout:
        board = self.board
        start, flag = board.squares(self.start)[0], board.squares(self.flag)[0]
        kinds = (self.barriers, self.belts, self.towers, self.fog, self.crates, self.comrades)
        barriers, belts, towers, fog, crates, comrades = map(frozenset, map(board.squares, kinds))
        terrain = Terrain(start, flag, barriers, belts, towers, fog, crates, comrades)
        return Layout(board.grid, frozenset(board.squares(bombs)), terrain)

    @property
    def land(self) -> int:
        """The squares that can be entered once no bomb lies there."""
        return self.board.everything & ~self.barriers & ~self.towers

    @property
    def hidden(self) -> int:
        """The squares that do not show whether they hold a bomb."""
        return self.land & ~(self.start | self.flag | self.belts | self.crates | self.comrades)

    @property
    def sights(self) -> list[int]:
        """The squares that each tower counts."""
        return [self.board.near(tower, TOWER_REACH) for tower in self.board.squares(self.towers)]


def rings(board: Bitboard, centre: int, within: int) -> list[int]:
    """The centre, the squares of `within` that are one step from it, those two steps, and so on."""
    found = []
    ring = centre
    while ring:
        found.append(ring)
        within &= ~ring
        ring = board.spread(ring) & within
    return found


def first_ring(rings: list[int], squares: int) -> int:
    """How many steps the nearest of the squares lies from the centre. Past the last if none."""
    for steps, ring in enumerate(rings):
        if ring & squares:
            return steps
    return len(rings)


def beside(board: Bitboard, squares: int) -> int:
    """The squares and those that share an edge with them."""
    across = squares << 1 | squares >> 1
    return (squares | across | squares << board.stride | squares >> board.stride) & board.everything


def chain(board: Bitboard, first: int, bombs: int) -> int:
    """The bombs that go off with the first."""
    gone = first & bombs
    while (grown := beside(board, gone) & bombs) != gone:
        gone = grown
    return gone


def chains(board: Bitboard, bombs: int) -> list[int]:
    """The bombs, in the sets that go off together."""
    found = []
    while bombs:
        found.append(chain(board, bombs & -bombs, bombs))
        bombs ^= found[-1]
    return found
