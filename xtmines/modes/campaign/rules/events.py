"""The events that only the campaign has."""

from xtmines.core.events import Event
from xtmines.core.grid import Square


class CrateOpened(Event, frozen=True):
    """The man entered a crate."""

    square: Square
    #: What it added to the clock, or 0.
    seconds: int
    #: The name of the piece of kit that it held, or "".
    piece: str = ""


class Rescued(Event, frozen=True):
    """The man reached a comrade."""

    square: Square
