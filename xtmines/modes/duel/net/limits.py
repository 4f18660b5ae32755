"""What one client may cost a server. docs/admin/hosting.md states each of these."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from xtmines.core.game import SECOND

MINUTE = 60 * SECOND

LARGEST_REQUEST = 4 * 1024
LARGEST_UPDATE = 1024 * 1024
#: A client that has left this much unread is cut off.
LARGEST_BACKLOG = 512 * 1024
LONGEST_CHAT = 200
LONGEST_PAGE = 200
CHAT_KEPT = 50

#: Tells the time in milliseconds.
Clock = Callable[[], int]


def real_clock() -> int:
    return int(time.monotonic() * SECOND)


@dataclass(frozen=True)
class Rate:
    """How much a client may send over time."""

    a_second: int
    #: So many may come at once, after a quiet spell.
    burst: int


MESSAGE_RATE = Rate(20, 60)
CHAT_RATE = Rate(1, 5)
#: This covers what is no message too: the handshake, pings and empty fragments.
BYTE_RATE = Rate(16 * 1024, 64 * 1024)


class TokenBucket:
    """Holds a client to a `Rate`. It counts in thousandths, so that every millisecond is whole."""

    def __init__(self, rate: Rate, now: int) -> None:
        self._rate = rate
        self._left = rate.burst * SECOND
        self._then = now

    def spend(self, now: int, amount: int = 1) -> bool:
        earned = (now - self._then) * self._rate.a_second
        self._left = min(self._rate.burst * SECOND, self._left + earned)
        self._then = now
        if self._left < amount * SECOND:
            return False
        self._left -= amount * SECOND
        return True


@dataclass(frozen=True)
class ServerLimits:
    """The most that a server holds, and the longest that it waits."""

    connections: int = 2000
    #: Loopback is exempt, because everyone behind a proxy comes from there.
    connections_an_address: int = 20
    rooms: int = 1000
    #: A room outlasts a dropped connection, so the limit on connections does not bound these.
    rooms_an_address: int = 20
    watchers_a_room: int = 20
    bots: int = 50
    bots_an_address: int = 3
    #: For each player in each game, so that a record stays small.
    flag_changes: int = 5000
    #: Milliseconds for a new connection to say hello.
    hello: int = 10 * SECOND
    #: Milliseconds that a room with no game in play outlasts its players' last word.
    idle: float = 30 * MINUTE
    #: The same, when none of its players is connected and it holds no invitation.
    deserted: int = 2 * MINUTE
    #: Milliseconds, with no game in play, before a newcomer may take a dropped player's seat.
    seat_kept: int = 2 * MINUTE


DEFAULT_LIMITS = ServerLimits()
