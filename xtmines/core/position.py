"""What a player knows for certain: the visible half of a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from xtmines.core.grid import Grid, Square
from xtmines.core.kinds import Sighted


@dataclass(frozen=True)
class Position:
    """The facts that deduction starts from."""

    grid: Grid
    #: The squares that show a count of their eight neighbours, each with it as it is now.
    counts: Mapping[Square, int]
    #: How many bombs the field holds now, `known_bombs` included; None if it may not be used.
    total: int | None = None
    #: Squares with no bomb that are not among `counts`: the flag, solid ground, entered fog.
    known_clear: frozenset[Square] = frozenset()
    #: Those in plain sight, and the flags of a position file. Marks made in a game never go here.
    known_bombs: frozenset[Square] = frozenset()
    #: The counts with a sight of their own, as they are now. Each is known clear, or is
    #: `Raised` over a square that is.
    sighted: Mapping[Square, Sighted] = field(default_factory=dict)
    #: Where a bomb went off that would chain, so that none is left directly beside it. Each has a
    #: count or is known clear. The crater of a grenade that missed is not among them.
    exploded: frozenset[Square] = frozenset()

    def count_on(self, number: Square) -> int:
        return self.counts[number] if number in self.counts else self.sighted[number].bombs

    def sight_of(self, number: Square) -> tuple[Square, ...]:
        """The squares that it counts."""
        own = self.sighted.get(number)
        return own.sight if own else self.grid.neighbours(number)
