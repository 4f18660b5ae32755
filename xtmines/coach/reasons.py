"""Which numbers prove a square.

Sets of up to three numbers are simply all tried, smallest first. A larger reason starts from a
set that is known to be enough and drops whatever it can do without. More numbers never prove
less, so a number that could not be dropped once can never be dropped later, and one pass leaves
none to spare.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations, islice

from xtmines.coach.fitting import Rule, SquareBits, all_fit, three_fit
from xtmines.core.errors import Problem
from xtmines.core.grid import Square, manhattan
from xtmines.solver.clues import Clue, Puzzle, Simplified, Web
from xtmines.solver.exact_search import by_component, solve
from xtmines.solver.limits import Work, WorkLimitExceeded

#: Up to this many numbers, a reason is the smallest there is.
FEW = 3
#: How many of the nearest numbers to try before all of them: a reason close by is easier to see.
_NEIGHBOURHOODS = (8, 16, 32)
_STEPS_A_CLUE = 20
_NO_RULE = (0, 0)

#: Gives those of the clues that it used to prove the square, or None if it could not.
Prover = Callable[[list[Clue]], list[Clue] | None]


@dataclass(frozen=True)
class Reason:
    """The evidence for one square: the counts that prove it, and perhaps the total."""

    numbers: tuple[Square, ...]
    uses_total: bool = False


class _Rules(dict[Clue, Rule]):
    """Turns each clue into bits when it is first asked for."""

    def __init__(self, bits: SquareBits) -> None:
        self._bits = bits

    def __missing__(self, clue: Clue) -> Rule:
        rule = self[clue] = (self._bits.of(clue.squares), clue.need)
        return rule


class Reasoner:
    """Finds the reasons for settled squares. `bombs` are those that are settled as bombs."""

    def __init__(self, puzzle: Puzzle, bombs: Collection[Square]) -> None:
        self._puzzle = puzzle
        self._bombs = bombs
        self._web = Web(puzzle.clues)
        self._bits = SquareBits()
        self._rules = _Rules(self._bits)
        self._overlaps: dict[Square, list[tuple[Clue, Rule, int]]] = {}
        #: For each square, the largest size of reason that it is known not to have.
        self._failed: dict[Square, int] = {}
        #: For each square, sets of rules that do not prove it. Nor will any part of one.
        self._too_few: dict[Square, list[set[Rule]]] = {}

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

    def is_touched(self, square: Square) -> bool:
        """Whether any clue speaks of the square."""
        return bool(self._web.touching.get(square))

    def reason_of_size(self, square: Square, size: int) -> Reason | None:
        """Exactly so many numbers that prove the square, given that fewer do not."""
        if self._failed.get(square, 0) < size:
            if clues := next(self._broken_sets(square, size), None):
                return _named(clues)
            self._failed[square] = size
        return None

    def _broken_sets(self, square: Square, size: int) -> Iterator[tuple[Clue, ...]]:
        """The sets of clues that cannot be met if the square is the opposite of what it is.

        Only a set that hangs together and touches the square can be needed.
        """
        bit, bombs = self._bits[square], square not in self._bombs

        def tried(rule: Rule) -> Rule:
            return (rule[0] ^ bit, rule[1] - bombs) if rule[0] & bit else rule

        done = set()
        for first in self._web.touching[square]:
            done.add(first.number)
            rule = tried(self._rules[first])
            if size == 1:
                if not 0 <= rule[1] <= rule[0].bit_count():
                    yield (first,)
                continue
            others = [other for other in self._overlapping(first) if other[0].number not in done]
            done_here = set(done)
            for second, second_rule, _ in others:
                done_here.add(second.number)
                both = rule[0] | second_rule[0] | bit
                second_rule = tried(second_rule)
                if size == 2:
                    if not three_fit(rule, second_rule, _NO_RULE):
                        yield first, second
                    continue
                for third, third_rule, slack in others + self._overlapping(second):
                    if (
                        (third_rule[0] & both).bit_count() > slack
                        and third.number not in done_here
                        and not three_fit(rule, second_rule, tried(third_rule))
                    ):
                        yield first, second, third

    def _overlapping(self, clue: Clue) -> list[tuple[Clue, Rule, int]]:
        """Each with its slack: so many of its squares may be anything, and it can still be met."""
        if (found := self._overlaps.get(clue.number)) is None:
            found = self._overlaps[clue.number] = [
                (other, self._rules[other], min(other.need, len(other.squares) - other.need))
                for other in self._web.overlapping(clue)
            ]
        return found

    def _long_reason(self, square: Square) -> Reason | None:
        further, work = self._web.joined_to(square), Work()
        nearest: list[Clue] = []
        for size in (*_NEIGHBOURHOODS, len(self._puzzle.clues)):
            nearest += islice(further, max(0, size - len(nearest)))
            if used := self._proof(nearest, square, Work()):
                return _named(_pared(used, lambda clues: self._proof(clues, square, work)))
        return None

    def _proof(self, clues: list[Clue], square: Square, work: Work) -> list[Clue] | None:
        work.spend(len(clues) * _STEPS_A_CLUE)
        bit = self._bits[square]
        opposite = (0, bit) if square in self._bombs else (bit, 0)
        rules = [self._rules[clue] for clue in clues]
        too_few = self._too_few.setdefault(square, [])
        if any(failed.issuperset(rules) for failed in too_few):
            return None
        if may_be_opposite := all_fit(rules, *opposite):
            too_few.append(set(rules))
            return None
        simplified = Simplified(clues, until=square)
        if simplified.has_settled(square):
            used = simplified.grounds([square])
        else:
            component = list(Web(simplified.rest()).joined_to(square))
            if not component or (
                may_be_opposite is None and square not in by_component(component, work)
            ):
                return None
            numbers = {clue.number for clue in component}
            used = {clue for clue in clues if clue.number in numbers}
            used |= simplified.grounds(other for clue in used for other in clue.squares)
        return [clue for clue in clues if clue in used]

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
        with suppress(WorkLimitExceeded):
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


def _pared(clues: list[Clue], proof: Prover) -> list[Clue]:
    """Drop clues from the far end, in runs that lengthen while dropping works.

    At the work limit what is left is still a proof, though it may have numbers to spare.
    """
    needed: set[Clue] = set()
    run = 1
    with suppress(WorkLimitExceeded):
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
