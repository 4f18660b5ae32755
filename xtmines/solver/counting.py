"""Counting, in whole numbers, the layouts that put a bomb on each square.

Components affect each other only through the total. So each is first counted by itself, keeping
apart the ways that use different numbers of bombs. Multiplying these out, with the ways to drop
the remaining bombs on the squares that no number touches, counts all layouts. A pass back then
tells each component what one of its ways is worth, in layouts of everything else.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import comb, gcd
from typing import NamedTuple

from xtmines.core.grid import Square
from xtmines.solver.clues import Puzzle
from xtmines.solver.component import Stage, components, stages
from xtmines.solver.limits import Impossible, Work

#: For each number of bombs used, how many ways there are, or what one of them is worth.
ByBombs = dict[int, int]

#: Multiplying long numbers costs a step for each so many pairs of bits.
_BIT_PAIRS_A_STEP = 150_000
_WORD = 64


class Share(NamedTuple):
    """An exact chance: each of the squares holds a bomb in `part` out of `whole` layouts."""

    squares: list[Square]
    part: int
    whole: int


def shares(puzzle: Puzzle, work: Work) -> Iterator[Share]:
    """The exact share of every hidden square."""
    counts = [_Count(stages(component, work), work) for component in components(puzzle.clues)]
    so_far = [{0: 1}]
    for count in counts:
        so_far.append(_multiplied(so_far[-1], count.ways, work))
    untouched = list(puzzle.hidden.difference(*(clue.squares for clue in puzzle.clues)))
    ways = so_far.pop()
    if puzzle.total is None:
        worth = dict.fromkeys(ways, 1)
        yield Share(untouched, 1, 2)
    else:
        worth = _ways_to_drop_the_rest(ways, puzzle.total, len(untouched))
        layouts = {used: ways[used] * worth[used] for used in ways}
        if not any(layouts.values()):
            raise Impossible
        if untouched:
            part = sum(number * (puzzle.total - used) for used, number in layouts.items())
            yield Share(untouched, part, sum(layouts.values()) * len(untouched))
    for count, before in zip(reversed(counts), reversed(so_far), strict=True):
        yield from count.shares(_worth_of(count.ways, before, worth, work))
        worth = _worth_of(before, count.ways, worth, work)


def _multiplied(one: ByBombs, other: ByBombs, work: Work) -> ByBombs:
    work.spend(len(one) * len(other) * _cost(one, other))
    product: ByBombs = defaultdict(int)
    for used, ways in one.items():
        for more, other_ways in other.items():
            product[used + more] += ways * other_ways
    return product


def _worth_of(own: ByBombs, others: ByBombs, worth: ByBombs, work: Work) -> ByBombs:
    """What one of our `own` ways is worth, given what it is worth along with one of `others`."""
    work.spend(len(own) * len(others) * _cost(others, worth))
    return {used: sum(ways * worth[used + more] for more, ways in others.items()) for used in own}


def _ways_to_drop_the_rest(ways: ByBombs, total: int, room: int) -> ByBombs:
    """Binomials, each made from the last. Only their ratios matter, so common factors go."""
    fewest, most = max(0, total - max(ways)), min(room, total - min(ways))
    binomials = {fewest: comb(room, fewest)}
    for rest in range(fewest, most):
        binomials[rest + 1] = binomials[rest] * (room - rest) // (rest + 1)
    common = gcd(*binomials.values()) or 1
    return {used: binomials.get(total - used, 0) // common for used in ways}


def _cost(one: ByBombs, other: ByBombs) -> int:
    """The steps that it takes to multiply a number from each."""
    lengths = (max(one.values()).bit_length(), max(other.values()).bit_length())
    return 1 + (lengths[0] + _WORD) * (lengths[1] + _WORD) // _BIT_PAIRS_A_STEP


class _Count:
    """Counts the paths through one component's graph."""

    def __init__(self, graph: list[Stage], work: Work) -> None:
        self._graph = graph
        self._work = work
        self._sums = 0
        #: Before each stage, and after the last: the ways to reach each state.
        self._reached: list[dict[int, ByBombs]] = [{0: {0: 1}}]
        for stage in graph:
            self._reached.append(self._go_through(stage, self._reached[-1]))
        self.ways = self._reached.pop()[0]

    def _go_through(self, stage: Stage, reached: dict[int, ByBombs]) -> dict[int, ByBombs]:
        sums = sum(len(reached[before]) for before, _, _ in stage.links)
        self._sums += sums
        # Each of these is stored too, which is what limits them.
        self._work.spend(sums * 2)
        onward: dict[int, ByBombs] = defaultdict(lambda: defaultdict(int))
        for before, bombs, after in stage.links:
            choices = comb(len(stage.squares), bombs)
            arrived = onward[after]
            for used, ways in reached[before].items():
                arrived[used + bombs] += ways * choices
        return onward

    def shares(self, worth: ByBombs) -> Iterator[Share]:
        """Walk the graph backwards, from what each whole path is worth."""
        self._work.spend(self._sums * _cost(self.ways, worth))
        whole = sum(ways * worth[used] for used, ways in self.ways.items())
        ahead = {0: worth}
        for stage, reached in zip(reversed(self._graph), reversed(self._reached), strict=True):
            here = {state: dict.fromkeys(ways, 0) for state, ways in reached.items()}
            bombs_in_lot = 0
            for before, bombs, after in stage.links:
                choices = comb(len(stage.squares), bombs)
                worth_here, worth_ahead = here[before], ahead[after]
                for used, ways in reached[before].items():
                    onward = choices * worth_ahead[used + bombs]
                    worth_here[used] += onward
                    bombs_in_lot += bombs * ways * onward
            yield Share(stage.squares, bombs_in_lot, whole * len(stage.squares))
            ahead = here
