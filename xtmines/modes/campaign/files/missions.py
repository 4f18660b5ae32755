"""The player's missions, day by day: how each went, the streak, and the result to pass on."""

from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING

from msgspec import Struct

from xtmines.core.errors import Problem
from xtmines.core.events import Ending
from xtmines.core.game import SECOND
from xtmines.core.text import minutes
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.attempts import Attempt, all_attempts
from xtmines.modes.campaign.files.streaks import bridged_days, latest_day
from xtmines.modes.campaign.files.tables import MISSION
from xtmines.modes.campaign.rules.medals import MEDALS, medal_for
from xtmines.modes.campaign.rules.mission import days_after, mission_day, read_day
from xtmines.store import days
from xtmines.store.disk.folders import data_folder
from xtmines.store.disk.journal import Journal

if TYPE_CHECKING:
    from xtmines.modes.campaign.rules.game import Campaign

#: Not the locale's names: the rest of the game is in English too.
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_FAILURES = {Ending.BLOWN_UP: "Out of lives", Ending.OUT_OF_TIME: "Out of time"}


class MissionResult(Struct, frozen=True):
    """How a mission ended."""

    day: str
    #: An `Ending`.
    ending: str
    medal: str
    score: int
    milliseconds: int
    steps: int
    par: int
    #: The steps compare with par. A result that does not say so claims nothing.
    walked: bool = False

    @property
    def is_crossed(self) -> bool:
        return self.medal in MEDALS

    @property
    def verdict(self) -> str:
        """'Gold medal', or what came between the man and the flag."""
        failure = next((words for how, words in _FAILURES.items() if how == self.ending), "Gave up")
        return f"{self.medal.title()} medal" if self.is_crossed else failure

    @property
    def time(self) -> str:
        return minutes(self.milliseconds // SECOND)


class DayState(Enum):
    """What a player can do about one day's mission."""

    TO_COME = auto()
    #: Today's, and the attempt is unspent.
    OPEN = auto()
    BEGUN = auto()
    #: Played, missed or forgone: it is practice now.
    OVER = auto()


@dataclass
class MissionLog:
    """All of the player's missions, as they stand on one day."""

    today: str
    #: The days on which the player set out.
    begun: set[str] = field(default_factory=set)
    #: Those whose attempt has ended, or was forgone.
    spent: set[str] = field(default_factory=set)
    results: dict[str, MissionResult] = field(default_factory=dict)
    #: The days that a change of time zone skipped.
    bridged: set[str] = field(default_factory=set)
    #: After a journey to the west, the streak may reach past today.
    latest: str = ""

    def state(self, day: str) -> DayState:
        if day in self.spent:
            return DayState.OVER
        if day in self.begun:
            return DayState.BEGUN
        if day > self.today:
            return DayState.TO_COME
        return DayState.OVER if day < self.today else DayState.OPEN

    @property
    def streak(self) -> int:
        """Days in a row with a mission begun. Today does not break it until it is over."""
        ends = (days_after(self.today, -1), self.today, self.latest or self.today)
        return max(map(self.streak_on, ends))

    def is_in_a_streak(self, day: str) -> bool:
        return day in self.begun or day in self.bridged

    def streak_on(self, day: str) -> int:
        missions = 0
        while self.is_in_a_streak(day):
            missions += day in self.begun
            day = days_after(day, -1)
        return missions

    @property
    def best_streak(self) -> int:
        ends = (day for day in self.begun if days_after(day, 1) not in self.begun)
        return max(map(self.streak_on, ends), default=0)


def read_log() -> MissionLog:
    """Raises `Problem`. Lines that cannot be read are passed over."""
    log, now = MissionLog(days.today()), days.now()
    firsts: dict[str, Attempt] = {}
    for attempt in all_attempts(MISSION):
        if attempt.id != daily.FORGONE and _is_day(attempt.day):
            firsts.setdefault(attempt.day, attempt)
        if attempt.is_finished:
            log.spent.add(attempt.day)
    log.begun = set(firsts)
    log.bridged, log.latest = bridged_days(firsts, now), latest_day(firsts, now)
    log.results = read_results()
    return log


def read_results() -> dict[str, MissionResult]:
    """By day. Raises `Problem`."""
    results: dict[str, MissionResult] = {}
    for result in _journal().read(MissionResult):
        results.setdefault(result.day, result)
    return results


def _is_day(text: str) -> bool:
    with suppress(Problem):
        day = read_day(text)
        return day.isoformat() == text and 1 < day.year < day.max.year
    return False


def result_of(game: "Campaign") -> MissionResult:
    level = game.level
    medal = medal_for(level.tally) if level.tally else ""
    figures = (game.score, level.milliseconds, level.steps, level.par or 0)
    return MissionResult(
        mission_day(game.setup), str(game.ending), medal, *figures, level.compares_with_par
    )


def note_results(*results: MissionResult) -> None:
    """A day keeps its first. The caller holds the lock of the tour's career."""
    noted = {old.day for old in _journal().read(MissionResult)}
    _journal().append(*(result for result in results if result.day not in noted))


def named_day(day: str) -> str:
    return f"{WEEKDAYS[read_day(day).weekday()]} {day}"


def _journal() -> Journal:
    return Journal(data_folder() / "missions.jsonl")
