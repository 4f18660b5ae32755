"""What happens in a duel's room, beside the events of its game."""

from xtmines.core.events import Event
from xtmines.core.grid import Square


class Chatted(Event, frozen=True):
    """Somebody said a line of chat."""

    seat: str
    text: str


class PointedAt(Event, frozen=True):
    """Somebody showed the room a square."""

    seat: str
    square: Square


class Rebuffed(Event, frozen=True):
    """The server refused a request."""

    text: str
    #: The line of chat, if that is what it refused.
    unsaid: str = ""


class Joined(Event, frozen=True):
    """Somebody took a seat, and there are now two players."""
