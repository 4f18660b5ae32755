"""What a player knows of a veteran's field, where a clue may have any sight."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations

from xtmines.core.bitboard import Bitboard, bitboard, places
from xtmines.core.layout import Layout
from xtmines.dealer.tour.ground import Ground
from xtmines.dealer.tour.survey import TourSurvey
from xtmines.dealer.veteran.terrain import MARSH
from xtmines.solver.limits import Work

#: Up to so many, trying every pair is quicker than shifting the whole field.
_FEW_NUMBERS = 30
#: The sower tries many sowings at one front.
_FRONTS_KEPT = 256


@dataclass(frozen=True)
class VeteranGround(Ground):
    """Every solid clue is among the barriers here, and is known by its sight alone."""

    marsh: int = 0
    clue_sights: tuple[int, ...] = ()
    #: Ground of any kind that plainly holds no bomb.
    clear: int = 0

    @classmethod
    def of(cls, layout: Layout) -> "VeteranGround":
        board, terrain = bitboard(layout.grid), layout.terrain
        bits = board.bits
        return cls(
            board,
            board.bit(layout.start),
            board.bit(layout.flag),
            barriers=bits(terrain.solid),
            belts=bits(terrain.plain_bombs),
            fog=bits(terrain.blind),
            crates=bits(terrain.crates),
            comrades=bits(terrain.comrades),
            marsh=bits(terrain.squares_of(MARSH)),
            clue_sights=tuple(bits(clue.sight) for clue in layout.sighted().values()),
            clear=bits(terrain.clear - terrain.solid),
        )

    @cached_property
    def hidden(self) -> int:
        return super().hidden & ~self.clear

    @property
    def sights(self) -> list[int]:
        return list(self.clue_sights)

    @property
    def finds(self) -> int:
        return self.crates | self.comrades

    def ticked_by(self, squares: int, bombs: int) -> int:
        """What the zeros among these walked squares tick."""
        board = self.board
        dry = squares & ~(self.fog | self.marsh | board.spread(bombs))
        ticked = board.spread(dry)
        if wet := squares & self.marsh:
            ticked |= board.spread_straight(wet & ~board.spread_straight(bombs))
        return ticked & self.hidden


@lru_cache(_FRONTS_KEPT)
def counts_on(board: Bitboard, squares: int) -> tuple[tuple[int, int], ...]:
    """Each of these squares, and those that a count on it takes in."""
    return tuple((1 << place, board.spread(1 << place)) for place in places(squares))


@lru_cache(_FRONTS_KEPT)
def _sights_in_marsh(board: Bitboard, squares: int) -> tuple[int, ...]:
    return tuple(board.spread_straight(1 << place) for place in places(squares))


class VeteranSurvey(TourSurvey):
    """`opened` holds the counts of eight neighbours, and `waded` the counts in marsh."""

    def __init__(self, ground: VeteranGround, bombs: int, work: Work | None = None) -> None:
        super().__init__(ground, bombs, work)
        self.ground = ground
        self.waded = 0
        self._marsh = ground.marsh
        # The sower asks what lies beside and in sight far more often than either changes.
        self._beside = self._seen = ground.board.spread(ground.start)

    def copy(self) -> "VeteranSurvey":
        twin = object.__new__(VeteranSurvey)
        twin.__dict__ = self.__dict__.copy()
        return twin

    @property
    def border(self) -> int:
        return (self._beside ^ self.walked) & self.walkable

    @property
    def proved(self) -> int:
        known = (self._beside ^ self.walked) & self.walkable
        return known ^ known & (self.unknown | self.bombs)

    @property
    def telling(self) -> int:
        return super().telling | self.waded & self.board.spread_straight(self.unknown)

    @property
    def unseen(self) -> int:
        return self.unknown & self._seen ^ self.unknown

    def enter(self, squares: int) -> None:
        self.walked |= squares
        around = self.board.spread(squares)
        self._beside |= around
        if dim := squares & (self._fog | self._marsh):
            self.waded |= (wet := dim & self._marsh)
            around = self.board.spread(squares ^ dim) | self.board.spread_straight(wet)
        self.opened |= squares ^ dim
        self._seen |= around

    def blast(self, target: int) -> int:
        gone = super().blast(target)
        self.waded |= self.opened & self._marsh
        self.opened &= ~self._marsh
        self._seen = self.board.spread(self.opened) | self.board.spread_straight(self.waded)
        return gone

    def add_sight(self, squares: int) -> None:
        """One more count, such as a tripod's."""
        self.sights = [*self.sights, squares]

    def lift_fog(self, squares: int) -> None:
        self._fog &= ~squares
        self.enter(self.walked)

    def lay_planks(self, barriers: int) -> None:
        self.walkable |= barriers

    def by_one(self) -> int:
        """As the tour's, with marsh. It is a fifth of all dealing, so it is written out whole."""
        unknown, spread, sides = self.unknown, self.board.spread, self.board.spread_straight
        bombs = unknown & self.bombs
        clear = unknown ^ bombs
        opened, waded = self.opened, self.waded
        settled = spread(opened ^ opened & spread(bombs) & spread(clear))
        if waded and sides(waded) & unknown:
            settled |= sides(waded ^ waded & sides(bombs) & sides(clear))
        if self._work:
            self._work.spend(len(self.sights))
        for sight in self.sights:
            if not (sight & bombs and sight & clear):
                settled |= sight
        return settled & unknown

    def by_two(self) -> int:
        if self.telling.bit_count() + len(self.sights) <= _FEW_NUMBERS:
            return self._by_pairs(combinations(self._views(self.unknown), 2))
        own = self.own_views(self.unknown)
        pairs = ((view, other) for view in own for other in self._views(view))
        return self._by_two_numbers() | self._by_pairs(pairs)

    def views(self) -> list[int]:
        """The unknown squares of each count that has any."""
        return self._views(self.unknown)

    def settled_among(self, views: Sequence[int]) -> int:
        """Something that one or two of these views settle, or 0 if there is nothing."""
        alike = (view for view in views if view & self.bombs in (0, view))
        return next(alike, 0) or self._by_pairs(combinations(views, 2))

    def _views(self, touching: int) -> list[int]:
        board, unknown = self.board, self.unknown
        counts = counts_on(board, board.spread(touching) & self.opened)
        views = [around & unknown for _, around in counts]
        views += self.own_views(touching)
        if self._work:
            self._work.spend(len(views) + len(self.sights))
        return list(dict.fromkeys(views))

    def own_views(self, touching: int) -> list[int]:
        """The unknown squares of each count with a sight of its own that takes in any of these."""
        board, unknown = self.board, self.unknown
        views = [sight & unknown for sight in self.sights if sight & touching]
        if self.waded and (wet := board.spread_straight(touching) & self.waded):
            return [sight & unknown for sight in _sights_in_marsh(board, wet)] + views
        return views
