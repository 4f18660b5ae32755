"""All that a coach or a bot is told."""

from dataclasses import dataclass

from xtmines.core.grid import Square
from xtmines.core.position import Position
from xtmines.core.terrain import PLAIN, Terrain


@dataclass(frozen=True)
class Situation:
    """Tells a coach or a bot what the screen shows of a game, marks included."""

    position: Position
    #: The flag of a walking game, where only neighbours of open squares can be entered.
    #: None in a digging game.
    goal: Square | None = None
    #: The player's opinions: never trusted, but pointed out when wrong and not hinted twice.
    bomb_marks: frozenset[Square] = frozenset()
    safe_marks: frozenset[Square] = frozenset()
    #: Tombstones and solid ground, which nobody enters. A walked tombstone is walked ground
    #: to its neighbours.
    blocked: frozenset[Square] = frozenset()
    #: The game's own word for what explodes.
    noun: str = "bomb"
    #: None where it is the squares with a count. With ground it is not: entered fog shows no
    #: count, and a crater shows one before it is walked.
    walked: frozenset[Square] | None = None
    #: What now remains of the ground.
    terrain: Terrain = PLAIN
    #: How many blasts the game has told the player that a route takes, while that still holds.
    blasts_told: int = 0
