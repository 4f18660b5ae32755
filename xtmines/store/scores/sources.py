"""The files of a score folder that hold entries, and whose word each of them is.

Anyone who may enter a score can make a file of any name and content. But only its owner can
change it, and in a sticky folder only they and the folder's owner can take it away.
"""

import os
import stat
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from xtmines.core.errors import Problem, explained
from xtmines.core.text import plain
from xtmines.store.disk.accounts import login_of
from xtmines.store.disk.documents import convert, parse_facts
from xtmines.store.disk.files import open_ordinary
from xtmines.store.disk.folders import ScoreFolder, login
from xtmines.store.disk.journal import MEBIBYTE
from xtmines.store.scores.entries import LONGEST_LINE, VERSION, Entry, Removal, Route, parse_line
from xtmines.store.scores.rows import LONGEST_NAME

SUFFIX = ".entries"
#: In a folder that was set up, the one place where members can make files.
PLAYERS = "players"
#: Begins the name of a file of entries from a version 1 folder.
MOVED = "moved."
OPEN_TO_OTHERS = stat.S_IWGRP | stat.S_IWOTH
#: What is read of one player, so that nobody can make everyone's table slow.
FILES_EACH = 4
LARGEST_FILE = 64 * MEBIBYTE
MOST_LINES = 50_000


class Found(NamedTuple):
    """A line of a source, or None for one that cannot be read."""

    line: Entry | Removal | Route | None
    #: Where an entry's record lies.
    path: Path
    offset: int


@dataclass(frozen=True)
class Source:
    """A file of entries."""

    path: Path
    status: os.stat_result
    #: The login of all its entries. None if it is the folder's owner's word on anyone's.
    speaks_for: str | None
    #: Whether it is the folder's owner's, who may remove any entry.
    is_owners: bool

    @property
    def stamp(self) -> str:
        """Differs once the file has changed. Its owner can set the other times, but not ctime."""
        status = self.status
        facts = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        return ascii((*facts, self.speaks_for, self.is_owners))

    def read(self) -> Iterator[Found]:
        """Each line that is not blank, with the logins that count. Raises `Problem`."""
        for found in self._lines():
            yield found._replace(line=self._vouched(found.line))

    def _lines(self) -> Iterator[Found]:
        for offset, data in lines_of(self.path, is_limited=self.speaks_for is not None):
            try:
                yield Found(parse_line(data), self.path, offset)
            except Problem:
                yield Found(None, self.path, offset)

    def _vouched(self, line: Entry | Removal | Route | None) -> Entry | Removal | Route | None:
        login = self.speaks_for
        if login is None or isinstance(line, Route | None):
            return line
        if isinstance(line, Removal):
            return line if self.is_owners else replace(line, login=login)
        return replace(line, row=replace(line.row, login=login))


def lines_of(path: Path, *, is_limited: bool) -> Iterator[tuple[int, bytes]]:
    """Each line that is not blank, with its offset."""
    return (piece for piece in pieces_of(path, is_limited=is_limited) if piece[1].strip())


def pieces_of(path: Path, *, is_limited: bool) -> Iterator[tuple[int, bytes]]:
    """A line that is longer than any entry comes in several pieces."""
    with explained("read", path), open(path, "rb", opener=open_ordinary) as file:
        offset = count = 0
        while data := file.readline(LONGEST_LINE):
            yield offset, data
            offset, count = offset + len(data), count + 1
            if is_limited and (offset >= LARGEST_FILE or count >= MOST_LINES):
                return


def sources_in(folder: ScoreFolder) -> list[Source]:
    """Raises `Problem` if the folder itself cannot be read."""
    sources = []
    seen: Counter[str | None] = Counter()
    for place in (folder.path, folder.path / PLAYERS)[: 1 + folder.is_shared]:
        for path, status in ordinary_files(place, SUFFIX):
            source = Source(path, status, *authority(folder, path, status))
            # A member can link to any file that they can write, such as the lock.
            if status.st_mode & OPEN_TO_OTHERS and _is_among_players(folder, path):
                continue
            seen[source.speaks_for] += 1
            if source.speaks_for is None or seen[source.speaks_for] <= FILES_EACH:
                sources.append(source)
    return sources


def authority(folder: ScoreFolder, path: Path, status: os.stat_result) -> tuple[str | None, bool]:
    """A file's `speaks_for` and `is_owners`."""
    with explained("read", folder.path):
        top = folder.path.stat()
    is_owners = status.st_uid in (top.st_uid, 0)
    if is_owners and (not _is_among_players(folder, path) or path.name.startswith(MOVED)):
        return None, True
    return plain(login_of(status.st_uid), LONGEST_NAME), is_owners


def _is_among_players(folder: ScoreFolder, path: Path) -> bool:
    with explained("read", folder.path):
        return path.parent != folder.path or bool(folder.path.stat().st_mode & stat.S_ISVTX)


def own_login() -> str:
    """As a row has it."""
    return plain(login(), LONGEST_NAME)


def ordinary_files(place: Path, suffix: str) -> Iterator[tuple[Path, os.stat_result]]:
    """By name. Links, pipes and folders are passed over, and a missing place holds nothing."""
    with explained("read", place), suppress(FileNotFoundError):
        for name in sorted(os.listdir(place)):  # noqa: PTH208  # Sorting paths is slow.
            if name.endswith(suffix):
                with suppress(FileNotFoundError):
                    status = (place / name).lstat()
                    if stat.S_ISREG(status.st_mode):
                        yield place / name, status


def record_at(path: Path, offset: int) -> str:
    """The packed record in the line that begins there, or "" if there is none."""
    with suppress(Problem, OSError), open(path, "rb", opener=open_ordinary) as file:
        file.seek(offset)
        return convert(parse_facts(file.readline(LONGEST_LINE), VERSION).get("record"), str)
    return ""
