"""Score folders and waiting scores as version 1 wrote them: read whole, and moved over.

Each table had a file of rows and one of records, which the whole group wrote. Where a shared folder
had no files for a table, its rows and records both went into the campaign's file of records.
"""

import os
import stat
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from xtmines.core.errors import Problem, blaming, explained
from xtmines.store.disk.documents import convert, encode, parse_facts
from xtmines.store.disk.files import read_if_present, sync_folder, write_atomically
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.scores.entries import LONGEST_LINE, Entry, Line, Removal, Route, parse_row
from xtmines.store.scores.rows import Row
from xtmines.store.scores.sources import (
    MOVED,
    SUFFIX,
    Found,
    Source,
    authority,
    lines_of,
    ordinary_files,
)

_TABLES = ("campaign", "bots", "daily", "sweep", "tour", "tour-bots", "mission")
_OVERFLOW = "campaign.records"
#: In the order of their entries' age.
FILES = (_OVERFLOW, *(f"{table}.scores" for table in _TABLES))
#: In the order in which they are put away: no row is ever left without its record.
ALL_FILES = (*FILES[1:], *(f"{table}.records" for table in reversed(_TABLES)))
#: Begins the name of the folder that the files are put in once they have been moved over.
KEPT = "version-1."


@dataclass(frozen=True)
class OldSource(Source):
    """A file of rows, read together with the files that hold their records."""

    records: tuple[tuple[Path, os.stat_result], ...]

    @property
    def stamp(self) -> str:
        stamps = (Source(path, status, None, False).stamp for path, status in self.records)
        return super().stamp + "".join(stamps)

    def _lines(self) -> Iterator[Found]:
        is_limited = self.speaks_for is not None
        records: dict[str, tuple[str, Path, int]] = {}
        for path, _ in self.records:
            for offset, facts in _documents(path, is_limited=is_limited):
                if isinstance(facts.get("id"), str) and isinstance(facts.get("record"), str):
                    records.setdefault(facts["id"], (facts["record"], path, offset))
        rows: list[Row] = []
        for offset, facts in _documents(self.path, is_limited=is_limited):
            if "clears" in facts:
                for row in rows:
                    if row.login == facts["clears"]:
                        yield Found(Removal(row.login, row.id), self.path, offset)
                rows = [row for row in rows if row.login != facts["clears"]]
            elif row_read := self._row(facts):
                rows.append(row_read)
                record, *where = records.get(row_read.id, ("", self.path, offset))
                yield Found(Entry(row_read, record), *where)  # type: ignore[arg-type]
            elif self.path.name != _OVERFLOW:
                yield Found(None, self.path, offset)

    def _row(self, facts: dict[str, Any]) -> Row | None:
        with suppress(Problem):
            if self.path.name in (_OVERFLOW, f"{facts.get('table')}.scores"):
                return parse_row(facts)
        return None


def _documents(path: Path, *, is_limited: bool) -> Iterator[tuple[int, dict[str, Any]]]:
    for offset, data in lines_of(path, is_limited=is_limited):
        try:
            yield offset, parse_facts(data, 1)
        except Problem:
            yield offset, {}


def in_released_order(names: Iterable[str]) -> list[str]:
    """What lists all tables keeps version 1's order, and adds later ones at the end."""
    return sorted(names, key=lambda name: _TABLES.index(name) if name in _TABLES else len(_TABLES))


def old_sources(folder: ScoreFolder) -> list[Source]:
    # With a second name, it could be any file that a member can write.
    found = (file for file in ordinary_files(folder.path, "") if not _is_planted(folder, file[1]))
    files = {path.name: (path, status) for path, status in found}
    sources: list[Source] = []
    for path, status in (files[name] for name in FILES if name in files):
        names = dict.fromkeys((f"{path.stem}.records", _OVERFLOW))
        records = tuple(files[name] for name in names if name in files)
        sources.append(OldSource(path, status, *_old_authority(folder, path, status), records))
    return sources


def _is_planted(folder: ScoreFolder, status: os.stat_result) -> bool:
    with explained("read", folder.path):
        return status.st_nlink > 1 and bool(folder.path.stat().st_mode & stat.S_ISVTX)


def _old_authority(
    folder: ScoreFolder, path: Path, status: os.stat_result
) -> tuple[str | None, bool]:
    """One file held everyone's rows. Only in a sticky folder was it one player's."""
    speaks_for, is_owners = authority(folder, path, status)
    with explained("read", folder.path):
        is_sticky = folder.path.stat().st_mode & stat.S_ISVTX
    return (speaks_for, False) if is_sticky and not is_owners else (None, True)


def move_over(folder: ScoreFolder, row_of: Callable[[str], Row | None]) -> int:
    """Gives the number of entries. The caller owns the folder and holds its lock.

    The old files go last, and are kept with any line that could not be read. Killed before that,
    it leaves each entry twice, which counts once.
    """
    sources = old_sources(folder)
    lines: list[Line] = [found.line for source in sources for found in source.read() if found.line]
    lines += _of_wiped_tables(folder, lines, row_of)
    tag = os.urandom(4).hex()
    with explained("move the scores in", folder.path):
        if lines:
            moved = folder.path / f"{MOVED}{tag}{SUFFIX}"
            write_atomically(moved, b"".join(map(encode, lines)))
            moved.chmod(0o644)
        kept = folder.path / f"{KEPT}{tag}"
        for path in (folder.path / name for name in ALL_FILES):
            if os.path.lexists(path) and path.lstat().st_size:
                kept.mkdir(0o700, exist_ok=True)
                path.rename(kept / path.name)
            else:
                path.unlink(missing_ok=True)
    sync_folder(folder.path)
    return sum(isinstance(line, Entry) for line in lines)


def _of_wiped_tables(
    folder: ScoreFolder, lines: Sequence[Line], row_of: Callable[[str], Row | None]
) -> list[Entry]:
    """Where a file of rows is empty, its records give them back.

    A row that is missing among others was removed on purpose, and stays out.
    """
    files = dict(ordinary_files(folder.path, ""))
    known = {line.row.id for line in lines if isinstance(line, Entry)}
    entries = []
    for rows, records in (
        (folder.path / f"{t}.scores", folder.path / f"{t}.records") for t in _TABLES
    ):
        is_wiped = rows in files and not files[rows].st_size and records in files
        if is_wiped and _old_authority(folder, records, files[records])[1]:
            for facts in (facts for _, facts in _documents(records, is_limited=False)):
                record = facts.get("record")
                row = row_of(record) if isinstance(record, str) else None
                if row and row.table == rows.stem and row.id not in known:
                    entries.append(Entry(row, str(record)))
    return entries


def read_waiting(path: Path) -> tuple[Route, Entry] | None:
    """A file of the folder `waiting`, or None if it has gone. Raises `Problem`."""
    data = read_if_present(path, 2 * LONGEST_LINE)
    if data is None:
        return None
    with blaming(path):
        facts = parse_facts(data, 1)
        row = parse_row(facts.get("row"))
        route = convert({**facts, "id": row.id}, Route)
        return route, Entry(row, convert(facts.get("proof"), _Proof).record)


@dataclass
class _Proof:
    """The record of a waiting score."""

    record: str
