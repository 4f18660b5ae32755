"""The events that only the campaign has."""

from dataclasses import dataclass

from xtmines.core.events import Event
from xtmines.core.grid import Square


@dataclass(frozen=True)
class CrateOpened(Event):
    """The man entered a crate."""

    square: Square
    #: What it added to the clock, or 0.
    seconds: int
    #: The name of the piece of kit that it held, or "".
    piece: str = ""


@dataclass(frozen=True)
class Rescued(Event):
    """The man reached a comrade."""

    square: Square
