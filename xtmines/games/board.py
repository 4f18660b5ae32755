"""A field as the player sees it. Drawing gets this, and never the layout."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from xtmines.field.grid import Grid, Square
from xtmines.field.terrain import PLAIN, Terrain


class Tile(StrEnum):
    """What lies on a square. The values name the sprites."""

    SAFE_MARK = "safe-mark"
    BOMB_MARK = "bomb-mark"
    CRATER = "crater"
    TOMBSTONE = "tombstone"
    GOAL = "goal"
    FLAG = "flag"
    QUESTION = "question"
    RING = "ring"
    # The rest show only once play on the field has ended.
    BOMB = "bomb"
    FOUND_BOMB = "found-bomb"
    EXPLODED = "exploded"
    WRONG_SAFE = "wrong-safe"
    WRONG_BOMB = "wrong-bomb"
    RED_MINE = "red-mine"
    GREEN_MISS = "green-miss"


@dataclass(frozen=True)
class Board:
    """A snapshot of what a field shows. Later moves do not change it."""

    grid: Grid
    #: The squares that show a count: those walked or dug, and in the tour every crater.
    counts: Mapping[Square, int]
    tiles: Mapping[Square, Tile]
    man: Square | None = None
    #: Unwalked squares that automark has proved clear, whatever the player has done to them
    #: since. A safe mark anywhere else is only the player's opinion.
    ticks: frozenset[Square] = frozenset()
    #: None where it is the squares with a count; see `is_walked`.
    walked: frozenset[Square] | None = None
    #: What now remains of the ground. Belts are here alone: they never have a tile.
    terrain: Terrain = PLAIN
    dealt_terrain: Terrain = PLAIN
    #: Each tower, with the bombs now in its sight.
    towers: Mapping[Square, int] = field(default_factory=dict)
    #: Where a bomb of a chain went off, whatever stands there since. Any other crater of a
    #: campaign is a grenade's miss.
    exploded: frozenset[Square] = frozenset()

    def __hash__(self) -> int:
        """Mappings have no hash. This is enough for what is worked out once for many frames."""
        return hash((self.man, len(self.counts), len(self.tiles)))

    def is_walked(self, square: Square) -> bool:
        """In the tour walked fog has no count, and a crater has one before it is walked."""
        return square in (self.counts if self.walked is None else self.walked)
