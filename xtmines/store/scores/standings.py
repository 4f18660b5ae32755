"""All that the scores screen shows, read in one go on the worker."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from xtmines.core.errors import Problem
from xtmines.store.days import today
from xtmines.store.disk.folders import ScoreFolder, score_folder
from xtmines.store.records.replays import is_kept
from xtmines.store.records.saves import saved_ids
from xtmines.store.scores.career import C, Section
from xtmines.store.scores.catalogue import SCORING, all_tables
from xtmines.store.scores.joining import games_to_offer
from xtmines.store.scores.rows import Row
from xtmines.store.scores.shared_file import mend
from xtmines.store.scores.tables import Tables, own_folder, with_tables
from xtmines.store.scores.writing import is_for_several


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
    #: By table, one part after another.
    scores: dict[str, list[Row]] = field(default_factory=dict)
    #: By daily table, the last day with an entry.
    latest: dict[str, str] = field(default_factory=dict)
    #: Why the tables could not be read, or "". The career still shows.
    trouble: str = ""
    #: One that could not be read is empty.
    careers: dict[Section[Any], Any] = field(default_factory=dict)
    career_troubles: dict[Section[Any], str] = field(default_factory=dict)
    #: The tables of today in which the player still has their attempt.
    unspent: set[str] = field(default_factory=set)
    #: The tables, and the entries by id, whose fields can still score and so may not be raced.
    secret: set[str] = field(default_factory=set)
    #: Ids, so that a row whose study fails is not tried for ever.
    tried: set[str] = field(default_factory=set)

    def rows(self, table: str) -> list[Row]:
        return self.scores.get(table, [])

    def next_to_study(self, table: str) -> Row | None:
        rows = [] if table in self.secret else self.rows(table)
        return next((row for row in rows if not (row.is_studied or row.id in self.tried)), None)

    def study(self, row: Row) -> None:
        """For the worker: gives a row its slow figures. Raises `Problem`."""
        self.tried.add(row.id)
        whole = with_tables(self.folder, lambda tables: tables.studied(row))
        self.scores[row.table] = [whole if old is row else old for old in self.rows(row.table)]

    def career(self, section: Section[C]) -> C:
        career: C = self.careers[section]
        return career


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
        found.trouble = str(problem)
    for section in (section for scoring in SCORING.values() for section in scoring.careers):
        try:
            found.careers[section] = section.read()
        except Problem as problem:
            found.careers[section], found.career_troubles[section] = section.kind(), str(problem)
    found.secret = {name for name, table in all_tables().items() if table.is_daily}
    with suppress(Problem):  # A saved game that has ended has a replay.
        found.secret |= {saved for saved in saved_ids() if not is_kept(saved)}
    return found


def _read_tables(found: Standings, tables: Tables) -> None:
    found.scores = {name: tables.rows(name, found.day) for name in all_tables()}
    days = (name for name, table in all_tables().items() if table.is_daily)
    found.latest = {name: next(tables.index.parts(tables.folder, name), "") for name in days}
    found.waiting, found.earlier_games = tables.waiting, games_to_offer(tables)
    mend(tables)
