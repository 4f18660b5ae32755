"""What a move brought about. Screens animate these and decide no rule."""

from dataclasses import dataclass
from enum import StrEnum

from xtmines.field.grid import Square
from xtmines.logic.situation import Situation

Waves = tuple[tuple[Square, ...], ...]


class Ending(StrEnum):
    WON = "won"
    BLOWN_UP = "blown up"
    OUT_OF_TIME = "out of time"
    GAVE_UP = "gave up"


@dataclass(frozen=True)
class Event:
    pass


@dataclass(frozen=True)
class Walked(Event):
    origin: Square
    square: Square


@dataclass(frozen=True)
class Marked(Event):
    """The player put marks down, or took one away."""

    squares: tuple[Square, ...]
    is_removal: bool = False


@dataclass(frozen=True)
class Spread(Event):
    """Squares that opened or were marked safe by themselves, ring by ring."""

    rings: Waves


@dataclass(frozen=True)
class Thrown(Event):
    origin: Square
    target: Square


@dataclass(frozen=True)
class Exploded(Event):
    waves: Waves


@dataclass(frozen=True)
class Died(Event):
    """A life, a leg or a game was lost to `bomb`. `before` is what the player knew then."""

    square: Square
    bomb: Square
    before: Situation
    by_grenade: bool = False


@dataclass(frozen=True)
class Warned(Event):
    square: Square
    text: str


@dataclass(frozen=True)
class HintAsked(Event):
    """The game only charges. Working the hint out is slow, and a replay has no need of it."""

    situation: Situation


@dataclass(frozen=True)
class Crossed(Event):
    """The man reached the flag."""


@dataclass(frozen=True)
class LevelBegan(Event):
    pass


@dataclass(frozen=True)
class Ended(Event):
    ending: Ending
