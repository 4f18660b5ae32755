"""A client of a server elsewhere. When the connection drops, it goes back to its seat."""

import asyncio
import ssl
from contextlib import suppress
from dataclasses import replace
from typing import NoReturn

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import (
    ConnectionClosed,
    InvalidHandshake,
    InvalidStatus,
    WebSocketException,
)
from websockets.frames import CloseCode

from xtmines.modes.duel.net.addresses import Address
from xtmines.modes.duel.net.client.link import OnUpdate, Outbox
from xtmines.modes.duel.net.client.updates import Connection, Finished, read_update
from xtmines.modes.duel.net.limits import DEFAULT_LIMITS, LARGEST_UPDATE, real_clock
from xtmines.modes.duel.net.protocol import (
    ConnectionState,
    Field,
    Hello,
    Leave,
    Surrender,
    TurnedAway,
    Want,
    Welcome,
)
from xtmines.modes.duel.net.server.listener import QUIET
from xtmines.modes.duel.net.wire import encode

#: Milliseconds of trying, which is as long as a server keeps a room that nobody is in.
PATIENCE = DEFAULT_LIMITS.deserted
#: The same for a room with no game in play, to which a friend may be on the way.
_PATIENCE_OF_A_HOST = DEFAULT_LIMITS.idle

_SECONDS_TO_OPEN = 8
_SECONDS_TO_CLOSE = 1
_SECONDS_A_PING = 5
_SECONDS_BETWEEN_FAREWELLS = 1
_FIRST_DELAY = 0.25
_LONGEST_DELAY = 4.0
#: Reasons that can pass, for one who has a seat to go back to.
_PASSING = (ConnectionState.FULL, ConnectionState.FLOODING)
#: What a proxy answers for a server that it cannot reach, or will not pass more on to.
_DOWN_OR_BUSY = (429, 502, 503, 504)
#: A proxy of a kind that needs another package is an ImportError.
_FAILURES = (OSError, EOFError, ValueError, ImportError, WebSocketException)


class _ConnectWithoutRedirects(connect):
    """Connects to the address given, and to no other that a server names."""

    def process_redirect(self, exc: Exception) -> Exception:
        """A seat's token goes only to the address that the player gave."""
        return exc


class RemoteClient:
    """A client's WebSocket to a server, which reconnects when it drops."""

    def __init__(self, address: Address, hello: Hello, fallback: Hello | None = None) -> None:
        """`fallback` is tried if the room or the token of `hello` is gone."""
        self._address = address
        self._hello = hello
        self._fallback = fallback
        self._was_welcomed = False
        self._is_seated = False
        self._may_invite = False
        self._is_playing = False
        #: The connection on which the request to leave went out.
        self._left_on: ClientConnection | None = None

    async def carry(self, outbox: Outbox, deliver: OnUpdate) -> NoReturn:
        try:
            await self._stay_connected(outbox, deliver)
        except asyncio.CancelledError:
            was_heard = self._left_on and self._left_on.close_code != CloseCode.ABNORMAL_CLOSURE
            if outbox.must_leave and self._hello.want is Want.RETURN and not was_heard:
                await self._leave_from_afar(deliver)
            raise

    async def _leave_from_afar(self, deliver: OnUpdate) -> None:
        until = real_clock() + PATIENCE
        while real_clock() < until:
            with suppress(*_FAILURES):
                async with self._connect() as connection, asyncio.timeout(_SECONDS_TO_OPEN):
                    # Leaving surrenders too, but then the game's record would not come back.
                    for request in (self._hello, Surrender(), Leave()):
                        await _send(connection, encode(request))
                    try:
                        async for data in connection:
                            deliver(read_update(data))
                        return
                    except TurnedAway as fault:
                        if fault.status not in _PASSING:
                            return
            await asyncio.sleep(_SECONDS_BETWEEN_FAREWELLS)

    @property
    def _patience(self) -> float:
        return _PATIENCE_OF_A_HOST if self._may_invite and not self._is_playing else PATIENCE

    async def _stay_connected(self, outbox: Outbox, deliver: OnUpdate) -> NoReturn:
        deliver(Connection(ConnectionState.CONNECTING, f"Connecting to {self._address}."))
        delay, lost_at = _FIRST_DELAY, 0
        while True:
            await self._try_once(outbox, deliver)
            if self._is_seated:
                self._is_seated = False
                delay, lost_at = _FIRST_DELAY, real_clock()
                deliver(
                    Connection(
                        ConnectionState.RECONNECTING, "The connection dropped. Reconnecting."
                    )
                )
            elif real_clock() - lost_at >= self._patience:
                raise TurnedAway(ConnectionState.GONE, f"The server at {self._address} is gone.")
            await asyncio.sleep(delay)
            delay = min(2 * delay, _LONGEST_DELAY)

    async def _try_once(self, outbox: Outbox, deliver: OnUpdate) -> None:
        """Returns if trying again may help, and raises `TurnedAway` if not."""
        try:
            async with self._connect() as connection:
                await self._converse(connection, outbox, deliver)
        except TurnedAway as fault:
            if self._fallback and fault.status is ConnectionState.NO_ROOM:
                self._hello, self._fallback = self._fallback, None
                return await self._try_once(outbox, deliver)
            if self._was_welcomed and fault.status is ConnectionState.NO_ROOM:
                text = "The game is gone from the server, or your seat has been taken."
                raise TurnedAway(ConnectionState.NO_ROOM, text) from None
            if not (self._was_welcomed and fault.status in _PASSING):
                raise
        except _FAILURES as error:
            if not self._was_welcomed:
                raise TurnedAway(ConnectionState.ABSENT, self._absence(error)) from None

    def _connect(self) -> connect:
        return _ConnectWithoutRedirects(
            self._address.uri,
            proxy=None if self._address.is_nearby else True,
            compression=None,
            user_agent_header=None,
            open_timeout=_SECONDS_TO_OPEN,
            close_timeout=_SECONDS_TO_CLOSE,
            ping_interval=_SECONDS_A_PING,
            ping_timeout=_SECONDS_A_PING,
            max_size=LARGEST_UPDATE,
            logger=QUIET,
        )

    async def _converse(
        self, connection: ClientConnection, outbox: Outbox, deliver: OnUpdate
    ) -> NoReturn:
        forwarding = None
        try:
            # A server that is full may have closed already, and its reason is still to be read.
            await _send(connection, encode(self._hello))
            async with asyncio.timeout(_SECONDS_TO_OPEN):
                welcome = read_update(await connection.recv())
            if not isinstance(welcome, Welcome):
                raise InvalidHandshake
            self._remember(welcome)
            # A dig made blind, while the connection was down, must not land on a changed field.
            outbox.clear()
            forwarding = asyncio.create_task(_forward(outbox, connection))
            deliver(welcome)
            while True:
                update = read_update(await connection.recv())
                if isinstance(update, Welcome):
                    self._remember(update)
                elif isinstance(update, Field | Finished):
                    self._is_playing = isinstance(update, Field)
                deliver(update)
        except asyncio.CancelledError:
            self._left_on = connection
            await _send(connection, encode(Leave()))
            raise
        finally:
            if forwarding:
                forwarding.cancel()

    def _remember(self, welcome: Welcome) -> None:
        self._was_welcomed = self._is_seated = True
        self._fallback = None
        self._may_invite = bool(welcome.seat) and not welcome.strangers
        want = Want.RETURN if welcome.seat else Want.WATCH
        self._hello = replace(self._hello, want=want, room=welcome.room, token=welcome.token)

    def _absence(self, error: Exception) -> str:
        if isinstance(error, ssl.SSLCertVerificationError):
            return f"The certificate of {self._address} cannot be trusted: {error.verify_message}."
        if isinstance(error, ssl.SSLError):
            return f"No secure connection could be made to {self._address}."
        if isinstance(error, InvalidStatus) and error.response.status_code in _DOWN_OR_BUSY:
            return f"The server at {self._address} is down or busy. Try again in a while."
        if isinstance(error, InvalidHandshake):
            return f"What answers at {self._address} is not a duel server."
        if isinstance(error, ImportError):
            return "A SOCKS proxy is set, and using it needs the package python-socks."
        return f"No server answers at {self._address}."


async def _send(connection: ClientConnection, text: str) -> None:
    with suppress(ConnectionClosed):
        await connection.send(text)


async def _forward(outbox: Outbox, connection: ClientConnection) -> NoReturn:
    while True:
        await _send(connection, encode(await outbox.get()))
