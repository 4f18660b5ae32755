"""Landmine's statistics, kept apart for each size and mine count."""

from collections import deque
from dataclasses import dataclass
from operator import add
from typing import NamedTuple, Self

from xtmines.core.events import Ending
from xtmines.modes.landmine.rules import Landmine
from xtmines.store.scores.career import Total

#: So many of the latest games are known by their ids, and so cannot be counted again.
GAMES_REMEMBERED = 200


class Totals(NamedTuple):
    """What the games on one size and mine count add up to."""

    wins_on_two_legs: int = 0
    wins_on_one_leg: int = 0
    losses: int = 0
    steps: int = 0

    @property
    def games(self) -> int:
        return self.wins_on_two_legs + self.wins_on_one_leg + self.losses

    @property
    def average_legs(self) -> float:
        """The legs that reached the goal: a loss brings none."""
        return (2 * self.wins_on_two_legs + self.wins_on_one_leg) / max(1, self.games)

    @property
    def average_steps(self) -> float:
        return self.steps / max(1, self.games)


@dataclass(frozen=True)
class Result:
    """One finished game."""

    id: str
    size: int
    mines: int
    totals: Totals


def result_of(game_id: str, game: Landmine) -> Result:
    legs = game.legs if game.ending is Ending.WON else 0
    totals = Totals(int(legs > 1), int(legs == 1), int(legs == 0), game.steps)
    return Result(game_id, game.size, game.mines, totals)


class Statistics:
    """The totals of every board, and the games that they already count."""

    def __init__(self) -> None:
        self.by_board: dict[tuple[int, int], Totals] = {}
        self.counted: deque[str] = deque(maxlen=GAMES_REMEMBERED)

    def totals(self, size: int, mines: int) -> Totals:
        return self.by_board.get((size, mines), Totals())

    def absorb(self, other: Self, total: Total) -> None:
        for board, totals in other.by_board.items():
            self.by_board[board] = Totals(*map(total, self.totals(*board), totals))

    def add(self, result: Result) -> bool:
        """False if the game was counted before."""
        if result.id in self.counted:
            return False
        self.counted.append(result.id)
        so_far = self.totals(result.size, result.mines)
        self.by_board[result.size, result.mines] = Totals(*map(add, so_far, result.totals))
        return True
