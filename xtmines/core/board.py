"""A field as the player sees it. Drawing gets this, and never the layout."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from xtmines.core.grid import Grid, Square
from xtmines.core.kinds import Raised, Sighted
from xtmines.core.terrain import PLAIN, Terrain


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
    #: The squares that show a count: those walked or dug, and craters where the rules show them.
    counts: Mapping[Square, int]
    tiles: Mapping[Square, Tile]
    man: Square | None = None
    #: Unwalked squares that automark has proved clear, whatever the player has done to them
    #: since. A safe mark anywhere else is only the player's opinion.
    ticks: frozenset[Square] = frozenset()
    #: None where it is the squares with a count; see `is_walked`.
    walked: frozenset[Square] | None = None
    #: What now remains of the ground. Bombs in plain sight are here alone: they have no tile.
    terrain: Terrain = PLAIN
    dealt_terrain: Terrain = PLAIN
    #: The counts on show that have a sight of their own. Those of ground that is not solid
    #: are among `counts` too. A tripod's goes by the name `Raised`.
    sighted: Mapping[Square, Sighted] = field(default_factory=dict)
    #: Where a bomb of a chain went off, whatever stands there since. Any other crater
    #: is a grenade's miss.
    exploded: frozenset[Square] = frozenset()

    def __hash__(self) -> int:
        """Mappings have no hash. This is enough for what is worked out once for many frames."""
        return hash((self.man, len(self.counts), len(self.tiles)))

    def number(self, square: Square) -> int | None:
        """The count that it shows, whatever its sight."""
        own = self.sighted.get(square)
        return own.bombs if own else self.counts.get(square)

    def numbers_on(self, square: Square) -> list[Square]:
        """The names of the counts that it shows: its own, then one that is raised over it."""
        return [name for name in (square, Raised(*square)) if self.number(name) is not None]

    def sight_of(self, number: Square) -> tuple[Square, ...]:
        """The squares that it counts."""
        own = self.sighted.get(number)
        return own.sight if own else self.grid.neighbours(number)

    def is_walked(self, square: Square) -> bool:
        """Walked fog has no count, and a crater may have one before it is walked."""
        return square in (self.counts if self.walked is None else self.walked)
