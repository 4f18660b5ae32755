"""The player's running totals. The file's size does not depend on how many games they count.

Each mode has sections of its own. It reads and writes only their keys, and leaves all others.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import msgspec

from xtmines.core.errors import blaming
from xtmines.store.disk.documents import convert, parse_facts, write_document
from xtmines.store.disk.files import read_if_present
from xtmines.store.disk.folders import data_folder
from xtmines.store.disk.journal import MEBIBYTE
from xtmines.store.disk.locks import holding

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


C = TypeVar("C", bound=Career)


@dataclass(frozen=True)
class Section(Generic[C]):
    """One mode's totals, under a key of the file. With no `name`, they are at its top."""

    kind: type[C]
    name: str = ""

    def read(self) -> C:
        """Raises `Problem` if the file is damaged or from a newer game."""
        return self._within(_read())

    @contextmanager
    def changing(self) -> Iterator[C]:
        """Read, change and write back under a lock, so that two windows lose nothing."""
        with holding(_path().with_suffix(".lock")):
            facts = _read()
            career = self._within(facts)
            before = deepcopy(career)
            yield career
            if career != before:
                keys = facts.setdefault(self.name, {}) if self.name else facts
                keys |= msgspec.to_builtins(career)
                write_document(_path(), _RELEASED_KEYS | facts | {"version": _VERSION})

    def _within(self, facts: dict[str, Any]) -> C:
        with blaming(_path()):
            keys = facts.get(self.name, {}) if self.name else facts
            return convert(keys, self.kind)


def _read() -> dict[str, Any]:
    data = read_if_present(_path(), MEBIBYTE)
    with blaming(_path()):
        return {} if data is None else parse_facts(data, _VERSION)


def _path() -> Path:
    return data_folder() / "career.json"
