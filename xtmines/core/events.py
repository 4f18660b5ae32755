"""What a move brought about. Screens animate these and decide no rule."""

from dataclasses import dataclass
from enum import StrEnum

from xtmines.core.grid import Square
from xtmines.core.situation import Situation

Waves = tuple[tuple[Square, ...], ...]


class Ending(StrEnum):
    """How a game ended."""

    WON = "won"
    BLOWN_UP = "blown up"
    OUT_OF_TIME = "out of time"
    GAVE_UP = "gave up"


@dataclass(frozen=True)
class Event:
    """Something that a move, or the passing of time, brought about."""


@dataclass(frozen=True)
class Walked(Event):
    """The man stepped or jumped."""

    origin: Square
    square: Square
    #: Where he stepped between the two, when one gesture was several steps.
    via: tuple[Square, ...] = ()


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
    """A piece of kit is in the air."""

    origin: Square
    target: Square
    #: The piece's name, which its sprites have too, and its sound.
    piece: str
    sound: str
    is_explosive: bool = True
    #: What it changes on landing, other than by a blast.
    changed: frozenset[Square] = frozenset()


@dataclass(frozen=True)
class Exploded(Event):
    """Bombs went off, wave by wave."""

    waves: Waves
    #: Those of them that lay in a belt.
    belts: frozenset[Square] = frozenset()


@dataclass(frozen=True)
class Died(Event):
    """A life, a leg or a game was lost to `bomb`. `before` is what the player knew then."""

    square: Square
    bomb: Square
    before: Situation
    #: The name of his own piece of kit that did it, or "".
    piece: str = ""


@dataclass(frozen=True)
class Warned(Event):
    """Sanity checking found marks that the number on `square` contradicts."""

    square: Square
    text: str
    #: The same with no coordinates, for a screen that highlights the square.
    pointing: str = ""


@dataclass(frozen=True)
class HintAsked(Event):
    """The player asked for a hint. The game only charges, since a replay has no need of it."""

    situation: Situation


@dataclass(frozen=True)
class Crossed(Event):
    """The man reached the flag."""


@dataclass(frozen=True)
class LevelBegan(Event):
    """A new field lies before the man."""


@dataclass(frozen=True)
class Ended(Event):
    """The game is over."""

    ending: Ending
