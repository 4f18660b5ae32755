"""What a move brought about. Screens animate these and decide no rule."""

from enum import StrEnum

from msgspec import Struct

from xtmines.core.grid import Square
from xtmines.core.situation import Situation

Waves = tuple[tuple[Square, ...], ...]


class Ending(StrEnum):
    """How a game ended."""

    WON = "won"
    BLOWN_UP = "blown up"
    OUT_OF_TIME = "out of time"
    GAVE_UP = "gave up"


class Event(Struct, frozen=True):
    """Something that a move, or the passing of time, brought about."""


class Walked(Event, frozen=True):
    """The man stepped or jumped."""

    origin: Square
    square: Square
    #: Where he stepped between the two, when one gesture was several steps.
    via: tuple[Square, ...] = ()


class Marked(Event, frozen=True):
    """The player put marks down, or took one away."""

    squares: tuple[Square, ...]
    is_removal: bool = False


class Spread(Event, frozen=True):
    """Squares that opened or were marked safe by themselves, ring by ring."""

    rings: Waves


class Thrown(Event, frozen=True):
    """A piece of kit is in the air."""

    origin: Square
    target: Square
    #: The piece's name, which its sprites have too, and its sound.
    piece: str
    sound: str
    #: The squares that it blows up.
    blasts: tuple[Square, ...] = ()
    #: What it changes on landing, other than by a blast.
    changed: frozenset[Square] = frozenset()


class Exploded(Event, frozen=True):
    """Bombs went off, wave by wave."""

    waves: Waves
    #: Those of them that lay in a belt.
    belts: frozenset[Square] = frozenset()


class Died(Event, frozen=True):
    """A life, a leg or a game was lost to `bomb`. `before` is what the player knew then."""

    square: Square
    bomb: Square
    before: Situation
    #: The name of his own piece of kit that did it, or "".
    piece: str = ""


class Warned(Event, frozen=True):
    """Sanity checking found marks that the number on `square` contradicts."""

    square: Square
    text: str
    #: The same with no coordinates, for a screen that highlights the square.
    pointing: str = ""


class HintAsked(Event, frozen=True):
    """The player asked for a hint. The game only charges, since a replay has no need of it."""

    situation: Situation


class Crossed(Event, frozen=True):
    """The man reached the flag."""


class LevelBegan(Event, frozen=True):
    """A new field lies before the man."""


class Ended(Event, frozen=True):
    """The game is over."""

    ending: Ending
