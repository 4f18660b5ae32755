"""The tables as players see them. Reading takes no lock."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import TypeVar

from xtmines.core.errors import Problem
from xtmines.core.record import Record
from xtmines.store.days import today
from xtmines.store.disk.folders import ScoreFolder, data_folder
from xtmines.store.records.validation import validated_record
from xtmines.store.scores.catalogue import all_tables
from xtmines.store.scores.entries import unpack
from xtmines.store.scores.index import Index, Stored, all_sources, with_index
from xtmines.store.scores.ranking import standing
from xtmines.store.scores.rows import Row
from xtmines.store.scores.sources import own_login
from xtmines.store.scores.writing import is_outsider, read_mark

T = TypeVar("T")

#: Seconds of processor time that one player's false entries may cost a reader of one table.
_PATIENCE = 3.0
#: What the quickest false entry counts as.
_LEAST_COST = 0.02


class Tables:
    """The tables of one folder, at one moment, with the player's own entries that wait for it."""

    def __init__(self, index: Index, folder: ScoreFolder, own: ScoreFolder | None) -> None:
        self.index = index
        self.folder = folder
        #: None for a player with no home.
        self.own = own
        if folder.is_shared:
            read_mark(folder.path)
        index.refresh(folder)
        self.removed = index.removals(folder)
        #: The ids of the entries that only this player sees in these tables.
        self.waiting: set[str] = set()
        if own and own.path != folder.path:
            with suppress(Problem):  # A home that cannot be read hides no shared table.
                index.refresh(own)
                self.waiting = self._waiting(own)

    def _waiting(self, own: ScoreFolder) -> set[str]:
        routes = self.index.routes(own)
        place = self.folder.place
        bound = [route for route in routes.values() if route.folder == place]
        ids = {route.id for route in bound if not route.has_arrived}
        if is_outsider(self.folder):
            ids |= self.index.ids(own) - routes.keys()
        removed = {game_id for _, game_id in self.index.removals(own)}
        return ids - removed - self.entered()

    def entered(self) -> set[str]:
        """The ids of the player's entries in this folder, removed ones too."""
        return self.index.ids(self.folder, own_login())

    def standing(self, table: str, part: str = "", *, with_waiting: bool = True) -> list[Row]:
        """Best first. Each entry is checked the first time that it would stand."""
        wasted: defaultdict[str, float] = defaultdict(float)

        def check(stored: Stored) -> Row | None:
            verdict = self.index.verdict(stored)
            if verdict is None and wasted[stored.row.login] < _PATIENCE:
                # It loads the dealer and the solver, which a checked table does not need.
                from xtmines.store.scores.checking import judge

                with suppress(Problem):
                    verdict = judge(stored.entry())
                    self.index.note(stored, verdict)
            if verdict and not verdict.fault:
                return verdict.row
            wasted[stored.row.login] += max(_LEAST_COST, verdict.seconds if verdict else 0)
            return None

        ranked: Iterable[Stored] = self.ranked(table, part)
        if with_waiting and self.own and self.waiting:
            own = (s for s in self.index.ranked(self.own, table, part) if s.row.id in self.waiting)
            ranked = heapq.merge(ranked, own, key=lambda s: (s.row.order, s.row.ended))
        return standing(table, ranked, check)

    def ranked(self, table: str, part: str) -> Iterator[Stored]:
        entries = self.index.ranked(self.folder, table, part)
        return (each for each in entries if (each.row.login, each.row.id) not in self.removed)

    def rows(self, name: str, day: str | None = None) -> list[Row]:
        """One part after another. A daily table is today's, or that of `day`."""
        table = all_tables()[name]
        parts = [day or today()] if table.is_daily else table.parts
        return [row for part in parts for row in self.standing(name, part)]

    def studied(self, row: Row) -> Row:
        """A row that stands, with its slow figures. They are worked out once, if they can be."""
        if row.is_studied:
            return row
        from xtmines.store.scores.checking import studied

        for folder in filter(None, (self.folder, self.own)):
            for stored in self.index.find(folder, row.id):
                verdict = self.index.verdict(stored)
                if verdict and not verdict.fault and verdict.row.login == row.login:
                    with suppress(Problem):
                        if not verdict.row.is_studied:
                            whole = studied(verdict.row, stored.entry().record)
                            verdict = verdict._replace(row=whole)
                            self.index.note(stored, verdict)
                        return verdict.row
        return row

    def record_text(self, row: Row) -> bytes:
        """Of a row that stands. Raises `Problem`."""
        for folder in filter(None, (self.folder, self.own)):
            for stored in self.index.find(folder, row.id):
                verdict = self.index.verdict(stored)
                if stored.row.login == row.login and not (verdict and verdict.fault):
                    return unpack(stored.entry().record)
        raise Problem(f"the game's record is missing from {self.folder.path}")


def own_folder() -> ScoreFolder:
    """Holds every game of this player's that has a row, whichever other table it is in."""
    return ScoreFolder.at(data_folder())


def with_tables(folder: ScoreFolder, work: Callable[[Tables], T]) -> T:
    """`work` may be begun twice. Raises `Problem` if the folder cannot be read."""
    own, has_entries = None, bool(all_sources(folder))
    with suppress(Problem):
        own = own_folder()
        has_entries = has_entries or bool(all_sources(own))
    # Where there is nothing to remember, looking leaves no file behind.
    return with_index(lambda index: work(Tables(index, folder, own)), is_kept=has_entries)


def read_table(folder: ScoreFolder, name: str, day: str | None = None) -> list[Row]:
    return with_tables(folder, lambda tables: tables.rows(name, day))


def record_of(folder: ScoreFolder, row: Row) -> Record:
    text = with_tables(folder, lambda tables: tables.record_text(row))
    try:
        return validated_record(text)
    except Problem as problem:
        raise Problem(f"cannot use the game's record in {folder.path}: {problem}") from None


def row_of_record(record: str) -> Row | None:
    """For a packed record whose row was lost."""
    from xtmines.store.scores.checking import earned_row

    return earned_row(record)


def has_tables(folder: ScoreFolder) -> bool:
    """Whether it is a score folder at all: set up, or with a score in it."""
    return folder.is_shared or bool(all_sources(folder))
