"""Checking that every entry follows from its seed and its moves."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from xtmines.core.errors import Problem
from xtmines.core.text import counted
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.scores.catalogue import all_tables
from xtmines.store.scores.checking import judge
from xtmines.store.scores.index import Stored
from xtmines.store.scores.ranking import standing
from xtmines.store.scores.rows import Row
from xtmines.store.scores.tables import Tables, with_tables
from xtmines.store.scores.version_1 import in_released_order


class RowCheck(NamedTuple):
    """The verdict on one entry."""

    entry: Row
    #: Why the entry does not follow, or "" if it does.
    fault: str


def verify(
    folder: ScoreFolder,
    names: Sequence[str] = (),
    on_progress: Callable[[int], None] = lambda number: None,
) -> list[RowCheck]:
    """A verdict on each entry that stands in these tables, of any day, or would if it were true.

    With no `names`, it is all tables.
    """

    def check_all(tables: Tables) -> list[RowCheck]:
        checks: list[RowCheck] = []

        def check(stored: Stored) -> Row | None:
            on_progress(len(checks) + 1)
            try:
                fault = judge(stored.entry(), deals_again=True).fault
            except Problem as problem:
                fault = str(problem)
            checks.append(RowCheck(stored.row, fault))
            return None if fault else stored.row

        for name in names or in_released_order(all_tables()):
            for part in reversed(list(tables.index.parts(folder, name))):
                standing(name, tables.ranked(name, part), check)
        return checks

    return with_tables(folder, check_all)


def passed_over(folder: ScoreFolder) -> Iterator[str]:
    """A sentence on each file with lines that cannot be read, and so get no verdict."""
    for path, lines, trouble in with_tables(folder, lambda tables: tables.index.damage(folder)):
        yield trouble or f"passed over {counted(lines, 'unreadable line')} of {path}"
