"""All that a coach or a bot is told."""

from dataclasses import dataclass

from xtmines.field.grid import Square
from xtmines.field.position import Position


@dataclass(frozen=True)
class Situation:
    position: Position
    #: The flag of a walking game, where only neighbours of open squares can be entered.
    #: None in a digging game.
    goal: Square | None = None
    #: The player's opinions: never trusted, but pointed out when wrong and not hinted twice.
    bomb_marks: frozenset[Square] = frozenset()
    safe_marks: frozenset[Square] = frozenset()
    #: Tombstones, which nobody enters. One with a count is open ground to its neighbours.
    blocked: frozenset[Square] = frozenset()
    #: The game's own word for what explodes.
    noun: str = "bomb"
