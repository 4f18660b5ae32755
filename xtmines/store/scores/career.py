"""The player's running totals. The file's size does not depend on how many games they count.

Each mode has sections of its own. It reads and writes only their keys, and leaves all others.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Generic, Self, TypeVar

import msgspec

from xtmines.core.errors import blaming
from xtmines.store.disk.documents import convert, parse_facts, write_document
from xtmines.store.disk.files import read_if_present
from xtmines.store.disk.folders import data_folder
from xtmines.store.disk.journal import MEBIBYTE
from xtmines.store.disk.locks import holding

T = TypeVar("T")

_VERSION = 2
#: Version 1 always had these at the top, so a script may count on them.
_RELEASED_KEYS = {
    "games": 0,
    "best_score": 0,
    "highest_rank": "",
    "crossings": 0,
    "deaths": {},
    "best_times": {},
    "medals": {},
    "sweep": {},
    "duel_wins": 0,
    "duel_losses": 0,
    "counted": [],
}


#: Makes one count of two: their sum, or the larger where they count the same games.
Total = Callable[[int, int], int]


@dataclass(kw_only=True)
class Career:
    """What every section has. A mode adds its totals, and each needs only a default."""

    #: Of its panel on the Career page, if it has `counts`.
    HEADING: ClassVar[str] = ""

    #: The ids of the counted games that could be submitted again.
    counted: list[str] = field(default_factory=list)

    def counts(self) -> list[tuple[str, int]]:
        """The lines of that panel."""
        return []

    def absorb(self, other: Self, total: Total) -> None:
        """Take in another career: the better of each best, and the `total` of each count."""


C = TypeVar("C", bound=Career)


@dataclass(frozen=True)
class Section(Generic[C]):
    """One mode's totals, under a key of the file. With no `name`, they are at its top."""

    kind: type[C]
    name: str = ""

    def read(self) -> C:
        """Raises `Problem` if the file is damaged or from a newer game."""
        return self.within(_read())

    @contextmanager
    def changing(self) -> Iterator[C]:
        """Read, change and write back under a lock, so that two windows lose nothing."""
        with changing_together([self]) as careers:
            yield careers[self]

    def fold_in(self) -> None:
        """Move in what an earlier release kept elsewhere."""

    def within(self, facts: dict[str, Any]) -> C:
        with blaming(career_path()):
            keys = facts.get(self.name, {}) if self.name else facts
            return convert(keys, self.kind)


@contextmanager
def changing_together(sections: Sequence[Section[C]]) -> Iterator[dict[Section[C], C]]:
    """As `Section.changing`, with one write for them all."""
    for section in sections:
        section.fold_in()
    with rewriting(sections) as careers:
        yield careers


@contextmanager
def rewriting(sections: Sequence[Section[C]]) -> Iterator[dict[Section[C], C]]:
    """The sections as this file alone has them."""
    with holding(career_path().with_suffix(".lock")):
        facts = _read()
        careers = {section: section.within(facts) for section in sections}
        before = {section: deepcopy(career) for section, career in careers.items()}
        yield careers
        if changed := [section for section in sections if careers[section] != before[section]]:
            for section in changed:
                keys = facts.setdefault(section.name, {}) if section.name else facts
                keys |= msgspec.to_builtins(careers[section])
            write_document(career_path(), _RELEASED_KEYS | facts | {"version": _VERSION})


def by_key(one: dict[str, T], other: dict[str, T], pick: Callable[[T, T], T]) -> dict[str, T]:
    """Both together, with `pick` choosing where they share a key."""
    return one | other | {key: pick(one[key], other[key]) for key in one if key in other}


def _read() -> dict[str, Any]:
    data = read_if_present(career_path(), MEBIBYTE)
    with blaming(career_path()):
        return {} if data is None else parse_facts(data, _VERSION)


def career_path() -> Path:
    return data_folder() / "career.json"
