"""Sweep's section of the career: games, wins, streaks and the player's own best times."""

from dataclasses import dataclass, field
from functools import partial
from operator import attrgetter
from typing import Self

from xtmines.core.events import Ending
from xtmines.core.text import plain_name
from xtmines.modes.sweep.rules import Sweep
from xtmines.store.scores.career import Career, Section, Total, by_key
from xtmines.store.scores.rows import ANONYMOUS, LONGEST_NAME, fairness

#: For an entry that lacks its time. No game can last so long.
_NO_TIME = 10**12


@dataclass
class OwnTime:
    """The player's best time at one preset."""

    milliseconds: int = _NO_TIME
    name: str = ANONYMOUS

    def __post_init__(self) -> None:
        self.name = plain_name(self.name, LONGEST_NAME) or ANONYMOUS


@dataclass
class PresetCareer:
    """The player's totals at one preset."""

    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    #: By "fair" or "wild".
    best: dict[str, OwnTime] = field(default_factory=dict)

    def count(self, game: Sweep, name: str) -> None:
        self.games += 1
        if game.ending is not Ending.WON:
            self.streak = 0
            return
        self.wins += 1
        # A win with hints or Cheat neither lengthens a streak nor breaks it.
        if game.may_set_record:
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
            best = self.best.get(fairness(game.is_fair))
            if best is None or game.milliseconds < best.milliseconds:
                self.best[fairness(game.is_fair)] = OwnTime(game.milliseconds, name)

    def absorb(self, other: Self, total: Total) -> None:
        if other.games > self.games:
            self.streak = other.streak
        self.games, self.wins = total(self.games, other.games), total(self.wins, other.wins)
        self.best_streak = max(self.best_streak, other.best_streak)
        self.best = by_key(self.best, other.best, partial(min, key=attrgetter("milliseconds")))


@dataclass
class SweepCareer(Career):
    """The player's totals at all presets."""

    #: By preset.
    sweep: dict[str, PresetCareer] = field(default_factory=dict)

    def preset(self, name: str) -> PresetCareer:
        return self.sweep.get(name, PresetCareer())

    def absorb(self, other: Self, total: Total) -> None:
        for name, preset in other.sweep.items():
            self.sweep.setdefault(name, PresetCareer()).absorb(preset, total)

    def own_time(self, preset: str, fair: bool) -> OwnTime | None:
        best = self.preset(preset).best.get(fairness(fair), OwnTime())
        return None if best.milliseconds == _NO_TIME else best


SWEEP_CAREER = Section(SweepCareer)
