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

from xtmines.net.addresses import Address
from xtmines.net.limits import DEFAULT_LIMITS, LARGEST_UPDATE, real_clock
from xtmines.net.link import OnUpdate, Outbox
from xtmines.net.protocol import ConnectionState, Hello, Leave, TurnedAway, Want, Welcome
from xtmines.net.server import QUIET
from xtmines.net.updates import Connection, read_update
from xtmines.net.wire import encode

#: Milliseconds of trying, which is as long as a server keeps a room that nobody is in.
PATIENCE = DEFAULT_LIMITS.deserted

_SECONDS_TO_OPEN = 8
_SECONDS_TO_CLOSE = 1
_SECONDS_A_PING = 5
_FIRST_DELAY = 0.25
_LONGEST_DELAY = 4.0
#: Reasons that can pass, for one who has a seat to go back to.
_PASSING = (ConnectionState.FULL, ConnectionState.FLOODING)
#: What a proxy answers for a server that it cannot reach, or will not pass more on to.
_DOWN_OR_BUSY = (429, 502, 503, 504)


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

    async def carry(self, outbox: Outbox, deliver: OnUpdate) -> NoReturn:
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
            elif real_clock() - lost_at >= PATIENCE:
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
        # A proxy of a kind that needs another package is an ImportError.
        except (OSError, EOFError, ValueError, ImportError, WebSocketException) as error:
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
                deliver(update)
        except asyncio.CancelledError:
            await _send(connection, encode(Leave()))
            raise
        finally:
            if forwarding:
                forwarding.cancel()

    def _remember(self, welcome: Welcome) -> None:
        self._was_welcomed = self._is_seated = True
        self._fallback = None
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
