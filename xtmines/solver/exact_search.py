"""Finding every square that is the same in all the layouts that fit."""

from collections.abc import Sequence
from dataclasses import dataclass

from xtmines.core.grid import Square
from xtmines.solver.clues import Clue, Puzzle, Simplified, Web
from xtmines.solver.component import components, stages
from xtmines.solver.counting import shares
from xtmines.solver.limits import Work, WorkLimitExceeded
from xtmines.solver.propagation import EVERYWHERE, Propagation


@dataclass(frozen=True)
class Settled:
    """The answer of deduction: the hidden squares that are certain."""

    safe: frozenset[Square]
    bombs: frozenset[Square]
    #: False if the work limit cut the search short. What it did find is still certain.
    is_complete: bool = True

    def __contains__(self, square: Square) -> bool:
        return square in self.safe or square in self.bombs

    def __or__(self, other: "Settled") -> "Settled":
        is_complete = self.is_complete and other.is_complete
        return Settled(self.safe | other.safe, self.bombs | other.bombs, is_complete)


def solve(puzzle: Puzzle, work: Work) -> Settled:
    """One number at a time, then each component left, and the total only if it may matter."""
    simplified = Simplified(puzzle.clues)
    settled = Settled(frozenset(simplified.safe), frozenset(simplified.bombs))
    return settled | _solve_remainder(simplified.remainder(puzzle), work)


def solve_propagated(propagation: Propagation, within: int = EVERYWHERE) -> Settled:
    """The same for a whole position, or for the numbers that touch the squares `within`."""
    safe, bombs = (
        propagation.board.squares(s & propagation.hidden)
        for s in (propagation.safe, propagation.bombs)
    )
    settled = Settled(frozenset(safe), frozenset(bombs))
    return settled | _solve_remainder(propagation.remainder(within), Work())


def _solve_remainder(remainder: Puzzle, work: Work) -> Settled:
    safe: set[Square] = set()
    bombs: set[Square] = set()
    is_complete = True
    for component in components(remainder.clues):
        found = by_component(component, work)
        is_complete &= found.is_complete
        safe |= found.safe
        bombs |= found.bombs
    settled = Settled(frozenset(safe), frozenset(bombs), is_complete)
    if is_complete and remainder.total_may_matter:
        settled |= _by_total(remainder, work)
    return settled


def by_component(component: Sequence[Clue], work: Work) -> Settled:
    """A lot is settled if every path through the graph leaves it empty, or every path fills it."""
    try:
        graph = stages(component, work)
    except WorkLimitExceeded:
        return _by_pairs(component)
    safe, bombs = [], []
    for stage in graph:
        fillings = {filling for _, filling, _ in stage.links}
        if fillings == {0}:
            safe += stage.squares
        elif fillings == {len(stage.squares)}:
            bombs += stage.squares
    return Settled(frozenset(safe), frozenset(bombs))


def _by_pairs(component: Sequence[Clue]) -> Settled:
    """What two numbers show, which is cheap to find however tangled the whole is."""
    web = Web(component)
    safe: set[Square] = set()
    bombs: set[Square] = set()
    for clue in component:
        for other in web.overlapping(clue):
            own = clue.squares - other.squares
            if clue.need - other.need == len(own):
                bombs |= own
                safe |= other.squares - clue.squares
    return Settled(frozenset(safe), frozenset(bombs), is_complete=False)


def _by_total(puzzle: Puzzle, work: Work) -> Settled:
    safe, bombs = [], []
    try:
        for share in shares(puzzle, work):
            if share.part == 0:
                safe += share.squares
            elif share.part == share.whole:
                bombs += share.squares
    except WorkLimitExceeded:
        return Settled(frozenset(safe), frozenset(bombs), is_complete=False)
    return Settled(frozenset(safe), frozenset(bombs))
