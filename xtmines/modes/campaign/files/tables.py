"""The campaign's tables: two for each edition, and one for each game of the day."""

from dataclasses import replace
from operator import attrgetter

from xtmines.core.text import counted, minutes
from xtmines.modes.campaign.review.figures import LONG_PAUSE
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.editions import EDITIONS
from xtmines.store.scores.definitions import (
    DATE,
    FIELD,
    LOGIN,
    NAME,
    PLACE,
    Column,
    Flag,
    Quota,
    Table,
)
from xtmines.store.scores.rows import Row

DAILY, MISSION = "daily", "mission"
#: Where practice is saved. It has no table.
PRACTICE_SLOT = "practice"
#: The tab of the missions' standings.
WEEK = "week"
#: The keys of a row that only a mission fills.
MISSION_FACTS = ("medal", "steps", "par", "walked")
#: Those that tell how a run went.
RUN_FACTS = ("deaths", "aids", "pauses", "guesses", "proved")
#: Of a whole campaign, whose study would keep the command waiting.
_NOT_PRINTED = (*MISSION_FACTS, "guesses", "proved")
_ANGELS = Quota(lambda row: row.start_rank == "angel", places=5)


class ScoreRow(Row, frozen=True):
    """A campaign's score."""

    score: int
    start_rank: str
    rank: str
    #: The day of a daily campaign or a mission, else "".
    day: str = ""
    #: Only a mission has this, and the steps and par.
    medal: str = ""
    #: On the clocks of all its fields.
    milliseconds: int = 0
    steps: int = 0
    par: int = 0
    #: Whether the man walked every step himself, so that they compare with par.
    walked: bool = False
    deaths: int = 0
    #: Each hint, and each other paid aid once for a field.
    aids: int = 0
    #: Waits of `LONG_PAUSE` or more.
    pauses: int = 0
    #: The unproved steps that were survived. None, like `proved`, until the row is studied.
    guesses: int | None = None
    #: The crossings with no guess and no death.
    proved: int | None = None

    @property
    def told_by_the_record(self) -> tuple[str, ...]:
        return ("walked", *RUN_FACTS, *["milliseconds"] * (self.table != MISSION))

    @property
    def summary(self) -> dict[str, object]:
        facts = {key: value for key, value in super().summary.items() if key not in RUN_FACTS}
        return facts if self.table == MISSION else facts | {"milliseconds": 0}

    @property
    def is_studied(self) -> bool:
        return self.guesses is not None

    @property
    def part(self) -> str:
        return self.day

    @property
    def order(self) -> int:
        return -self.score

    @property
    def claim(self) -> str:
        return f"{counted(self.score, 'point')} on {self.day or self.date}"


class StarredRow(ScoreRow, frozen=True):
    """The score of an edition with stars."""

    stars: int = 0


def _count(head: str, fact: str, noun: str, tip: str) -> Column:
    """Of one of the `RUN_FACTS`."""
    count = attrgetter(fact)
    return Column(
        head,
        lambda row: _UNKNOWN if count(row) is None else count(row),
        is_number=True,
        tip=tip,
        phrase=lambda row: counted(count(row), noun, head.lower()) if count(row) else "",
        is_secret=True,
    )


def _time(row: ScoreRow) -> str:
    return minutes(row.milliseconds // 1000)


_UNKNOWN = "…"
_WHO = (PLACE, NAME, LOGIN)
_SCORE = Column("Score", attrgetter("score"), is_number=True)
_STARS = Column(
    "Stars", attrgetter("stars"), is_number=True, phrase=lambda row: counted(row.stars, "star")
)
_STARTED = Column(
    "Started",
    attrgetter("start_rank"),
    phrase=lambda row: "" if row.start_rank == "grunt" else f"from {row.start_rank}",
)
_REACHED = Column(
    "Reached",
    attrgetter("rank"),
    icon=lambda row: f"insignia/{row.rank}",
)
_DEATHS = _count("Deaths", "deaths", "death", "Lives lost.")
_GUESSES = _count(
    "Guesses", "guesses", "guess", "Steps that nothing had proved safe, and that were survived."
)._replace(is_slow=True)
_AIDS = _count("Aids", "aids", "aid", "Hints, sanity checking and extended automark.")
_PROVED = Column(
    "Proved",
    lambda row: row.proved or "",
    icon=lambda row: "icon/proved" if row.proved else "",
    tip="Crossings with every step proved: no guess and no death.",
    phrase=lambda row: f"{row.proved} all proved" if row.proved else "",
    is_secret=True,
    is_slow=True,
)
_OF_A_CAMPAIGN = (
    Column("Time", _time, is_number=True, tip="On all its fields.", phrase=_time),
    _DEATHS._replace(is_spare=True),
    _GUESSES,
    _AIDS._replace(is_spare=True),
    _PROVED,
)
_OF_A_MISSION = (
    _SCORE._replace(head="Points"),
    Column("Time", _time, is_number=True),
    Column(
        "Medal",
        lambda row: row.medal or "failed",
        icon=lambda row: f"medal/{row.medal}" if row.medal else "icon/skull",
        phrase=lambda row: row.medal or "not across",
        is_secret=True,
    ),
    _DEATHS,
    _GUESSES,
    _AIDS,
    _count("Pauses", "pauses", "pause", f"Waits of {LONG_PAUSE // 1000} seconds or more."),
    _PROVED._replace(
        cell=lambda row: "yes" if row.proved else "",
        tip="Every step was proved safe: no guess and no death.",
        phrase=lambda row: "all proved" if row.proved else "",
    ),
)
_BOTS = Flag("--bots", "show the table of headless games")


def _of_players(edition: CampaignRules) -> Table:
    flag_help = (
        f"show the table of the {edition.run_title.lower()}, "
        f"or with {_BOTS.option} that of its headless games"
    )
    ranks = [*[_STARTED] * edition.scores_from_any_rank, _REACHED]
    field = [FIELD] * edition.has_wild_fields
    stars = [_STARS] if edition.most_stars else []
    return Table(
        name=edition.table,
        title=edition.run_title if edition.flag else "High scores",
        label=edition.label,
        icon=edition.icon,
        when_empty=f"Nobody has placed yet. {edition.least_feat}, and the first place is yours.",
        flags=(Flag(edition.flag, flag_help, combines=True),) if edition.flag else (),
        in_help=f"{edition.in_a_sentence}'s",
        row_type=StarredRow if stars else ScoreRow,
        columns=(*_WHO, _SCORE, *stars, *ranks, *_OF_A_CAMPAIGN, *field, DATE),
        quota=_ANGELS,
        unused_keys=_NOT_PRINTED,
    )


def _of_bots(edition: CampaignRules) -> Table:
    players = _of_players(edition)
    return replace(
        players,
        name=edition.bots_table,
        title=f"Bots' {players.title.lower()}",
        label="Bots",
        icon="icon/gear",
        when_empty="No bot has placed yet. This table is for programs that play the game.",
        flags=(*players.flags, _BOTS),
    )


TABLES = (
    *map(_of_players, EDITIONS),
    *map(_of_bots, EDITIONS),
    Table(
        name=DAILY,
        title="Daily campaign",
        label="Daily",
        icon="icon/daily",
        when_empty="Nobody has placed today.",
        flags=(Flag("--daily", "show the table of the daily campaign"),),
        row_type=ScoreRow,
        columns=(*_WHO, _SCORE, _REACHED, *_OF_A_CAMPAIGN),
        is_daily=True,
        unused_keys=_NOT_PRINTED,
    ),
    Table(
        name=MISSION,
        title="Daily mission",
        label="Mission",
        icon="icon/calendar",
        when_empty="Nobody has crossed this day's field.",
        flags=(Flag("--mission", "show the table of today's mission"),),
        row_type=ScoreRow,
        columns=(*_WHO, *_OF_A_MISSION),
        places=100,
        is_daily=True,
    ),
)
