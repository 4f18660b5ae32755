"""The file that says which match was each day's first, and the one that version 1 had beside it."""

import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import ClassVar

from xtmines.core.errors import Problem
from xtmines.modes.campaign.files.tables import DAILY, MISSION
from xtmines.store.disk.documents import encode, parse
from xtmines.store.disk.files import remove, write_atomically
from xtmines.store.disk.folders import data_folder
from xtmines.store.disk.journal import Journal
from xtmines.store.disk.locks import holding


@dataclass(frozen=True)
class Attempt:
    """Says which match was a day's first."""

    VERSION: ClassVar[int] = 2

    day: str
    id: str
    is_finished: bool = False
    #: Version 1 had none, and kept missions in a file apart.
    table: str = DAILY
    #: The player's time of day and zone. Without it, `day` is the day in UTC.
    clock: str = field(default="", compare=False)


def all_attempts(table: str, mentioning: str = "") -> list[Attempt]:
    """In the order in which they were noted. Raises `Problem`."""
    # The file apart is read first, since another window may be folding it in.
    apart = list(_apart().read(Attempt, mentioning)) if table == MISSION else []
    noted = [attempt for attempt in _journal().read(Attempt, mentioning) if attempt.table == table]
    return noted + [replace(attempt, table=MISSION) for attempt in apart]


@contextmanager
def changing_attempts(table: str) -> Iterator[Journal]:
    """Keeps other windows out. Raises `Problem`."""
    journal = _journal()
    with holding(journal.path.with_suffix(".lock")):
        if table == MISSION and os.path.lexists(_apart().path):
            _fold_in(journal, _apart())
        yield journal


def replace_attempts(table: str, old: Collection[Attempt], new: Iterable[Attempt]) -> None:
    """In one write, so that no day is open in between. Raises `Problem`."""

    def stays(line: bytes) -> bool:
        with suppress(Problem):
            return parse(Attempt, line) not in old
        return True

    with changing_attempts(table) as journal:
        kept = (line.rstrip() + b"\n" for line in journal.lines() if stays(line))
        write_atomically(journal.path, b"".join([*kept, *map(encode, new)]))


def _fold_in(journal: Journal, apart: Journal) -> None:
    """Done again after a kill, it adds nothing twice."""
    lock = apart.path.with_suffix(".lock")
    with holding(lock):
        lines = [*journal.lines(), *map(_as_a_missions, apart.lines())]
        whole = dict.fromkeys(line.rstrip() + b"\n" for line in lines)
        write_atomically(journal.path, b"".join(whole))
        remove(apart.path)
    with suppress(Problem):
        remove(lock)


def _as_a_missions(line: bytes) -> bytes:
    """One that cannot be read is kept as it is."""
    with suppress(Problem):
        return encode(replace(parse(Attempt, line), table=MISSION))
    return line


def _journal() -> Journal:
    return Journal(data_folder() / "attempts.jsonl")


def _apart() -> Journal:
    return Journal(data_folder() / "mission-attempts.jsonl")
