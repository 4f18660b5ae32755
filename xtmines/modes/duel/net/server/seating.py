"""Who holds a room's seats, and when a newcomer may take one."""

import secrets
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol

from xtmines.modes.duel.net.limits import TokenBucket
from xtmines.modes.duel.net.protocol import (
    ConnectionState,
    Feature,
    Hello,
    Player,
    Presence,
    Seat,
    TurnedAway,
)

_TOKEN_BYTES = 16


class Peer(Protocol):
    """The way to one client. Neither method waits, or calls back into the lobby."""

    def send(self, text: str) -> None: ...

    def close(self) -> None: ...


class Parting(Enum):
    """How a connection ended."""

    LEFT = auto()
    DROPPED = auto()
    #: The client hung up before its welcome reached it.
    ABANDONED = auto()
    #: The line was cut with no sign that the welcome had arrived.
    UNHEARD = auto()


@dataclass
class Occupant:
    """The player who holds a seat, connected or not."""

    #: Of the latest connection, but with the name that the player first gave.
    hello: Hello
    chat: TokenBucket
    is_bot: bool = False
    #: As the room knows the player.
    name: str = ""
    token: str = field(default_factory=lambda: secrets.token_urlsafe(_TOKEN_BYTES))
    peer: Peer | None = None
    #: Whether the client has shown that it holds the token.
    has_returned: bool = False
    has_left: bool = False
    #: While the player is away, nobody may take the seat before this time.
    kept_until: float = 0
    #: Whether the room's latest game is this player's.
    has_played: bool = False
    is_ready: bool = False
    wins: int = 0

    @property
    def presence(self) -> Presence:
        if self.has_left:
            return Presence.LEFT
        return Presence.HERE if self.peer else Presence.AWAY

    @property
    def says_when_ready(self) -> bool:
        return Feature.READY in self.hello.features and not self.is_bot

    def is_replaceable(self, now: int) -> bool:
        return self.has_left or (self.peer is None and self.kept_until <= now)


class Occupants(dict[Seat, Occupant]):
    """The players of one room, by their seats."""

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(
            Player(seat, each.name, each.presence, each.wins, each.is_ready, each.is_bot)
            for seat, each in sorted(self.items())
        )

    @property
    def have_played(self) -> bool:
        """Whether the room's latest game was between these two."""
        return sum(each.has_played for each in self.values()) == len(Seat)

    @property
    def has_one_left(self) -> bool:
        return any(each.has_left for each in self.values())

    def seat_of(self, peer: Peer) -> Seat | None:
        return next((seat for seat, each in self.items() if each.peer is peer), None)

    def seat_with(self, token: str) -> Seat | None:
        given = token.encode(errors="replace")
        for seat, each in self.items():
            if secrets.compare_digest(each.token.encode(), given) and not each.has_left:
                return seat
        return None

    def free_seat(self, now: int) -> Seat | None:
        """An empty one first, then one that was left, and only then one that might be missed."""
        if empty := next((seat for seat in Seat if seat not in self), None):
            return empty
        free = [seat for seat, each in self.items() if each.is_replaceable(now)]
        return max(free, key=lambda seat: self[seat].has_left, default=None)

    def ask_again(self) -> None:
        """Nobody is ready any more, but for those who cannot say so."""
        for each in self.values():
            each.is_ready &= not each.says_when_ready


def no_such_room() -> TurnedAway:
    """A wrong token gets the same answer as a wrong code."""
    return TurnedAway(
        ConnectionState.NO_ROOM, "There is no such room. Check the code, or ask for a new one."
    )
