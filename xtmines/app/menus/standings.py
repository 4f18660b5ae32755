"""All that the scores screen shows, read in one go on the worker."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from xtmines.core.errors import Problem
from xtmines.core.rules import MAIN_CAREER
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.rules.editions import EDITIONS
from xtmines.store.days import today
from xtmines.store.disk.folders import ScoreFolder, score_folder
from xtmines.store.records.replays import has_replay
from xtmines.store.records.saves import saved_ids
from xtmines.store.scores.career import Career, read_career
from xtmines.store.scores.joining import games_to_offer
from xtmines.store.scores.rows import (
    CAMPAIGN,
    DAY_TABLES,
    SWEEP,
    TABLES,
    BestTime,
    Row,
    ScoreRow,
)
from xtmines.store.scores.shared_file import mend
from xtmines.store.scores.tables import Tables, own_folder, with_tables
from xtmines.store.scores.writing import is_for_several

CAREER = "career"


def career_page(name: str = MAIN_CAREER) -> str:
    return f"{name} {CAREER}"


@dataclass
class Standings:
    """The tables and the career at one moment."""

    folder: ScoreFolder
    day: str
    #: The folder that new scores go to.
    in_use: ScoreFolder
    is_shared: bool = False
    #: Whether the table in use is another than the player's own.
    has_two_tables: bool = False
    #: The ids of the entries that only this player sees.
    waiting: set[str] = field(default_factory=set)
    #: How many of the player's own could be brought into this table.
    earlier_games: int = 0
    scores: dict[str, list[ScoreRow]] = field(default_factory=dict)
    times: dict[tuple[str, bool], list[BestTime]] = field(default_factory=dict)
    #: By name. One that could not be read is empty.
    careers: dict[str, Career] = field(default_factory=lambda: defaultdict(Career))
    may_play_daily: bool = False
    #: The tables, and the entries by id, whose fields can still score and so may not be raced.
    secret: set[str] = field(default_factory=lambda: set(DAY_TABLES))
    #: Why a table or the career could not be read, by its name. The others still show.
    troubles: dict[str, str] = field(default_factory=dict)

    @property
    def career(self) -> Career:
        """The one that counts the other games too."""
        return self.careers[MAIN_CAREER]

    @property
    def first_table(self) -> str:
        """That of the first edition that has been played here."""
        for edition in EDITIONS:
            career = self.careers[edition.career]
            if self.scores.get(edition.table) or career.highest_rank or career.medals:
                return edition.table
        return CAMPAIGN if self.career.games else EDITIONS[0].table

    def rows(self, table: str) -> Sequence[Row]:
        if table == SWEEP:
            return [time for times in self.times.values() for time in times]
        return self.scores.get(table, [])

    @contextmanager
    def reading(self, part: str) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self.troubles[part] = str(problem)


def _read_tables(found: Standings, tables: Tables) -> None:
    of_editions = (table for edition in EDITIONS for table in (edition.table, edition.bots_table))
    for table in (*of_editions, *DAY_TABLES):
        found.scores[table] = tables.scores(table, found.day)
    found.times = tables.best_times()
    found.waiting, found.earlier_games = tables.waiting, games_to_offer(tables)
    mend(tables)


def read_standings(chosen_folder: Path | None, day: str = "", *, own: bool = False) -> Standings:
    """If `own`, those of the player's own table, whichever other is in use."""
    in_use = score_folder(chosen_folder)
    found = Standings(own_folder() if own else in_use, day or today(), in_use)
    found.is_shared = is_for_several(found.folder)
    with suppress(Problem):
        found.has_two_tables = in_use.path != own_folder().path
    try:
        with_tables(found.folder, partial(_read_tables, found))
    except Problem as problem:
        found.troubles |= dict.fromkeys(TABLES, str(problem))
    for name in {MAIN_CAREER, *(edition.career for edition in EDITIONS)}:
        with found.reading(career_page(name)):
            found.careers[name] = read_career(name)
    with suppress(Problem):
        found.may_play_daily = found.day == today() and not daily.is_spent(found.day)
    for table in DAY_TABLES:
        with suppress(Problem):
            if not daily.why_secret(daily.setup_of(found.day, table)):
                found.secret.remove(table)
    with suppress(Problem):  # A saved game that has ended has a replay.
        found.secret |= {saved for saved in saved_ids() if not has_replay("campaign", saved)}
    return found
