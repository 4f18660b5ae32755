"""The lobby behind a websocket server. Nothing here ever waits for a client."""

import asyncio
import errno
import ipaddress
import logging
import socket
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from xtmines.core.errors import Problem, reason
from xtmines.core.text import quoted
from xtmines.modes.duel.net.addresses import Address, joined
from xtmines.modes.duel.net.limits import (
    BYTE_RATE,
    LARGEST_BACKLOG,
    LARGEST_REQUEST,
    TokenBucket,
    real_clock,
)
from xtmines.modes.duel.net.server.http import answer
from xtmines.modes.duel.net.server.lobby import Lobby
from xtmines.modes.duel.net.server.seating import Parting

_SECONDS_TO_OPEN = 5
_SECONDS_TO_CLOSE = 1
_SECONDS_A_PING = 10
#: Less than a client waits for its welcome, so that the seat is free when it tries again.
_SECONDS_FOR_A_RECEIPT = 5
#: Beyond the lobby's limits there is room to tell clients that it is full, up to this multiple.
_OVERFLOW = 2
_PENDING_CONNECTIONS = 1024
#: One household or one rented machine has a whole IPv6 network of this size.
_IPV6_PREFIX = 64

#: Strangers' faults are no news. An error of our own goes to the event loop's handler instead.
QUIET = logging.getLogger(__name__)
QUIET.addHandler(logging.NullHandler())
QUIET.propagate = False


def source_of(host: str) -> str | None:
    """What the limit on one address counts by. None for loopback."""
    address = ipaddress.ip_address(host.partition("%")[0])
    address = getattr(address, "ipv4_mapped", None) or address
    if address.is_loopback:
        return None
    if address.version == 4:
        return str(address)
    return str(ipaddress.ip_network((address, _IPV6_PREFIX), strict=False))


class _LimitedConnection(ServerConnection):
    """Bounds what a client costs from its first byte, where the lobby sees only messages."""

    lobby: Lobby
    open_sockets: set["_LimitedConnection"]
    sources: Counter[str | None]

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        remote = transport.get_extra_info("peername")
        self.source = source_of(remote[0]) if remote else None
        self._bytes = TokenBucket(BYTE_RATE, real_clock())
        self.open_sockets.add(self)
        self.sources[self.source] += 1
        limits = self.lobby.limits
        from_there = self.sources[self.source] if self.source else 0
        is_crowded = from_there > limits.connections_an_address * _OVERFLOW
        if is_crowded or len(self.open_sockets) > limits.connections * _OVERFLOW:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self.open_sockets.discard(self)
        self.sources[self.source] -= 1
        if not self.sources[self.source]:
            del self.sources[self.source]
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._bytes.spend(real_clock(), len(data)):
            super().data_received(data)
            self.check_backlog()
        else:
            self.transport.abort()

    def check_backlog(self) -> None:
        if self.transport.get_write_buffer_size() > LARGEST_BACKLOG:
            self.transport.abort()


class _SocketPeer:
    """A `Peer` over a WebSocket."""

    def __init__(self, connection: _LimitedConnection) -> None:
        self._connection = connection
        self._closing: asyncio.Task[None] | None = None

    def send(self, text: str) -> None:
        if not self._connection.transport.is_closing():
            broadcast([self._connection], text)
            self._connection.check_backlog()

    def close(self) -> None:
        self._closing = asyncio.create_task(self._close())

    async def _close(self) -> None:
        # The library's own timeout does not cover waiting for a client that never reads.
        with suppress(TimeoutError):
            await asyncio.wait_for(self._connection.close(), _SECONDS_TO_CLOSE)
        self._connection.transport.abort()


@asynccontextmanager
async def listening(
    lobby: Lobby,
    bind: str,
    port: int,
    farewell: str,
    public: Address | None = None,
) -> AsyncIterator[int]:
    """Yields the real port. Raises `Problem` if it cannot listen there.

    `public` is where browsers find the server, if by a name.
    """

    class _OwnConnection(_LimitedConnection):
        """Counts towards the limits of this server alone."""

    _OwnConnection.lobby, _OwnConnection.open_sockets, _OwnConnection.sources = (
        lobby,
        set(),
        Counter(),
    )

    async def handler(connection: ServerConnection) -> None:
        assert isinstance(connection, _OwnConnection)
        await _serve_client(lobby, connection)

    def screen(connection: ServerConnection, request: Request) -> Response | None:
        response = answer(request, public, is_private=lobby.is_private)
        if response and response.status_code == HTTPStatus.OK:
            # The library cuts the connection after this long, with the file sent or not.
            connection.close_timeout = _SECONDS_TO_OPEN
        return response

    listener = _listener(bind, port)
    server = await serve(
        handler,
        sock=listener,
        backlog=_PENDING_CONNECTIONS,
        process_request=screen,
        compression=None,
        server_header=None,
        open_timeout=_SECONDS_TO_OPEN,
        close_timeout=_SECONDS_TO_CLOSE,
        ping_interval=_SECONDS_A_PING,
        ping_timeout=_SECONDS_A_PING,
        max_size=LARGEST_REQUEST,
        logger=QUIET,
        create_connection=_OwnConnection,
    )
    try:
        yield listener.getsockname()[1]
    finally:
        lobby.shut(farewell)
        server.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), _SECONDS_TO_CLOSE)
        for connection in list(_OwnConnection.open_sockets):
            connection.transport.abort()
        await server.wait_closed()


async def _serve_client(lobby: Lobby, connection: _LimitedConnection) -> None:
    peer = _SocketPeer(connection)
    lobby.connect(peer, connection.source)
    receipt = None
    try:
        async for data in connection:
            if receipt is None:
                receipt = await _ask_for_receipt(connection)
            lobby.receive(peer, data)
    except ConnectionClosed:
        pass
    except Exception as error:
        context = {"message": "a duel's connection failed", "exception": error}
        asyncio.get_running_loop().call_exception_handler(context)
    finally:
        lobby.disconnect(peer, _parting(connection, receipt))


async def _ask_for_receipt(connection: ServerConnection) -> asyncio.Future[float]:
    """A ping travels with the welcome, so its answer shows that the client has its token."""
    receipt = asyncio.ensure_future(await connection.ping())
    loop = asyncio.get_running_loop()
    deadline = loop.call_later(_SECONDS_FOR_A_RECEIPT, connection.transport.abort)
    receipt.add_done_callback(lambda _: deadline.cancel())
    return receipt


def _parting(connection: ServerConnection, receipt: asyncio.Future[float] | None) -> Parting:
    if receipt and receipt.done() and not receipt.cancelled() and not receipt.exception():
        return Parting.DROPPED
    has_hung_up = connection.protocol.close_rcvd_then_sent
    return Parting.ABANDONED if has_hung_up else Parting.UNHEARD


def _listener(bind: str, port: int) -> socket.socket:
    """One socket, so that a port chosen by the system is the only port."""
    try:
        found = socket.getaddrinfo(bind.strip().strip("[]"), port, type=socket.SOCK_STREAM)
    except (OSError, ValueError):
        raise Problem(f"cannot listen on {quoted(bind)}: there is no such address") from None
    family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    is_dual = address[0] == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server(address, family=family, dualstack_ipv6=is_dual)
    except OSError as error:
        # Python adds the address to the system's words, and we name it ourselves.
        # On Windows `os.strerror` has no words for a socket's errors.
        words = reason(error).partition(" (while attempting")[0].rstrip(". ")
        if error.errno == errno.EADDRINUSE:
            words = "address already in use"
        raise Problem(f"cannot listen on {joined(bind, port)}: {words}") from None
