"""The rules that decide who stands where."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Protocol, TypeVar

from xtmines.store.scores.catalogue import all_tables
from xtmines.store.scores.definitions import Quota
from xtmines.store.scores.rows import Row


class _HasRow(Protocol):
    """An entry of any form."""

    @property
    def row(self) -> Row: ...


E = TypeVar("E", bound=_HasRow)


def standing(name: str, ranked: Iterable[E], check: Callable[[E], Row | None]) -> list[Row]:
    """The table that the entries of one part make, given best first.

    `check` gives the row to list, or None. It is slow, so only entries that would stand get it.
    """
    table = all_tables()[name]
    if table.is_daily:
        ranked = _first_attempts(list(ranked))
    return list(islice(_listed(ranked, check, table.quota), table.places))


def _first_attempts(ranked: list[E]) -> list[E]:
    firsts: dict[str, str] = {}
    for entry in sorted(ranked, key=lambda entry: entry.row.ended):
        firsts.setdefault(entry.row.login, entry.row.id)
    return [entry for entry in ranked if firsts[entry.row.login] == entry.row.id]


def _listed(
    ranked: Iterable[E], check: Callable[[E], Row | None], quota: Quota | None
) -> Iterator[Row]:
    games = set()
    left = quota.places if quota else 0
    for entry in ranked:
        row = entry.row
        is_limited = quota is not None and quota.applies_to(row)
        if (row.login, row.id) in games or (is_limited and not left):
            continue
        if checked := check(entry):
            games.add((row.login, row.id))
            left -= is_limited
            yield checked
