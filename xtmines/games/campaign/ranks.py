"""The ladder of ranks."""

import tomllib
from dataclasses import dataclass
from functools import cache

from xtmines.errors import Problem
from xtmines.field.grid import Grid
from xtmines.games.setup import RULES_VERSION
from xtmines.logic.orders import CrossingOrder
from xtmines.resources import DATA
from xtmines.text import quoted

FIELD = Grid(40, 25)
GOD = "god"
_LIEUTENANT = 3


@dataclass(frozen=True)
class Rank:
    number: int
    name: str
    bombs: int
    seconds: int
    highest_tier: int
    beyond_tier_one: bool

    @property
    def is_officer(self) -> bool:
        """Lieutenant or higher: may use extended automark, and can earn the bonus."""
        return self.number >= _LIEUTENANT

    def order(self, seed: int, *, wild: bool) -> CrossingOrder:
        return CrossingOrder(
            FIELD, self.bombs, seed, not wild, self.highest_tier, self.beyond_tier_one
        )


@cache
def ranks(rules: int = RULES_VERSION) -> tuple[Rank, ...]:
    table = tomllib.loads((DATA / "ranks" / f"{rules}.toml").read_text(encoding="utf-8"))
    return tuple(Rank(number, **row) for number, row in enumerate(table["rank"], 1))


def rank_named(name: str, rules: int = RULES_VERSION) -> Rank:
    for rank in ranks(rules):
        if rank.name == name.strip().lower():
            return rank
    names = ", ".join(rank.name for rank in ranks(rules))
    raise Problem(f"there is no starting rank {quoted(name)}; choose from {names}")


def ladder() -> list[str]:
    """Every rank's name, from grunt up to god."""
    return [*(rank.name for rank in ranks()), GOD]
