"""What a player knows for certain: the visible half of a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from xtmines.field.grid import Grid, Square


@dataclass(frozen=True)
class Position:
    """The facts that deduction starts from."""

    grid: Grid
    #: The squares that show a count, each with its count as it is now.
    counts: Mapping[Square, int]
    #: How many bombs the field holds now, `known_bombs` included; None if it may not be used.
    total: int | None = None
    #: Squares with no bomb and no count on show: the flag, barriers, towers, entered fog.
    known_clear: frozenset[Square] = frozenset()
    #: Belts, and the flags of a position file. Marks made in a game never go here.
    known_bombs: frozenset[Square] = frozenset()
    #: Each tower, with the bombs now in its sight.
    towers: Mapping[Square, int] = field(default_factory=dict)
    #: Where a bomb went off that would chain, so that none is left directly beside it. Each has a
    #: count or is known clear. The crater of a grenade that missed is not among them.
    exploded: frozenset[Square] = frozenset()

    def count_on(self, number: Square) -> int:
        """What a square or a tower shows."""
        return self.counts[number] if number in self.counts else self.towers[number]
