"""The messages of a duel. docs/reference/duel-protocol.md describes each."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from xtmines.core.errors import Problem
from xtmines.core.events import Ending
from xtmines.core.grid import Square
from xtmines.modes.duel.terms import DEFAULT_TERMS, Terms

PROTOCOL_VERSION = 1
DEFAULT_PORT = 7492

#: A number that a screen shows, or computes with.
Amount = Annotated[int, Meta(ge=0, le=10**9)]
#: x, y and the count.
Opened = tuple[int, int, int]


class Seat(StrEnum):
    """One of the two sides of a duel."""

    A = "a"
    B = "b"


class Want(StrEnum):
    """What a client asks for as it arrives."""

    CREATE = "create"
    JOIN = "join"
    PAIR = "pair"
    WATCH = "watch"
    RETURN = "return"


class Feature(StrEnum):
    """What a client or a server says that it does."""

    READY = "ready"
    ODDS = "odds"
    TERMS = "terms"
    BOTS = "bots"


#: The window has a solver of its own, and so does not ask for the odds.
CLIENT_FEATURES = (Feature.READY,)
SERVER_FEATURES = (Feature.READY, Feature.TERMS, Feature.ODDS)


class Presence(StrEnum):
    """Whether a seat's player is connected."""

    HERE = "here"
    AWAY = "away"
    LEFT = "left"


class ConnectionState(StrEnum):
    """How a connection stands. From FULL on, these are the reasons that a server gives."""

    CONNECTING = "connecting"
    CONNECTED = "connected"
    RECONNECTING = "reconnecting"
    ABSENT = "absent"
    CANNOT_HOST = "cannot-host"
    FULL = "full"
    GONE = "gone"
    OTHER_VERSION = "other-version"
    NO_ROOM = "no-room"
    IDLE = "idle"
    REPLACED = "replaced"
    FLOODING = "flooding"
    UNREADABLE = "unreadable"

    @property
    def is_final(self) -> bool:
        return self not in (
            ConnectionState.CONNECTING,
            ConnectionState.CONNECTED,
            ConnectionState.RECONNECTING,
        )


class TurnedAway(Problem):
    """The connection must end, for this reason."""

    def __init__(self, status: ConnectionState, text: str) -> None:
        super().__init__(text)
        self.status = status


# From a client.


@dataclass(frozen=True)
class Hello:
    """A client's first message."""

    version: int
    want: Want
    name: str = ""
    room: str = ""
    token: str = ""
    terms: Terms = DEFAULT_TERMS
    #: Plain words, since a later release may announce more.
    features: tuple[str, ...] = ()
    bot: str = ""
    #: The address of the server's page, for a QR code.
    page: str = ""


@dataclass(frozen=True)
class Dig:
    """Asks to dig a square."""

    square: Square


@dataclass(frozen=True)
class Chord:
    """Asks to dig round a number."""

    square: Square


@dataclass(frozen=True)
class Flag:
    """Puts a flag down or takes it up. The server sends the same back, to that player alone."""

    square: Square
    on: bool


@dataclass(frozen=True)
class Point:
    """Shows the room a square."""

    square: Square


@dataclass(frozen=True)
class Say:
    """A line of chat to send."""

    text: str


@dataclass(frozen=True)
class Surrender:
    """Loses this game, and stays in the room."""


@dataclass(frozen=True)
class Ready:
    """Agrees to the next game on these terms. Terms other than the room's are a proposal."""

    terms: Terms | None = None
    on: bool = True


@dataclass(frozen=True)
class Decline:
    """Drops the proposal of terms, whoever made it."""


@dataclass(frozen=True)
class Sit:
    """A watcher asks for the free seat."""

    name: str = ""


@dataclass(frozen=True)
class Rematch:
    """Asks for the next game."""


@dataclass(frozen=True)
class Leave:
    """Gives up the seat for good."""


# From the server.


@dataclass(frozen=True)
class Player:
    """One seated player, within `Company`."""

    seat: Seat
    name: str
    presence: Presence
    #: In this room.
    wins: Amount
    #: Whether the player is ready for the next game.
    ready: bool
    bot: bool = False


@dataclass(frozen=True)
class Standing:
    """A seat's clock and its missed turns."""

    seat: Seat
    #: Milliseconds until the seat misses its turn. None while it may not dig.
    left: Amount | None
    misses: Amount
    in_a_row: Amount
    #: Whether its next miss loses.
    last_chance: bool = False


@dataclass(frozen=True)
class Welcome:
    """The answer to `Hello`. It comes again to a client that gets another seat."""

    version: int
    room: str
    terms: Terms
    #: None, with no token, for a watcher.
    seat: Seat | None
    token: str
    features: tuple[str, ...] = ()
    qr: tuple[str, ...] = ()
    #: Whether the room was made by pairing.
    strangers: bool = False


@dataclass(frozen=True)
class Company:
    """Who is in the room."""

    players: tuple[Player, ...]
    watchers: Amount
    #: Of the next game, and who proposed them if they are not yet agreed.
    terms: Terms
    proposer: Seat | None = None
    #: The chat is emptied whenever this changes.
    meeting: int = 1
    #: Whether a newcomer could take a seat.
    vacant: bool = False


@dataclass(frozen=True)
class Field:
    """All that this client may know of a game: sent as it begins, and on coming into one."""

    game: Amount
    opened: tuple[Opened, ...]
    flags: tuple[Square, ...]
    standings: tuple[Standing, ...]
    terms: Terms


@dataclass(frozen=True)
class Dug:
    """The squares that a dig opened, ring by ring."""

    seat: Seat
    rings: tuple[tuple[Opened, ...], ...]
    standings: tuple[Standing, ...]


@dataclass(frozen=True)
class Lapsed:
    """A seat missed its turn."""

    seat: Seat
    standings: tuple[Standing, ...]


@dataclass(frozen=True)
class Pointed:
    """A square that a player showed the room."""

    seat: Seat
    square: Square


@dataclass(frozen=True)
class Said:
    """A line of chat from the room."""

    seat: Seat
    text: str


@dataclass(frozen=True)
class Refusal:
    """The rules refused a request, and nothing changed."""

    text: str
    #: The line of chat, if that is what was refused.
    unsaid: str = ""


@dataclass(frozen=True)
class Hand:
    """One player's flags at the end, within `Summary`."""

    seat: Seat
    name: str
    flags: tuple[Square, ...]
    #: How many of them lay on mines.
    right: int


@dataclass(frozen=True)
class Summary:
    """What a client that does not hold the rules needs to show the end."""

    mines: tuple[Square, ...]
    exploded: tuple[Square, ...]
    hands: tuple[Hand, ...]
    verdict: str
    margin: str
    #: Where the fatal dig or chord was made.
    decision: Square | None = None


@dataclass(frozen=True)
class Over:
    """The end of a game, with its whole record."""

    winner: Seat
    ending: Ending
    record: str
    summary: Summary


@dataclass(frozen=True)
class Odds:
    """Each covered square's chance of a mine, as it stood when a game was decided."""

    game: Amount
    #: x, y and the per cent. None if the field is too tangled.
    percents: tuple[tuple[int, int, int], ...] | None


@dataclass(frozen=True)
class Closed:
    """The server's last word. Its shape is the same in every version."""

    reason: str
    text: str


Request = (
    Hello | Dig | Chord | Flag | Point | Say | Surrender | Ready | Decline | Rematch | Sit | Leave
)
Reply = (
    Welcome
    | Company
    | Field
    | Dug
    | Lapsed
    | Flag
    | Pointed
    | Said
    | Refusal
    | Over
    | Odds
    | Closed
)
