"""Rules as a value. A record names its game's version, and is always played under that one."""

from dataclasses import dataclass
from typing import TypeVar

from xtmines.core.terrain import Terrain


@dataclass(frozen=True, kw_only=True)
class Rules:
    """One version of one game's rules. Each game adds its own figures and hooks.

    A released version never changes. Whatever would make an old list of moves end differently is
    a new version, which goes into the game's `RULEBOOK` beside the old.
    """

    game: str
    version: int
    #: The version of the dealer that new games get. A recorded game keeps the one that it names.
    dealer: int = 1
    #: The kinds of ground that its fields may have, and with them a par and a clock of their own.
    #: None if they have only bombs.
    ground: type[Terrain] | None = None


R = TypeVar("R", bound=Rules)


def by_version(*versions: R) -> dict[int, R]:
    return {rules.version: rules for rules in versions}
