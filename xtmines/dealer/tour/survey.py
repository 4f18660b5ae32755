"""What a player knows of a tour field, and what the numbers add to it.

As in Classic's survey, the bombs only spare the sums: each rule settles exactly what a player
would get from the counts on the screen.
"""

from collections.abc import Iterable
from itertools import combinations

from xtmines.core.bitboard import places
from xtmines.dealer.survey import Survey, by_three_views
from xtmines.dealer.tour.ground import Ground, beside, chain
from xtmines.dealer.tour.together import settled_together
from xtmines.solver.limits import Work

#: As in the rules. It is part of every seed, since fields are chosen by how a throw fares.
GRENADE_RANGE = 5
#: Up to so many, trying every pair is quicker than shifting the whole field.
_FEW_NUMBERS = 24


class TourSurvey(Survey):
    """A survey where proving a square and entering it are two things, and towers are numbers.

    `opened` holds the squares that show a count: walked ground out of the fog, and craters.
    """

    def __init__(self, ground: Ground, bombs: int, work: Work | None = None) -> None:
        """`work` is for a map that anyone may have drawn. The dealer keeps its own count."""
        super().__init__(ground.board, bombs, ground.start, ground.flag)
        self._work = work
        self.unknown = ground.hidden
        self.walked = ground.start
        #: Entering the flag ends the field, so no way leads through it.
        self.walkable = ground.land & ~ground.flag
        self.sights = ground.sights
        self._fog = ground.fog

    def copy(self) -> "TourSurvey":
        twin = object.__new__(TourSurvey)
        twin.__dict__.update(self.__dict__)
        return twin

    @property
    def is_finished(self) -> bool:
        """Whether the flag is within a step of walked ground, which a crater is not."""
        return bool(self.walked & self._beside_flag)

    @property
    def border(self) -> int:
        """The squares that the next step could enter."""
        return self.board.spread(self.walked) & self.walkable & ~self.walked

    @property
    def proved(self) -> int:
        """The squares of the border that are known to be clear."""
        return self.border & ~(self.unknown | self.bombs)

    @property
    def telling(self) -> int:
        """The counts that still take in an unknown square."""
        return self.opened & self.board.spread(self.unknown)

    @property
    def unseen(self) -> int:
        """The unknown squares that no count on the ground takes in."""
        return self.unknown & ~self.board.spread(self.opened)

    def stands(self, belt: int) -> int:
        """The walked squares within a throw of the belt that its chain is proved not to reach."""
        in_range = belt
        for _ in range(GRENADE_RANGE):
            in_range = beside(self.board, in_range)
        # Any square that is not proved clear may carry the chain.
        danger = self.board.spread(chain(self.board, belt, self.bombs | self.unknown))
        return self.walked & in_range & ~danger

    def enter(self, squares: int) -> None:
        self.walked |= squares
        self.opened |= squares & ~self._fog

    def learn(self, settled: int) -> None:
        self.unknown &= ~settled

    def blast(self, target: int) -> int:
        """Leave a crater there, and give the bombs that went off."""
        gone = chain(self.board, target, self.bombs)
        self.bombs ^= gone
        self.learn(gone | target)
        self.opened |= gone | target
        return gone

    def open_by_single_numbers(self) -> bool:
        """One round of entering what is proved. False if single numbers have run dry."""
        settled = self.by_one()
        self.learn(settled)
        proved = self.proved
        self.enter(proved)
        return bool(settled | proved)

    def by_one(self) -> int:
        settled = self._by_one_number()
        if self._work:
            self._work.spend(len(self.sights))
        for sight in self.sights:
            view = sight & self.unknown
            if view & self.bombs in (0, view):
                settled |= view
        return settled

    def by_two(self) -> int:
        """What pairs of numbers add, once single ones have run dry."""
        if self.telling.bit_count() + len(self.sights) <= _FEW_NUMBERS:
            return self._by_pairs(combinations(self._views(self.unknown), 2))
        towers = (view for sight in self.sights if (view := sight & self.unknown))
        pairs = ((view, other) for view in towers for other in self._views(view))
        return self._by_two_numbers() | self._by_pairs(pairs)

    def _by_pairs(self, pairs: Iterable[tuple[int, int]]) -> int:
        settled = 0
        for view, other in pairs:
            if shared := view & other:
                apart = view ^ other
                if apart & self.bombs in (view ^ shared, other ^ shared):
                    settled |= apart
        return settled

    def by_three(self) -> int:
        return by_three_views(self._views(self.unknown), self.bombs)

    def by_all(self) -> int:
        return settled_together(self._views(self.unknown), self.bombs, self._work)

    def _views(self, touching: int) -> list[int]:
        """The unknown squares of each number and tower that counts any of these."""
        spread = self.board.spread
        around = [spread(1 << place) for place in places(spread(touching) & self.opened)]
        around += [sight for sight in self.sights if sight & touching]
        if self._work:
            self._work.spend(len(around) + len(self.sights))
        return list(dict.fromkeys(squares & self.unknown for squares in around))
