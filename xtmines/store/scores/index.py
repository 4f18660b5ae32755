"""What this player has read of the score folders, and which entries they have checked.

It is only a cache, in SQLite: a file is read again once it has changed, and an entry is checked
once. Deleting it loses nothing.
"""

import hashlib
import os
import sqlite3
import zlib
from collections.abc import Callable, Container, Iterator
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from xtmines import __version__
from xtmines.core.errors import Problem
from xtmines.store.disk.folders import ScoreFolder, state_folder
from xtmines.store.disk.privacy import make_folder
from xtmines.store.scores.catalogue import all_tables
from xtmines.store.scores.entries import Entry, Removal, Route
from xtmines.store.scores.rows import Row
from xtmines.store.scores.sources import Source, record_at, sources_in
from xtmines.store.scores.version_1 import old_sources

T = TypeVar("T")

_TABLES = {
    "sources": "(source INTEGER PRIMARY KEY, folder, path, stamp, unreadable, trouble)",
    "entries": "(source, folder, tab, part, rank, ended, id, login, row, path, offset, digest)",
    "removals": "(source, folder, login, id)",
    "routes": "(source, folder, id, bound_for, is_shared, has_arrived, number)",
    "verdicts": "(digest PRIMARY KEY, fault, seconds, row)",
}
_INDEXES = (
    "ranked ON entries (folder, tab, part, rank, ended)",
    "named ON entries (folder, id)",
    "owned ON entries (folder, login, id)",
    "read ON entries (source)",
)
_STORED = "SELECT tab, row, path, offset, digest FROM entries WHERE folder = ?"
_FIRST_PAGE = 64


class Stored(NamedTuple):
    """An entry, and where its record lies."""

    row: Row
    path: Path
    offset: int
    #: Of the row and the record together.
    digest: bytes

    def entry(self) -> Entry:
        """Raises `Problem` if its file has changed since it was read."""
        entry = Entry(self.row, record_at(self.path, self.offset))
        if digest_of(entry) != self.digest:
            raise Problem(f"{self.path} has just changed")
        return entry


class Verdict(NamedTuple):
    """What checking an entry found."""

    #: Why its moves do not earn its row, or "" if they do.
    fault: str
    #: Of processor time.
    seconds: float
    #: With all that the record tells.
    row: Row


class Index:
    """One connection to the cache. Ask about a folder only after `refresh`."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._sql = database.execute
        self._database = database
        self._sql("PRAGMA synchronous = OFF")
        # Another release may judge an entry otherwise, or have other tables, so it starts afresh.
        rows = {name: table.row_type.__struct_fields__ for name, table in all_tables().items()}
        schema = zlib.crc32(ascii((__version__, _TABLES, _INDEXES, rows)).encode()) >> 1
        if self._sql("PRAGMA user_version").fetchone() != (schema,):
            with database:
                self._sql("BEGIN IMMEDIATE")
                for table, columns in _TABLES.items():
                    self._sql(f"DROP TABLE IF EXISTS {table}")
                    self._sql(f"CREATE TABLE {table} {columns}")
                for index in _INDEXES:
                    self._sql(f"CREATE INDEX {index}")
                self._sql(f"PRAGMA user_version = {schema}")

    def refresh(self, folder: ScoreFolder) -> None:
        """Raises `Problem` if the folder cannot be read."""
        sources = {os.fsencode(s.path): s for s in all_sources(folder)}
        query = "SELECT path, stamp FROM sources WHERE folder = ?"
        stamps = dict(self._sql(query, [_key(folder)]).fetchall())
        for path in {**stamps, **sources}:
            source = sources.get(path)
            if source is None or source.stamp != stamps.get(path):
                with self._database:
                    self._sql("BEGIN IMMEDIATE")
                    self._forget(folder, path)
                    if source:
                        self._read(folder, source)

    def _forget(self, folder: ScoreFolder, path: bytes) -> None:
        query = "SELECT source FROM sources WHERE folder = ? AND path = ?"
        for source in self._sql(query, (_key(folder), path)).fetchall():
            for table in ("sources", "entries", "removals", "routes"):
                self._sql(f"DELETE FROM {table} WHERE source = ?", source)

    def _read(self, folder: ScoreFolder, source: Source) -> None:
        facts = (_key(folder), os.fsencode(source.path), source.stamp)
        number = self._sql("INSERT INTO sources VALUES (NULL, ?, ?, ?, 0, '')", facts).lastrowid

        def add(table: str, *values: object) -> None:
            marks = ", ?" * len(values)
            self._sql(f"INSERT INTO {table} VALUES (?, ?{marks})", (number, facts[0], *values))

        unreadable, trouble, stamp = 0, "", source.stamp
        try:
            for line, path, offset in source.read():
                if isinstance(line, Entry):
                    row, where = line.row, (os.fsencode(path), offset, digest_of(line))
                    keys = (row.table, row.part, row.order, row.ended, row.id, row.login)
                    add("entries", *keys, msgspec.json.encode(row), *where)
                elif isinstance(line, Removal) and (line.login + line.id).isprintable():
                    add("removals", line.login, line.id)
                elif isinstance(line, Route) and (bound_for := _bound_for(line)):
                    add("routes", line.id, bound_for, line.is_shared, line.has_arrived, line.number)
                else:
                    unreadable += 1
        except Problem as problem:
            trouble, stamp = str(problem), ""
        query = "UPDATE sources SET unreadable = ?, trouble = ?, stamp = ? WHERE source = ?"
        self._sql(query, (unreadable, os.fsencode(trouble), stamp, number))

    def ranked(self, folder: ScoreFolder, table: str, part: str) -> Iterator[Stored]:
        """Best first, and of equals the earlier. Removed entries are among them."""
        query = f"{_STORED} AND tab = ? AND part = ? ORDER BY rank, ended, rowid LIMIT ? OFFSET ?"
        size, skipped = _FIRST_PAGE, 0
        # In pages, so that no other window is locked out while an entry is being checked.
        while page := self._sql(query, (_key(folder), table, part, size, skipped)).fetchall():
            yield from map(_stored, page)
            size, skipped = 4 * size, skipped + size

    def parts(self, folder: ScoreFolder, table: str) -> Iterator[str]:
        """From the last to the first."""
        query = "SELECT max(part) FROM entries WHERE folder = ? AND tab = ? AND part < ?"
        part = "\U0010ffff"
        while (part := self._sql(query, (_key(folder), table, part)).fetchone()[0]) is not None:
            yield part

    def find(self, folder: ScoreFolder, game_id: str) -> list[Stored]:
        found = self._sql(f"{_STORED} AND id = ? ORDER BY rowid", (_key(folder), game_id))
        return list(map(_stored, found.fetchall()))

    def ids(self, folder: ScoreFolder, login: str | None = None, table: str = "%") -> set[str]:
        query = "SELECT id FROM entries WHERE folder = ? AND tab LIKE ?"
        values = [_key(folder), table]
        if login is not None:
            query, values = f"{query} AND login = ?", [*values, login]
        return {game_id for (game_id,) in self._sql(query, values)}

    def removals(self, folder: ScoreFolder) -> set[tuple[str, str]]:
        """By login and id."""
        return set(self._sql("SELECT login, id FROM removals WHERE folder = ?", [_key(folder)]))

    def routes(self, folder: ScoreFolder) -> dict[str, Route]:
        """The one that holds for each game, with its folder's links resolved."""
        columns = "id, bound_for, is_shared, has_arrived, number"
        query = f"SELECT {columns} FROM routes WHERE folder = ? ORDER BY number, has_arrived, rowid"
        place = cache(lambda path: os.path.realpath(os.fsdecode(path)))
        return {
            game_id: Route(game_id, place(path), bool(is_shared), bool(has_arrived), number)
            for game_id, path, is_shared, has_arrived, number in self._sql(query, [_key(folder)])
        }

    def digests(self, folder: ScoreFolder, login: str) -> set[bytes]:
        query = "SELECT digest FROM entries WHERE folder = ? AND login = ?"
        return {digest for (digest,) in self._sql(query, (_key(folder), login))}

    def all_of(self, folder: ScoreFolder, ids: Container[str]) -> list[Stored]:
        """The first entry with each of these ids, oldest first."""
        query = _STORED.replace("SELECT", "SELECT id,") + " ORDER BY ended, rowid"
        found: dict[str, Any] = {}
        for game_id, *values in self._sql(query, [_key(folder)]):
            if game_id in ids:
                found.setdefault(game_id, values)
        return list(map(_stored, found.values()))

    def damage(self, folder: ScoreFolder) -> list[tuple[Path, int, str]]:
        """Each file with its number of unreadable lines, and why it could not be read at all."""
        query = "SELECT path, unreadable, trouble FROM sources WHERE folder = ? ORDER BY path"
        return [
            (Path(os.fsdecode(path)), lines, os.fsdecode(trouble))
            for path, lines, trouble in self._sql(query, [_key(folder)])
            if lines or trouble
        ]

    def verdict(self, stored: Stored) -> Verdict | None:
        query = "SELECT fault, seconds, row FROM verdicts WHERE digest = ?"
        for fault, seconds, row in self._sql(query, [stored.digest]).fetchall():
            return Verdict(fault, seconds, _row(stored.row.table, row))
        return None

    def note(self, stored: Stored, verdict: Verdict) -> None:
        values = (stored.digest, verdict.fault, verdict.seconds, msgspec.json.encode(verdict.row))
        self._sql("INSERT OR REPLACE INTO verdicts VALUES (?, ?, ?, ?)", values)


def all_sources(folder: ScoreFolder) -> list[Source]:
    return [*old_sources(folder), *sources_in(folder)]


def with_index(work: Callable[[Index], T], *, is_kept: bool = True) -> T:
    """`work` may be begun twice: where the disk will not hold the cache, memory does."""
    if is_kept and (path := _path()):
        try:
            return _run(work, path)
        except sqlite3.OperationalError:
            pass
        except sqlite3.DatabaseError:
            with suppress(OSError):
                path.unlink()
    return _run(work, ":memory:")


def _run(work: Callable[[Index], T], path: Path | str) -> T:
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return work(Index(database))


def _path() -> Path | None:
    with suppress(Problem, OSError):
        make_folder(state_folder())
        return state_folder() / "checked.sqlite"
    return None


def _key(folder: ScoreFolder) -> bytes:
    return os.fsencode(folder.path)


def _bound_for(route: Route) -> bytes:
    """Nothing, for a route that leads to no folder."""
    with suppress(UnicodeError):
        if Path(route.folder).is_absolute() and "\0" not in route.folder and route.id.isprintable():
            return os.fsencode(route.folder)
    return b""


def digest_of(entry: Entry) -> bytes:
    record = entry.record.encode(errors="replace")
    return hashlib.sha256(msgspec.json.encode(entry.row) + record).digest()


def _row(table: str, data: bytes) -> Row:
    return msgspec.json.decode(data, type=all_tables()[table].row_type)


def _stored(values: tuple[str, bytes, bytes, int, bytes]) -> Stored:
    table, row, path, offset, digest = values
    return Stored(_row(table, row), Path(os.fsdecode(path)), offset, digest)
