"""What all the numbers settle together, worked out by someone who can see the bombs.

A square is in doubt exactly when some other layout gives the same counts and differs there. So
flip the square, and flip more until every count is right again. Such a layout is nearly always
a few flips away, which makes this quick among towers too. It also keeps a seed's field and par
apart from the coach's engine, whose limits may change.
"""

from collections.abc import Sequence

from xtmines.core.bitboard import places
from xtmines.solver.limits import Work

#: A square whose search takes more flips than this is left in doubt.
_MOST_FLIPS = 500


def settled_together(views: Sequence[int], bombs: int, work: Work | None = None) -> int:
    """The squares that are the same in every layout that fits. A view is a number's squares."""
    search = _Search(views, bombs)
    settled = doubtful = 0
    for place in sorted(search.touching):
        if not doubtful >> place & 1:
            flipped = search.other_layout(place, settled)
            if work:
                work.spend(search.steps)
            doubtful |= flipped
            if not flipped:
                settled |= 1 << place
    return settled


class _Search:
    """Looks for layouts that the numbers cannot tell from the true one."""

    def __init__(self, views: Sequence[int], bombs: int) -> None:
        self._bombs = bombs
        self._flips_left = 0
        #: Of the latest search.
        self.steps = 0
        self.touching: dict[int, list[int]] = {}
        for view in views:
            for place in places(view):
                self.touching.setdefault(place, []).append(view)

    def other_layout(self, place: int, settled: int) -> int:
        """The squares where one such layout differs, this one among them. 0 if there is none."""
        self._flips_left, self.steps = _MOST_FLIPS, 0
        return self._mend(1 << place, settled | 1 << place, self.touching[place])

    def _mend(self, flipped: int, fixed: int, upset: list[int]) -> int:
        self._flips_left -= 1
        self.steps += len(upset)
        if self._flips_left < 0:
            return flipped
        wrong: list[int] = []
        fewest = 0
        for view in dict.fromkeys(upset):
            excess = (view & flipped).bit_count() - 2 * (view & flipped & self._bombs).bit_count()
            if excess:
                cures = view & ~fixed & (self._bombs if excess > 0 else ~self._bombs)
                if cures.bit_count() < abs(excess):
                    return 0
                if not wrong or cures.bit_count() < fewest.bit_count():
                    fewest = cures
                wrong.append(view)
        if not wrong:
            return flipped
        tried = []
        for place in places(fewest):
            fixed |= 1 << place
            # Squares that the same numbers count are interchangeable.
            if (views := self.touching[place]) not in tried:
                tried.append(views)
                if found := self._mend(flipped | 1 << place, fixed, wrong + views):
                    return found
        return 0
