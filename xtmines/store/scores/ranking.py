"""The rules that decide who stands where."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Protocol, TypeVar

from xtmines.store.scores.rows import (
    ANGEL_PLACES,
    DAY_TABLES,
    PLACES,
    SWEEP,
    TIME_PLACES,
    Row,
    ScoreRow,
)


class _HasRow(Protocol):
    """An entry of any form."""

    @property
    def row(self) -> Row: ...


E = TypeVar("E", bound=_HasRow)


def standing(table: str, ranked: Iterable[E], check: Callable[[E], Row | None]) -> list[Row]:
    """The table that the entries of one part make, given best first.

    `check` gives the row to list, or None. It is slow, so only entries that would stand get it.
    """
    if table in DAY_TABLES:
        ranked = _first_attempts(list(ranked))
    return list(islice(_listed(ranked, check), TIME_PLACES if table == SWEEP else PLACES))


def _first_attempts(ranked: list[E]) -> list[E]:
    firsts: dict[str, str] = {}
    for entry in sorted(ranked, key=lambda entry: entry.row.ended):
        firsts.setdefault(entry.row.login, entry.row.id)
    return [entry for entry in ranked if firsts[entry.row.login] == entry.row.id]


def _listed(ranked: Iterable[E], check: Callable[[E], Row | None]) -> Iterator[Row]:
    games = set()
    angels = 0
    for entry in ranked:
        row = entry.row
        # Nobody chose a day's rank.
        is_angel = isinstance(row, ScoreRow) and row.start_rank == "angel" and not row.day
        if (row.login, row.id) in games or (is_angel and angels == ANGEL_PLACES):
            continue
        if checked := check(entry):
            games.add((row.login, row.id))
            angels += is_angel
            yield checked
