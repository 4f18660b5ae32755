"""The one file that all players of a folder write: the tables as they stand, for other programs.

No table is read from it, so whatever is done to it loses nothing. Whoever finds it wrong mends it.
"""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import ClassVar

from msgspec import Struct

from xtmines.core.errors import Problem
from xtmines.store.disk.documents import encode
from xtmines.store.disk.files import open_ordinary
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.disk.locks import take
from xtmines.store.scores.catalogue import all_tables
from xtmines.store.scores.entries import VERSION
from xtmines.store.scores.sources import OPEN_TO_OTHERS, sources_in
from xtmines.store.scores.tables import Tables
from xtmines.store.scores.version_1 import in_released_order
from xtmines.store.scores.writing import is_old

NAME = "all.scores"
LOCK_NAME = "scores.lock"
#: Seconds. Whoever holds the lock is doing the same work, or else will not let go.
_PATIENCE = 0.2
#: How many days are tried for one with a true entry.
_DAYS_TRIED = 3


class Place(Struct):
    """A line of the file."""

    VERSION: ClassVar[int] = VERSION
    place: int
    row: dict[str, object]


def mend(tables: Tables) -> bool:
    """Whether the file was wrong and has been put right. One who may not write it leaves it."""
    folder, path = tables.folder, tables.folder.path / NAME
    with suppress(Problem, OSError):
        if is_old(folder) or not (os.path.lexists(path) or sources_in(folder)):
            return False
        if not folder.is_shared:
            _provide(folder, path)
        with open(path, "r+b", opener=open_ordinary) as file:
            text = b"".join(map(encode, _places(tables)))
            status = os.fstat(file.fileno())
            # A member could give this name to a file that only the player can write.
            is_planted = status.st_nlink > 1 and not status.st_mode & OPEN_TO_OTHERS
            if is_planted or file.read(len(text) + 1) == text:
                return False
            with _locked(folder):
                file.seek(0)
                file.write(text)
                file.truncate()
        return True
    return False


@contextmanager
def _locked(folder: ScoreFolder) -> Iterator[None]:
    # filelock takes no other player's lock in a sticky folder. Two who write there at once write
    # the same, or leave a mixture for the next to mend.
    if folder.path.stat().st_mode & stat.S_ISVTX:
        yield
        return
    if not folder.is_shared:
        _provide(folder, folder.path / LOCK_NAME)
    lock = take(folder.path / LOCK_NAME, _PATIENCE)
    try:
        yield
    finally:
        lock.release()


def _provide(folder: ScoreFolder, path: Path) -> None:
    """In a folder that was not set up, whoever can write the folder can write the file."""
    with suppress(FileExistsError):
        path.touch(exist_ok=False)
        path.chmod(stat.S_IMODE(folder.path.stat().st_mode) & 0o666)


def _places(tables: Tables) -> Iterator[Place]:
    for table in in_released_order(all_tables()):
        parts = all_tables()[table].parts
        if all_tables()[table].is_daily:
            days = islice(tables.index.parts(tables.folder, table), _DAYS_TRIED)
            played = (day for day in days if tables.standing(table, day, with_waiting=False))
            parts = tuple(islice(played, 1))
        for part in parts:
            for place, row in enumerate(tables.standing(table, part, with_waiting=False), 1):
                yield Place(place, row.summary)
