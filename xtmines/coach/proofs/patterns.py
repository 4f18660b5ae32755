"""Spotting the patterns that players know by name."""

from collections.abc import Sequence

from xtmines.coach.fitting import Rule
from xtmines.core.grid import Square, manhattan
from xtmines.solver.clues import Clue


class PatternSpotter:
    """Names the step of a proof that completes a 1-1, a 1-2 or a 1-2-1.

    A pattern's numbers stand side by side, and count only the bombs that are still to be found.
    """

    def __init__(
        self, clues: Sequence[Clue], rules: Sequence[Rule], counts: dict[int, int]
    ) -> None:
        self._clues = clues
        self._rules = rules
        #: What each rule shows, for those that count their eight neighbours.
        self._counts = counts
        #: Where a 1 would make a 1-2 into a 1-2-1: the bombs known before, and if it was reduced.
        self._ends: dict[Square, tuple[int, bool]] = {}

    def spot(self, rule: int, partner: int | None, bombs: int) -> tuple[str, bool]:
        """The name, or "", and whether it is reduced. `partner` gave the step its one bound."""
        if rule not in self._counts:
            return "", False
        here = self._clues[rule].number
        if partner is None and here in self._ends:
            before, was_reduced = self._ends.pop(here)
            if self._left(rule, before) == 1 and self._left(rule, bombs) == 0:
                return "1-2-1", was_reduced or self._counts[rule] != 1
        if partner not in self._counts or manhattan(here, self._clues[partner].number) != 1:
            return "", False
        low, high = sorted((rule, partner), key=lambda number: self._left(number, bombs))
        lefts = (self._left(low, bombs), self._left(high, bombs))
        is_reduced = lefts != (self._counts[low], self._counts[high])
        if lefts == (1, 2):
            one, two = self._clues[low].number, self._clues[high].number
            self._ends[2 * two[0] - one[0], 2 * two[1] - one[1]] = (bombs, is_reduced)
        return {(1, 1): "1-1", (1, 2): "1-2"}.get(lefts, ""), is_reduced

    def _left(self, rule: int, bombs: int) -> int:
        squares, need = self._rules[rule]
        return need - (squares & bombs).bit_count()
