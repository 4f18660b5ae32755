"""The ladder of ranks."""

import tomllib
from dataclasses import dataclass
from functools import cache

from xtmines.core.resources import DATA

GOD = "god"
_LIEUTENANT = 3


@dataclass(frozen=True)
class Rank:
    """One rung of the ladder, and what its field is like."""

    number: int
    name: str
    #: In the tour. There the figures below belong to each field, and not to the rank.
    battle: str = ""
    bombs: int = 0
    seconds: int = 0
    highest_tier: int = 3
    beyond_tier_one: bool = False

    @property
    def is_officer(self) -> bool:
        """Lieutenant or higher: may use extended automark, and can earn the bonus."""
        return self.number >= _LIEUTENANT


@cache
def read_ranks(file_name: str) -> tuple[Rank, ...]:
    table = tomllib.loads((DATA / "ranks" / file_name).read_text(encoding="utf-8"))
    return tuple(Rank(number, **row) for number, row in enumerate(table["rank"], 1))
