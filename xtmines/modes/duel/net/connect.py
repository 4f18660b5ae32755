"""The three ways into a duel. Each returns at once, and all else comes as updates.

A word that cannot be read raises `Problem` here.
"""

from contextlib import AsyncExitStack, suppress
from dataclasses import replace

from xtmines.core.errors import Problem
from xtmines.core.text import plain_name
from xtmines.modes.duel.bot import strength_named
from xtmines.modes.duel.names import LONGEST_NAME
from xtmines.modes.duel.net.addresses import (
    ALL_INTERFACES,
    LOOPBACK,
    Address,
    joined,
    own_hosts,
    parse_address,
    parse_code,
)
from xtmines.modes.duel.net.client.in_process import LocalClient
from xtmines.modes.duel.net.client.link import Link, OnUpdate, Outbox
from xtmines.modes.duel.net.client.remote import RemoteClient
from xtmines.modes.duel.net.client.updates import Hosting
from xtmines.modes.duel.net.protocol import (
    CLIENT_FEATURES,
    DEFAULT_PORT,
    PROTOCOL_VERSION,
    ConnectionState,
    Hello,
    TurnedAway,
    Want,
)
from xtmines.modes.duel.net.runner import OWN_LIMITS, running_lobby
from xtmines.modes.duel.net.server.listener import listening
from xtmines.modes.duel.net.server.lobby import Lobby
from xtmines.modes.duel.seats import Ticket
from xtmines.modes.duel.terms import DEFAULT_TERMS, Terms


def play_bot(on_update: OnUpdate, level: str, name: str = "", terms: Terms = DEFAULT_TERMS) -> Link:
    """`level` is easy, medium or hard."""
    hello = replace(_hello(Want.CREATE, name, terms), bot=strength_named(level).name)

    async def carry(outbox: Outbox, deliver: OnUpdate) -> None:
        async with running_lobby(OWN_LIMITS) as lobby:
            await LocalClient(lobby, hello).carry(outbox, deliver)

    return Link(carry, on_update)


def host(
    on_update: OnUpdate,
    name: str = "",
    terms: Terms = DEFAULT_TERMS,
    *,
    open_to_network: bool = False,
    port: int | None = None,
    room: str = "",
    public: str = "",
) -> Link:
    """Serve one room for as long as the link lasts. With no `port`, the default or a free one.

    `public` is where friends find it, if not at an address of this machine.
    """
    bind = ALL_INTERFACES if open_to_network else LOOPBACK
    code = room and parse_code(room)
    outside = parse_address(public) if public else None

    async def carry(outbox: Outbox, deliver: OnUpdate) -> None:
        async with (
            running_lobby(OWN_LIMITS, is_private=True, first_code=code) as lobby,
            AsyncExitStack() as stack,
        ):
            real_port = await _listen(stack, lobby, bind, port, outside)
            hosts = own_hosts() if open_to_network else [LOOPBACK]
            addresses = tuple(joined(each, real_port) for each in hosts)
            deliver(Hosting((str(outside), *addresses) if outside else addresses))
            await LocalClient(lobby, _hello(Want.CREATE, name, terms)).carry(outbox, deliver)

    return Link(carry, on_update)


def join(
    on_update: OnUpdate,
    address: str,
    name: str = "",
    terms: Terms = DEFAULT_TERMS,
    *,
    room: str | None = None,
    watch: bool = False,
    new_room: bool = False,
    ticket: Ticket | None = None,
) -> Link:
    """Sit or watch in `room`. With none, open a `new_room`, or else meet whoever is waiting.

    `terms` count only for the one who opens the room. A `ticket` is tried before all that.
    """
    server = parse_address(address)
    if room is not None and room.strip():
        hello = _hello(Want.WATCH if watch else Want.JOIN, name, terms, parse_code(room))
    elif watch:
        raise Problem("watching a duel needs its room code")
    else:
        hello = _hello(Want.CREATE if new_room else Want.PAIR, name, terms)

    async def carry(outbox: Outbox, deliver: OnUpdate) -> None:
        if ticket:
            back = replace(hello, want=Want.RETURN, room=ticket.room, token=ticket.token)
            client = RemoteClient(server, back, fallback=hello)
        else:
            client = RemoteClient(server, hello)
        await client.carry(outbox, deliver)

    return Link(carry, on_update)


def _hello(want: Want, name: str, terms: Terms, room: str = "") -> Hello:
    return Hello(
        PROTOCOL_VERSION,
        want,
        plain_name(name, LONGEST_NAME),
        room,
        terms=terms,
        features=CLIENT_FEATURES,
    )


async def _listen(
    stack: AsyncExitStack, lobby: Lobby, bind: str, port: int | None, public: Address | None
) -> int:
    async def listen_on(number: int) -> int:
        server = listening(lobby, bind, number, "The host has left.", public=public)
        return await stack.enter_async_context(server)

    if port is None:
        with suppress(Problem):
            return await listen_on(DEFAULT_PORT)
    try:
        return await listen_on(port or 0)
    except Problem as problem:
        raise TurnedAway(ConnectionState.CANNOT_HOST, f"The game {problem}.") from None
