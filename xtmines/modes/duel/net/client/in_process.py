"""Clients inside the lobby's own program: the host of a game, and the bot. They need no socket."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NoReturn

from xtmines.core.dice import LARGEST_SEED
from xtmines.core.events import LevelBegan
from xtmines.core.game import SECOND
from xtmines.core.grid import Square
from xtmines.modes.duel.bot import Duellist, Strength
from xtmines.modes.duel.net.client.link import OnUpdate, Outbox
from xtmines.modes.duel.net.client.updates import Update, read_update
from xtmines.modes.duel.net.client.view import DuelView
from xtmines.modes.duel.net.protocol import (
    CLIENT_FEATURES,
    PROTOCOL_VERSION,
    Dig,
    Flag,
    Hello,
    Leave,
    Request,
    TurnedAway,
    Want,
)
from xtmines.modes.duel.net.server.lobby import Lobby
from xtmines.modes.duel.net.wire import encode

#: With less than this left of its turn, the bot stops trying flags and digs.
_LAST_MOMENT = 5 * SECOND

#: Works a choice out away from the event loop.
Think = Callable[[Callable[[], Square | None]], Awaitable[Square | None]]


class LocalClient:
    """A client in the same process as its lobby.

    It is sent the same messages as any other client, and so can know no more.
    """

    def __init__(self, lobby: Lobby, hello: Hello) -> None:
        self._lobby = lobby
        self._inbox: asyncio.Queue[str] = asyncio.Queue()
        lobby.connect(self, is_trusted=True)
        self.request(hello)

    def send(self, text: str) -> None:
        self._inbox.put_nowait(text)

    def close(self) -> None:
        """There is no socket to close."""

    def request(self, request: Request) -> None:
        self._lobby.receive(self, encode(request))

    async def next_update(self) -> Update:
        return read_update(await self._inbox.get())

    async def carry(self, outbox: Outbox, deliver: OnUpdate) -> NoReturn:
        async def forward() -> NoReturn:
            while True:
                self.request(await outbox.get())

        forwarding = asyncio.create_task(forward())
        try:
            while True:
                deliver(await self.next_update())
        finally:
            forwarding.cancel()
            self.request(Leave())


class Bot:
    """A duellist in a seat: it takes its time over each move, and is always up for a rematch."""

    def __init__(self, lobby: Lobby, room: str, strength: Strength, think: Think) -> None:
        name = f"{strength.name.title()} bot"
        hello = Hello(
            PROTOCOL_VERSION, Want.JOIN, name, room, features=CLIENT_FEATURES, bot=strength.name
        )
        self._client = LocalClient(lobby, hello)
        self._think = think
        self._strength = strength
        self._view = DuelView()
        self._duellist = self._new_duellist()
        self._changed = asyncio.Condition()

    async def play(self) -> None:
        """Until the room closes."""
        async with asyncio.TaskGroup() as group:
            hands = [group.create_task(self._flag()), group.create_task(self._dig())]
            with suppress(TurnedAway):
                await self._listen()
            for hand in hands:
                hand.cancel()

    def _new_duellist(self) -> Duellist:
        return Duellist(self._strength, secrets.randbelow(LARGEST_SEED))

    async def _choose(self, choice: Callable[[], Square | None]) -> Square | None:
        """None if the game that it was for has ended meanwhile."""
        game = self._view.game
        square = await self._think(choice)
        return square if self._view.is_playing and self._view.game == game else None

    async def _listen(self) -> NoReturn:
        while True:
            for event in self._view.apply(await self._client.next_update()):
                if isinstance(event, LevelBegan):
                    self._duellist = self._new_duellist()
            async with self._changed:
                self._changed.notify_all()

    async def _flag(self) -> NoReturn:
        view = self._view
        while True:
            async with self._changed:
                await self._changed.wait_for(lambda: view.is_playing)
            await asyncio.sleep(self._strength.milliseconds_a_flag / SECOND)
            if view.is_playing and (
                square := await self._choose(partial(self._duellist.next_flag, view.situation()))
            ):
                self._client.request(Flag(square, square not in view.flags))

    async def _dig(self) -> NoReturn:
        view = self._view
        while True:
            async with self._changed:
                await self._changed.wait_for(lambda: view.may_dig)
            await asyncio.sleep(self._strength.milliseconds_a_dig / SECOND)
            left = view.milliseconds_left(view.seat or "")
            if left is None:
                continue
            is_urgent = left < _LAST_MOMENT
            choice = partial(self._duellist.next_dig, view.situation(), is_urgent=is_urgent)
            if square := await self._choose(choice):
                if square in view.flags:
                    self._client.request(Flag(square, on=False))
                self._client.request(Dig(square))
