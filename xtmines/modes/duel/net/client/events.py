"""What happens in a duel's room, beside the events of its game."""

from dataclasses import dataclass

from xtmines.core.events import Event
from xtmines.core.grid import Square


@dataclass(frozen=True)
class Chatted(Event):
    """Somebody said a line of chat."""

    seat: str
    text: str


@dataclass(frozen=True)
class PointedAt(Event):
    """Somebody showed the room a square."""

    seat: str
    square: Square


@dataclass(frozen=True)
class Rebuffed(Event):
    """The server refused a request."""

    text: str
    #: The line of chat, if that is what it refused.
    unsaid: str = ""


@dataclass(frozen=True)
class Joined(Event):
    """Somebody took a seat, and there are now two players."""
