"""All that a coach or a bot is told."""

from dataclasses import dataclass

from xtmines.field.grid import Square
from xtmines.field.position import Position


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
    #: Tombstones, barriers and towers, which nobody enters. A walked tombstone is walked ground
    #: to its neighbours.
    blocked: frozenset[Square] = frozenset()
    #: The game's own word for what explodes.
    noun: str = "bomb"
    #: None where it is the squares with a count. In the tour it is not: entered fog shows no
    #: count, and a crater shows one before it is walked.
    walked: frozenset[Square] | None = None
    #: Squares that will show no count when entered.
    fog: frozenset[Square] = frozenset()
    #: Those not yet entered. Both kinds are among the position's known clear squares.
    crates: frozenset[Square] = frozenset()
    comrades: frozenset[Square] = frozenset()
    #: How many blasts the game has told the player that a route takes, while that still holds.
    blasts_told: int = 0
