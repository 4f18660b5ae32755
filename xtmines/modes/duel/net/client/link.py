"""A client's line to its duel. It is the same against a bot, when hosting and when joining."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress

from xtmines.core.grid import Square
from xtmines.core.text import plain
from xtmines.modes.duel.net.client.updates import Connection, Finished, Update
from xtmines.modes.duel.net.limits import LONGEST_CHAT, MESSAGE_RATE, Rate, TokenBucket, real_clock
from xtmines.modes.duel.net.protocol import (
    Chord,
    ConnectionState,
    Decline,
    Dig,
    Flag,
    Point,
    Ready,
    Request,
    Say,
    Sit,
    Surrender,
    TurnedAway,
)
from xtmines.modes.duel.terms import Terms

#: Called on the link's thread, one update at a time and in order.
OnUpdate = Callable[[Update], None]

#: Below the server's limit, so that messages which the network bunches up still pass.
_OWN_RATE = Rate(MESSAGE_RATE.a_second * 3 // 4, MESSAGE_RATE.burst // 2)
_SECONDS_BETWEEN_POINTS = 0.2
_MOST_UNSENT = 200


class Outbox:
    """Requests on their way out, paced so that the server never takes them for a flood."""

    def __init__(self) -> None:
        self._queue: asyncio.Queue[Request] = asyncio.Queue(_MOST_UNSENT)
        self._allowance = TokenBucket(_OWN_RATE, real_clock())
        self._is_resting_pointer = False
        self._next_point: Point | None = None
        #: Whether the last request of all, to leave, is worth connecting again for.
        self.must_leave = False

    def put(self, request: Request) -> None:
        if isinstance(request, Point):
            if self._is_resting_pointer:
                self._next_point = request
                return
            self._is_resting_pointer = True
            asyncio.get_running_loop().call_later(_SECONDS_BETWEEN_POINTS, self._wake_pointer)
        with suppress(asyncio.QueueFull):
            self._queue.put_nowait(request)

    async def get(self) -> Request:
        request = await self._queue.get()
        while not self._allowance.spend(real_clock()):
            await asyncio.sleep(1 / _OWN_RATE.a_second)
        return request

    def clear(self) -> None:
        while not self._queue.empty():
            self._queue.get_nowait()

    def _wake_pointer(self) -> None:
        point, self._next_point, self._is_resting_pointer = self._next_point, None, False
        if point:
            self.put(point)


#: Carries requests one way and updates the other, until it is cancelled or `TurnedAway`.
Transport = Callable[[Outbox, OnUpdate], Awaitable[None]]


class Link:
    """The window's end of a duel, whose network runs on a thread of its own.

    Make one with a function of `xtmines.modes.duel.net.connect`. No method but `wait` ever blocks.
    """

    def __init__(self, transport: Transport, on_update: OnUpdate) -> None:
        self._on_update = on_update
        self._is_closed = False
        self._on_late_end: Callable[[Finished], object] | None = None
        self._outbox = Outbox()
        # Windows' default kind of loop would take over the signals of the thread that makes it.
        self._loop = asyncio.SelectorEventLoop()
        self._task = self._loop.create_task(self._carry(transport))
        self._thread = threading.Thread(target=self._run, name="duel", daemon=True)
        self._thread.start()

    def dig(self, square: Square) -> None:
        self._post(Dig(square))

    def chord(self, square: Square) -> None:
        self._post(Chord(square))

    def flag(self, square: Square, on: bool) -> None:
        self._post(Flag(square, on))

    def point(self, square: Square) -> None:
        """May follow every motion of the mouse: of a quick run, the last square is sent."""
        self._post(Point(square))

    def chat(self, text: str) -> None:
        if line := plain(text, LONGEST_CHAT):
            self._post(Say(line))

    def surrender(self) -> None:
        self._post(Surrender())

    def ready(self, terms: Terms, *, on: bool = True) -> None:
        self._post(Ready(terms, on))

    def decline(self) -> None:
        self._post(Decline())

    def sit(self) -> None:
        self._post(Sit())

    def insist_on_leaving(self, on_late_end: Callable[[Finished], object] | None) -> None:
        """After `close`, a link that is down goes on trying to give up its seat.

        If it gets through, `on_late_end` hears how the game ended, on the link's thread.
        """
        self._on_late_end = on_late_end
        self._outbox.must_leave = True

    def close(self) -> None:
        """Leave for good, which surrenders a game in play. Updates stop."""
        if not self._is_closed:
            self._is_closed = True
            self._soon(self._task.cancel)

    def wait(self, seconds: float) -> bool:
        """Before the program ends, give a closed link time to say goodbye. True if it has."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def _post(self, request: Request) -> None:
        self._soon(lambda: self._outbox.put(request))

    def _soon(self, action: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # The link has already ended.
            self._loop.call_soon_threadsafe(action)

    def _deliver(self, update: Update) -> None:
        if not self._is_closed:
            self._on_update(update)
        elif self._on_late_end and isinstance(update, Finished):
            self._on_late_end(update)

    async def _carry(self, transport: Transport) -> None:
        try:
            await transport(self._outbox, self._deliver)
        except TurnedAway as fault:
            self._deliver(Connection(fault.status, str(fault)))
        except Exception:
            self._deliver(
                Connection(ConnectionState.GONE, "The duel stopped on an error in xtmines.")
            )
            raise

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop), suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)
