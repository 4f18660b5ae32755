"""What the tables hold, and the rules that decide who stands where."""

import re
from collections.abc import Iterable
from time import gmtime, strftime
from typing import Any, NamedTuple, TypeVar, cast

from xtmines.text import plain, plain_name

#: Every shared folder has files for these. A later table may find none; see `Ledger`.
CAMPAIGN, BOTS, DAILY, SWEEP = FIRST_TABLES = ("campaign", "bots", "daily", "sweep")
TOUR, TOUR_BOTS, MISSION = "tour", "tour-bots", "mission"
#: These begin anew each day.
DAY_TABLES = (DAILY, MISSION)
#: A new table needs its title here, and `outcome.table_of` to send games to it.
TITLES = {
    CAMPAIGN: "High scores",
    BOTS: "Bots' high scores",
    DAILY: "Daily campaign",
    SWEEP: "Sweep's best times",
    TOUR: "Tour of duty",
    TOUR_BOTS: "Bots' tour of duty",
    MISSION: "Daily mission",
}
TABLES = tuple(TITLES)

PLACES = 20
ANGEL_PLACES = 5
TIME_PLACES = 5
LONGEST_NAME = 32
ANONYMOUS = "Anonymous"
_ANGEL = "angel"
_ALREADY_PLAIN = re.compile(f"[!-~]{{0,{LONGEST_NAME}}}")


# Tuples, since loading `dataclasses` would noticeably slow `xtmines scores`.
class ScoreRow(NamedTuple):
    """A campaign's score."""

    table: str
    #: The match's id, which is also the key to its record.
    id: str
    name: str
    login: str
    #: When the game ended, in UTC: 2031-05-17T20:15:00Z.
    ended: str
    fair: bool
    score: int
    start_rank: str
    rank: str
    #: The day of a daily campaign or a mission, else "".
    day: str = ""
    #: Only a mission has these.
    medal: str = ""
    milliseconds: int = 0
    steps: int = 0
    par: int = 0

    @property
    def date(self) -> str:
        return date_of(self.ended)


class BestTime(NamedTuple):
    """A win at Sweep. It begins as a `ScoreRow` does."""

    table: str
    id: str
    name: str
    login: str
    ended: str
    fair: bool
    preset: str
    milliseconds: int

    @property
    def date(self) -> str:
        return date_of(self.ended)


class Clearing(NamedTuple):
    """Strikes out the times that this login entered before."""

    clears: str


Row = ScoreRow | BestTime
R = TypeVar("R", bound=ScoreRow | BestTime | Clearing)


def sanitized(row: R) -> R:
    """Others write these files, so every text is made plain here, once, for all screens."""
    is_plain = all(map(_ALREADY_PLAIN.fullmatch, [text for text in row if type(text) is str]))
    made = row if is_plain else type(row)(*map(_made_plain, row))
    if isinstance(made, Clearing) or (made.name and made.name.isascii()):
        return made
    # The first release let in names that show as blank.
    name = plain_name(made.name, LONGEST_NAME) or plain_name(made.login, LONGEST_NAME) or ANONYMOUS
    return cast(R, made._replace(name=name))


def _made_plain(value: Any) -> Any:
    is_suspect = isinstance(value, str) and not _ALREADY_PLAIN.fullmatch(value)
    return plain(value, LONGEST_NAME) if is_suspect else value


def best_scores(entries: Iterable[ScoreRow]) -> list[ScoreRow]:
    """The table that these entries make. Give them in the order in which they were entered."""
    firsts: dict[tuple[str, str], ScoreRow] = {}
    for entry in entries:
        firsts.setdefault((entry.day, entry.login if entry.day else entry.id), entry)
    table = []
    angels = 0
    for entry in sorted(firsts.values(), key=lambda entry: (-entry.score, entry.ended)):
        is_angel = entry.start_rank == _ANGEL and not entry.day  # Nobody chose a day's rank.
        angels += is_angel
        if entry.score and not (is_angel and angels > ANGEL_PLACES):
            table.append(entry)
    return table[:PLACES]


def fastest_times(lines: Iterable[BestTime | Clearing]) -> dict[tuple[str, bool], list[BestTime]]:
    """The best few for each preset and fairness."""
    times: dict[str, BestTime] = {}
    for line in lines:
        if isinstance(line, Clearing):
            times = {key: time for key, time in times.items() if time.login != line.clears}
        else:
            times.setdefault(line.id, line)
    tables: dict[tuple[str, bool], list[BestTime]] = {}
    for time in sorted(times.values(), key=lambda time: (time.milliseconds, time.ended)):
        tables.setdefault((time.preset, time.fair), []).append(time)
    return {key: table[:TIME_PLACES] for key, table in tables.items()}


def seconds_text(milliseconds: int) -> str:
    return f"{milliseconds / 1000:.3f}"


def timestamp() -> str:
    return strftime("%Y-%m-%dT%H:%M:%SZ", gmtime())


def date_of(stamp: str) -> str:
    return stamp.partition("T")[0]


def fairness(fair: bool) -> str:
    return "fair" if fair else "wild"
