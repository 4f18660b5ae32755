"""Reasons in plain words. The screen rings the square and highlights the numbers."""

from xtmines.coach.frontier import Frontier
from xtmines.coach.reasons import FEW, Reason
from xtmines.core.grid import Square
from xtmines.core.position import Position
from xtmines.core.situation import Situation
from xtmines.core.text import counted, listed
from xtmines.solver.clues import Clue, Puzzle
from xtmines.solver.exact_search import solve
from xtmines.solver.limits import Work

_BESIDE = {
    (-1, -1): "above left",
    (0, -1): "above it",
    (1, -1): "above right",
    (-1, 0): "to its left",
    (1, 0): "to its right",
    (-1, 1): "below left",
    (0, 1): "below it",
    (1, 1): "below right",
}
_CHAIN_RULE = "no bomb is left directly beside one that went off"


def why_clear(situation: Situation, square: Square) -> str:
    """For a square that is safe by the rules, with no number read."""
    if (kind := situation.terrain.kind_at(square)) and kind.is_clear:
        return f"a {kind.noun} {kind.words.never} a {situation.noun}"
    return f"{'the start' if situation.goal is None else 'a crater'} never holds a {situation.noun}"


def evidence(frontier: Frontier, square: Square, reason: Reason) -> str:
    """'the highlighted 1 and 2', and the like: what the proof rests on, without the proof."""
    numbers = _numbers(frontier, reason)
    if frontier.premises(square, reason).spared:
        return f"{numbers}, since {_CHAIN_RULE}"
    return numbers


def _called(position: Position, number: Square) -> str:
    """'2', or 'searchlight's 2'."""
    own = position.sighted.get(number)
    return f"{own.kind.noun}'s {own.bombs}" if own else str(position.counts[number])


def _numbers(frontier: Frontier, reason: Reason) -> str:
    position = frontier.situation.position
    counts = [_called(position, number) for number in reason.numbers]
    parts = []
    if len(counts) > FEW:
        parts.append(f"the {len(counts)} highlighted numbers")
    elif counts:
        parts.append(f"the highlighted {listed(counts)}")
    if reason.uses_total:
        parts.append(f"the total of {frontier.situation.noun}s")
    return " with ".join(parts)


class Explanation:
    """Says in one sentence why a square is safe, or a bomb."""

    def __init__(self, frontier: Frontier, square: Square, reason: Reason) -> None:
        self._frontier = frontier
        self._position = frontier.situation.position
        self._square = square
        self._reason = reason
        self._noun = frontier.situation.noun
        self._is_safe = square not in frontier.settled.bombs
        puzzle, self._spared = frontier.premises(square, reason)
        self._clues = puzzle.clues

    def __str__(self) -> str:
        verdict = "safe" if self._is_safe else f"a {self._noun}"
        why = self._why()
        if self._spared and self._square not in self._spared:
            why = f"{_CHAIN_RULE}. With that, {why}"
        return f"{why[0].upper()}{why[1:]}, so this square is {verdict}."

    def _why(self) -> str:
        if self._square in self._spared:
            return "a bomb went off directly beside it and would have set off any here"
        if self._reason.uses_total:
            return self._by_total()
        if not self._clues:
            return why_clear(self._frontier.situation, self._square)
        beside = [clue for clue in self._clues if self._square in clue.squares]
        if len(self._clues) == 1:
            return self._by_one(beside[0])
        if len(self._clues) == 2:
            return self._by_two(beside[0], next(c for c in self._clues if c is not beside[0]))
        return self._by_many(beside)

    @property
    def _trial(self) -> str:
        return f"with {'a' if self._is_safe else 'no'} {self._noun} here"

    def _count(self, clue: Clue) -> int:
        return self._position.count_on(clue.number)

    def _name(self, clue: Clue) -> str:
        """'the 2 above it', for a number beside the square."""
        if clue.number in self._position.sighted:
            return f"the {_called(self._position, clue.number)}"
        offset = (clue.number[0] - self._square[0], clue.number[1] - self._square[1])
        return f"the {self._count(clue)} {_BESIDE[offset]}"

    def _its_bombs(self, clue: Clue) -> str:
        return f"its {self._noun}" if self._count(clue) == 1 else f"its {self._noun}s"

    def _by_one(self, clue: Clue) -> str:
        name = self._name(clue)
        if not self._is_safe:
            room = counted(len(clue.squares), "square")
            return f"{name} has only {room} left for {self._its_bombs(clue)}"
        if self._count(clue):
            return f"{name} already has {self._its_bombs(clue)}"
        own = self._position.sighted.get(clue.number)
        where = "around it" if own is None or own.kind.words.is_all_round else own.kind.words.sight
        return f"{name} has no {self._noun} {where}"

    def _by_two(self, clue: Clue, other: Clue) -> str:
        """The other number forces bombs into the squares that the two share, or keeps them out."""
        name = self._name(clue)
        called = _called(self._position, other.number)
        is_twin = called == _called(self._position, clue.number)
        other_name = f"the {'other ' if is_twin else ''}highlighted {called}"
        if self._is_safe:
            shares = f"must share {self._its_bombs(clue)} with {other_name}"
            return f"{name} {shares} and has none to spare"
        shared = f"only {counted(other.need, self._noun)}" if other.need else f"no {self._noun}"
        return f"{name} can share {shared} with {other_name} and needs all its other squares"

    def _by_many(self, beside: list[Clue]) -> str:
        """Name the last step, if that is one number. Otherwise invite the player to try it."""
        squares = frozenset().union(*(clue.squares for clue in self._clues))
        shown = solve(Puzzle(self._clues, squares, None), Work())
        for clue in beside:
            name, its_bombs = self._name(clue), self._its_bombs(clue)
            if self._is_safe and len(clue.squares & shown.bombs) == clue.need:
                return f"the highlighted numbers show just where {name} has {its_bombs}"
            if not self._is_safe and len(clue.squares - shown.safe) == clue.need:
                return f"the highlighted numbers leave {name} no other room for {its_bombs}"
        return f"{self._trial}, {_numbers(self._frontier, self._reason)} could not all be right"

    def _by_total(self) -> str:
        if not self._clues:
            if self._is_safe:
                return f"no {self._noun} is left to find"
            return f"there are as many {self._noun}s left as hidden squares"
        left = counted(self._frontier.puzzle.total or 0, self._noun)
        numbers = _numbers(self._frontier, Reason(self._reason.numbers))
        if any(self._square in clue.squares for clue in self._clues):
            return f"{self._trial}, {numbers} could not be met with exactly {left}"
        if self._is_safe:
            return f"with {left} hidden in all, it takes them all to meet {numbers}"
        return f"with {left} hidden in all, there is too little room elsewhere, given {numbers}"
