"""The campaign's tables: two for each edition, and one for each game of the day."""

from dataclasses import replace
from operator import attrgetter

from xtmines.core.text import counted, minutes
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
#: The keys of a row that only a mission fills.
MISSION_FACTS = ("medal", "steps", "par", "walked")
#: Those that tell how a run went.
RUN_FACTS = ("deaths", "aids", "pauses", "guesses", "proved")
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


_STARS = Column("Stars", attrgetter("stars"), 50, is_number=True)
_SCORE = (PLACE, NAME, LOGIN, Column("Score", attrgetter("score"), 62, is_number=True))
_RANKS = (
    Column("Started", attrgetter("start_rank"), 82),
    Column("Reached", attrgetter("rank"), 103, icon=lambda row: f"insignia/{row.rank}"),
)
_BOTS = Flag("--bots", "show the table of headless games")


def _of_players(edition: CampaignRules) -> Table:
    flag_help = (
        f"show the table of the {edition.run_title.lower()}, "
        f"or with {_BOTS.option} that of its headless games"
    )
    ranks = _RANKS if edition.scores_from_any_rank else _RANKS[1:]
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
        columns=(*_SCORE, *stars, *ranks, *[FIELD] * edition.has_wild_fields, DATE),
        quota=_ANGELS,
        unused_keys=MISSION_FACTS,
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
        columns=(*_SCORE, *_RANKS, FIELD, DATE),
        is_daily=True,
        unused_keys=MISSION_FACTS,
    ),
    Table(
        name=MISSION,
        title="Daily mission",
        label="Mission",
        icon="icon/calendar",
        when_empty="Nobody has crossed this day's field.",
        flags=(Flag("--mission", "show the table of today's mission"),),
        row_type=ScoreRow,
        columns=(
            *_SCORE,
            Column("Medal", attrgetter("medal"), 90, icon=lambda row: f"medal/{row.medal}"),
            Column("Time", lambda row: minutes(row.milliseconds // 1000), 60, is_number=True),
            Column("Steps", attrgetter("steps"), 60, is_number=True),
            Column("Par", lambda row: row.par if row.walked else "", 60, is_number=True),
        ),
        is_daily=True,
    ),
)
