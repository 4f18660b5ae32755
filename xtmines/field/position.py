"""What a player knows for certain: the visible half of a game."""

from collections.abc import Mapping
from dataclasses import dataclass

from xtmines.field.grid import Grid, Square


@dataclass(frozen=True)
class Position:
    grid: Grid
    #: The open squares, each with its count as it is now.
    counts: Mapping[Square, int]
    #: How many bombs the field holds now, `known_bombs` included; None if it may not be used.
    total: int | None = None
    #: Squares with no bomb and no count on show: the flag, craters, tombstones.
    known_clear: frozenset[Square] = frozenset()
    #: The flags of a position file. Marks made in a game are opinions, and never go here.
    known_bombs: frozenset[Square] = frozenset()
