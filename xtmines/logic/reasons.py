"""Which numbers prove a square.

Sets of up to three numbers are simply all tried, smallest first. A larger reason starts from a
set that is known to be enough and drops whatever it can do without. More numbers never prove
less, so a number that could not be dropped once can never be dropped later, and one pass leaves
none to spare.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations, product

from xtmines.errors import Problem
from xtmines.field.grid import Square, manhattan
from xtmines.logic.clues import Clue, Puzzle, Simplified, Web
from xtmines.logic.limits import TooTangled, Work
from xtmines.logic.settling import by_tangle, solve

#: Up to this many numbers, a reason is the smallest there is.
FEW = 3
#: How many of the nearest numbers to try before all of them: a reason close by is easier to see.
_NEIGHBOURHOODS = (8, 16, 32)
_STEPS_A_CLUE = 20
_NO_CLUE = Clue((0, 0), frozenset(), 0)

#: Gives those of the clues that it used to prove the square, or None if it could not.
Prover = Callable[[list[Clue]], list[Clue] | None]


@dataclass(frozen=True)
class Reason:
    numbers: tuple[Square, ...]
    uses_total: bool = False


class Reasoner:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._web = Web(puzzle.clues)

    def reason(self, square: Square) -> Reason:
        """The total is called on only where all the numbers together are not enough."""
        if square not in self._puzzle.hidden:
            return Reason(())
        for size in range(1, FEW + 1):
            if reason := self.reason_of_size(square, size):
                return reason
        if reason := self._long_reason(square) or self._reason_with_total(square):
            return reason
        raise Problem(f"no proof was found for the square {square[0]},{square[1]}")

    def reason_of_size(self, square: Square, size: int) -> Reason | None:
        """Exactly so many numbers that prove the square, given that fewer do not."""
        for clues in self._joined_sets(square, size):
            if not (_allow(clues, square, 0) and _allow(clues, square, 1)):
                return _named(clues)
        return None

    def _joined_sets(self, square: Square, size: int) -> Iterator[tuple[Clue, ...]]:
        """The sets of clues that hang together and touch the square. No other can be needed."""
        if size == 1:
            yield from ((clue,) for clue in self._web.touching[square])
            return
        seen = set()
        for fewer in self._joined_sets(square, size - 1):
            for other in (other for clue in fewer for other in self._web.overlapping(clue)):
                clues = frozenset((*fewer, other))
                if len(clues) == size and clues not in seen:
                    seen.add(clues)
                    yield (*fewer, other)

    def _long_reason(self, square: Square) -> Reason | None:
        nearest = self._web.joined_to(square)
        work = Work()
        for size in (*_NEIGHBOURHOODS, len(nearest)):
            if used := _proof(nearest[:size], square, Work()):
                return _named(_pared(used, lambda clues: _proof(clues, square, work)))
        return None

    def _reason_with_total(self, square: Square) -> Reason | None:
        if square not in solve(self._puzzle, Work()):
            return None
        work = Work()

        def proof(clues: list[Clue]) -> list[Clue] | None:
            work.spend((len(clues) + 1) * _STEPS_A_CLUE)
            puzzle = self._puzzle._replace(clues=clues)
            return clues if puzzle.total_may_matter and square in solve(puzzle, work) else None

        clues = sorted(self._puzzle.clues, key=lambda clue: manhattan(clue.number, square))
        used = _pared(clues, proof)
        with suppress(TooTangled):
            sizes = range(min(len(used), FEW + 1)) if self._few_may_use_total() else ()
            smaller = (list(few) for size in sizes for few in combinations(clues, size))
            used = next((few for few in smaller if proof(few) is not None), used)
        return _named(used, uses_total=True)

    def _few_may_use_total(self) -> bool:
        """Whether the few clues that account for most bombs, or most clear squares, can."""
        puzzle = self._puzzle
        by_bombs = sorted(puzzle.clues, key=lambda clue: clue.need)
        by_clear = sorted(puzzle.clues, key=lambda clue: len(clue.squares) - clue.need)
        return any(
            puzzle._replace(clues=best[-FEW:]).total_may_matter for best in (by_bombs, by_clear)
        )


def _named(clues: Sequence[Clue], *, uses_total: bool = False) -> Reason:
    return Reason(tuple(sorted(clue.number for clue in clues)), uses_total)


def _allow(clues: Sequence[Clue], square: Square, bombs: int) -> bool:
    """Whether up to three clues can all be met with so many bombs (0 or 1) on the square.

    Try each number of bombs in each overlap. What a clue then lacks must fit in its own squares.
    """
    padded = (*clues, _NO_CLUE, _NO_CLUE)[:FEW]
    a, b, c = (clue.squares - {square} for clue in padded)
    need_a, need_b, need_c = (clue.need - bombs * (square in clue.squares) for clue in padded)
    own_a, own_b, own_c = len(a - b - c), len(b - a - c), len(c - a - b)
    overlaps = (a & b & c, a & b - c, a & c - b, b & c - a)
    return any(
        0 <= need_a - abc - ab - ac <= own_a
        and 0 <= need_b - abc - ab - bc <= own_b
        and 0 <= need_c - abc - ac - bc <= own_c
        for abc, ab, ac, bc in product(*(range(len(overlap) + 1) for overlap in overlaps))
    )


def _proof(clues: list[Clue], square: Square, work: Work) -> list[Clue] | None:
    work.spend(len(clues) * _STEPS_A_CLUE)
    simplified = Simplified(clues)
    if simplified.has_settled(square):
        used = simplified.grounds([square])
    else:
        tangle = Web(simplified.rest).joined_to(square)
        if not tangle or square not in by_tangle(tangle, work):
            return None
        numbers = {clue.number for clue in tangle}
        used = {clue for clue in clues if clue.number in numbers}
        used |= simplified.grounds(other for clue in used for other in clue.squares)
    return [clue for clue in clues if clue in used]


def _pared(clues: list[Clue], proof: Prover) -> list[Clue]:
    """Drop clues from the far end, in runs that lengthen while dropping works.

    At the work limit what is left is still a proof, though it may have numbers to spare.
    """
    needed: set[Clue] = set()
    run = 1
    with suppress(TooTangled):
        while doubtful := [clue for clue in clues if clue not in needed]:
            dropped = set(doubtful[-run:])
            used = proof([clue for clue in clues if clue not in dropped])
            if used is not None:
                clues, run = used, run * 2
            elif len(dropped) == 1:
                needed |= dropped
            else:
                run = 1
    return clues
