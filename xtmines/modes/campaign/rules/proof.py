"""Whether a step was proved: no layout that fitted the screen had a bomb under it.

Points hang on the answer, and on the work that it takes, so all of this is part of the rules and
never changes. That is why it shares nothing with the solver and the coach, which may improve.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from xtmines.core.grid import Square
from xtmines.core.position import Position

#: Steps of work for one field. A step is one look at one count.
WORK_ON_A_FIELD = 2_000_000
#: How many suppositions may lie one within another.
_DEEPEST = 150

#: Some squares as bits, and how many bombs lie among them.
_Count = tuple[int, int]


class _TooTangled(Exception):
    """The work has run out."""


@dataclass
class Judge:
    """Judges the steps of one field, and gives the benefit of the doubt once its work is spent."""

    work_left: int = WORK_ON_A_FIELD
    #: As bits. No bomb is ever added to a field, so what was proved clear stays so.
    _clear: int = 0
    _width: int = 0

    def has_proved(self, square: Square) -> bool:
        """Whether an earlier answer already covers the square."""
        return bool(self._clear & self._bits([square]))

    def is_proved(self, position: Position, square: Square) -> bool:
        self._width = position.grid.width
        try:
            return not self._may_hold_bomb(position, self._bits([square]))
        except _TooTangled:
            return True

    def _bits(self, squares: Iterable[Square]) -> int:
        bits = 0
        for x, y in squares:
            bits |= 1 << (y * self._width + x)
        return bits

    def _may_hold_bomb(self, position: Position, square: int) -> bool:
        grid = position.grid
        self._spend(len(position.counts))
        # A chain leaves no bomb directly beside one that went off.
        swept = (s for x, y in position.exploded for s in _sides(x, y) if grid.holds(s))
        shown = self._bits((*position.counts, *position.sighted, *position.known_clear, *swept))
        counts = {(self._bits(grid.neighbours(s)), n) for s, n in position.counts.items()}
        counts |= {(self._bits(own.sight), own.bombs) for own in position.sighted.values()}
        settled = self._settle(sorted(counts), shown, self._bits(position.known_bombs))
        if settled is None:
            return False
        open_counts, clear, bombs = settled
        self._clear |= clear
        if square & clear:
            return False
        bombs |= square
        totals = self._totals(open_counts, 0, square, {}, 0)
        if position.total is None:
            return bool(totals)
        counted = _union(open_counts)
        uncounted = grid.area - (clear | bombs | counted).bit_count()
        to_place = position.total - (bombs & ~counted).bit_count()
        return any(totals >> n & 1 for n in range(max(0, to_place - uncounted), to_place + 1))

    def _settle(
        self, counts: list[_Count], clear: int, bombs: int
    ) -> tuple[list[_Count], int, int] | None:
        """Follow single counts as far as they go. None if one of them cannot be met."""
        known = None
        while known != clear | bombs:
            known, left = clear | bombs, []
            self._spend(len(counts))
            for squares, number in counts:
                hidden, need = squares & ~(clear | bombs), number - (squares & bombs).bit_count()
                if not 0 <= need <= hidden.bit_count():
                    return None
                if need == 0:
                    clear |= hidden
                elif need == hidden.bit_count():
                    bombs |= hidden
                else:
                    left.append((hidden, need))
            counts = left
        return counts, clear, bombs

    def _totals(
        self,
        counts: list[_Count],
        clear: int,
        bombs: int,
        seen: dict[tuple[_Count, ...], int],
        depth: int,
    ) -> int:
        """Bit n is set if the counts' squares can hold n bombs in all, on that supposition."""
        if depth > _DEEPEST:
            raise _TooTangled
        settled = self._settle(counts, clear, bombs)
        if settled is None:
            return 0
        totals = 1 << (settled[2] & _union(counts)).bit_count()
        for group in self._groups(settled[0]):
            if group not in seen:
                tightest = min((squares for squares, _ in group), key=int.bit_count)
                square = tightest & -tightest
                if_clear = self._totals(list(group), square, 0, seen, depth + 1)
                seen[group] = if_clear | self._totals(list(group), 0, square, seen, depth + 1)
            totals = _sums(totals, seen[group])
            if not totals:
                break
        return totals

    def _groups(self, counts: list[_Count]) -> list[tuple[_Count, ...]]:
        """Parted so that no two groups share a square."""
        areas: list[int] = []
        for squares, _ in counts:
            self._spend(1 + len(areas))
            joined = squares | sum(area for area in areas if area & squares)
            areas = [*(area for area in areas if not area & squares), joined]
        return [tuple(sorted({count for count in counts if count[0] & area})) for area in areas]

    def _spend(self, steps: int) -> None:
        self.work_left -= steps
        if self.work_left < 0:
            raise _TooTangled


def _sides(x: int, y: int) -> tuple[Square, ...]:
    return (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)


def _union(counts: list[_Count]) -> int:
    union = 0
    for squares, _ in counts:
        union |= squares
    return union


def _sums(these: int, those: int) -> int:
    """Every sum of one of these and one of those. All are sets of numbers, as bits."""
    sums = 0
    for number in range(those.bit_length()):
        if those >> number & 1:
            sums |= these << number
    return sums
