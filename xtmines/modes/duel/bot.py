"""An opponent for the duel, at three strengths. It is told only what a player sees."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from xtmines.coach.bots import next_squares
from xtmines.coach.reasons import Reasoner
from xtmines.core.dice import Dice
from xtmines.core.errors import Problem
from xtmines.core.grid import Square, manhattan
from xtmines.core.position import Position
from xtmines.core.situation import Situation
from xtmines.core.text import quoted
from xtmines.solver.clues import Puzzle
from xtmines.solver.exact_search import solve_propagated
from xtmines.solver.propagation import Propagation

_FULL_TIER = 3


@dataclass(frozen=True)
class Strength:
    """The settings that make a duellist easy or hard to beat."""

    name: str
    #: The deepest deductions that it makes. At the full tier it also guesses by the exact odds.
    tier: int
    milliseconds_a_dig: int
    milliseconds_a_flag: int
    #: With no more squares in doubt than this, it tries its flags on them before it gambles.
    most_to_race: int


STRENGTHS = {
    strength.name: strength
    for strength in (
        Strength("easy", 1, 3000, 4000, most_to_race=2),
        Strength("medium", 2, 1800, 2500, most_to_race=6),
        Strength("hard", _FULL_TIER, 800, 700, most_to_race=12),
    )
}


def strength_named(name: str) -> Strength:
    if strength := STRENGTHS.get(name.strip().lower()):
        return strength
    raise Problem(f"the bot must be one of {', '.join(STRENGTHS)}, not {quoted(name)}")


class Duellist:
    """Chooses the bot's moves in one duel. Its own flags are the situation's `bomb_marks`."""

    def __init__(self, strength: Strength, seed: int) -> None:
        self._strength = strength
        self._dice = Dice(seed, "duellist")
        self._opened = 0
        self._safe: list[Square] = []
        self._mines: frozenset[Square] = frozenset()
        #: Whole layouts that fit all the numbers and have not been flagged yet.
        self._trials: list[frozenset[Square]] = []

    def next_flag(self, situation: Situation) -> Square | None:
        """The square whose flag to put down or take up."""
        self._think(situation)
        flags = situation.bomb_marks
        wanted = self._trials[0] if self._trials else self._mines
        return min(flags - wanted or wanted - flags, default=None)

    def next_dig(self, situation: Situation, *, is_urgent: bool = False) -> Square | None:
        """None while flags may still win without a gamble, or if only mines are left."""
        self._think(situation)
        position = situation.position
        if not position.counts:
            return self._dice.choice(list(position.grid.squares()))
        if self._safe:
            return self._dice.choice(self._safe)
        if self._trials and not is_urgent:
            return None
        if self._strength.tier == _FULL_TIER:
            return next(iter(next_squares(situation)), None)
        return self._rough_guess(self._propagation(position).puzzle())

    def _think(self, situation: Situation) -> None:
        position = situation.position
        if len(position.counts) != self._opened:
            self._opened = len(position.counts)
            self._deduce(position)
            puzzle = self._propagation(position).puzzle()
            doubtful = len(puzzle.hidden)
            is_race = doubtful <= self._strength.most_to_race or puzzle.total in (0, doubtful)
            self._trials = [self._mines | rest for rest in _layouts(puzzle)] if is_race else []
        # The game goes on, so flags that make a whole layout are wrong.
        self._trials = [trial for trial in self._trials if trial != situation.bomb_marks]

    def _propagation(self, position: Position) -> Propagation:
        return Propagation(replace(position, known_bombs=self._mines))

    def _deduce(self, position: Position) -> None:
        while True:
            propagation = self._propagation(position)
            self._safe = propagation.board.squares(propagation.safe)
            self._mines = frozenset(propagation.board.squares(propagation.bombs))
            tier = self._strength.tier
            if tier == 1 or (self._safe and tier < _FULL_TIER):
                return
            safe, mines = self._look_deeper(propagation)
            self._safe += sorted(safe)
            self._mines = self._mines.union(mines)
            if self._safe or not mines:
                return

    def _look_deeper(
        self, propagation: Propagation
    ) -> tuple[Collection[Square], Collection[Square]]:
        settled, remainder = solve_propagated(propagation), propagation.remainder()
        seen = (settled.safe | settled.bombs) & remainder.hidden
        if (tier := self._strength.tier) < _FULL_TIER:
            reasoner = Reasoner(remainder, settled.bombs)
            seen = frozenset(square for square in seen if reasoner.reason_of_size(square, tier))
        return settled.safe & seen, settled.bombs & seen

    def _rough_guess(self, puzzle: Puzzle) -> Square | None:
        if not puzzle.hidden or puzzle.total == len(puzzle.hidden):
            return None
        risks, squares = puzzle.rough_risks(), sorted(puzzle.hidden)
        whim = self._dice.choice(squares)
        return min(squares, key=lambda s: (risks[s], manhattan(s, whim)))


def _layouts(puzzle: Puzzle) -> Iterator[frozenset[Square]]:
    """Every way to place the mines that are left. Only for a few squares."""
    for mines in map(frozenset, combinations(sorted(puzzle.hidden), puzzle.total or 0)):
        if all(len(clue.squares & mines) == clue.need for clue in puzzle.clues):
            yield mines
