"""What the tables hold."""

import re
from time import gmtime, strftime
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from xtmines.core.text import plain, plain_name

CAMPAIGN, BOTS, DAILY, SWEEP = "campaign", "bots", "daily", "sweep"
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

#: The keys of a row that only a mission fills.
MISSION_FACTS = ("medal", "milliseconds", "steps", "par", "walked")

PLACES = 20
ANGEL_PLACES = 5
TIME_PLACES = 5
LONGEST_NAME = 32
ANONYMOUS = "Anonymous"
_ALREADY_PLAIN = re.compile(f"[!-~]{{0,{LONGEST_NAME}}}")


class Row(Struct, frozen=True):
    """What every table says of a game."""

    table: str
    #: The match's id.
    id: str
    name: str
    login: str
    #: When the game ended, in UTC: 2031-05-17T20:15:00Z.
    ended: str
    fair: bool

    @property
    def date(self) -> str:
        return date_of(self.ended)

    @property
    def part(self) -> str:
        """Rows compete only within one part of their table."""
        raise NotImplementedError

    @property
    def order(self) -> int:
        """The lowest stands first."""
        raise NotImplementedError


class ScoreRow(Row, frozen=True):
    """A campaign's score."""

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
    #: Whether the man walked every step himself, so that they compare with par.
    walked: bool = False

    @property
    def part(self) -> str:
        return self.day

    @property
    def order(self) -> int:
        return -self.score


class BestTime(Row, frozen=True):
    """A win at Sweep."""

    preset: str
    milliseconds: int

    @staticmethod
    def part_of(preset: str, fair: bool) -> str:
        return f"{preset} {fairness(fair)}"

    @property
    def part(self) -> str:
        return self.part_of(self.preset, self.fair)

    @property
    def order(self) -> int:
        return self.milliseconds


R = TypeVar("R", bound=Row)


def row_type(table: object) -> type[ScoreRow | BestTime]:
    return BestTime if table == SWEEP else ScoreRow


def sanitized(row: R) -> R:
    """Others write these files, so every text is made plain here, once, for all screens."""
    texts = {
        key: plain(value, LONGEST_NAME)
        for key, value in asdict(row).items()
        if isinstance(value, str) and not _ALREADY_PLAIN.fullmatch(value)
    }
    if row.name and not texts:
        return row
    # The first release let in names that show as blank.
    name = plain_name(row.name, LONGEST_NAME) or plain_name(row.login, LONGEST_NAME) or ANONYMOUS
    return replace(row, **texts | {"name": name})


def seconds_text(milliseconds: int) -> str:
    return f"{milliseconds / 1000:.3f}"


def timestamp() -> str:
    return strftime("%Y-%m-%dT%H:%M:%SZ", gmtime())


def date_of(stamp: str) -> str:
    return stamp.partition("T")[0]


def fairness(fair: bool) -> str:
    return "fair" if fair else "wild"
