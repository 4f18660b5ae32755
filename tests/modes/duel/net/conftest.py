"""Real sockets and threads, on loopback only, all ended with the test."""

import asyncio
import queue
import threading
import time
from contextlib import ExitStack

import pytest

from xtmines.modes.duel.net.client.view import DuelView
from xtmines.modes.duel.net.limits import ServerLimits
from xtmines.modes.duel.net.protocol import Company, Field, Welcome
from xtmines.modes.duel.net.runner import running_lobby
from xtmines.modes.duel.net.server.listener import listening

PATIENCE = 20


class Screen:
    """What a screen does with a link: queue its updates, and apply them on its own thread."""

    def __init__(self, way, *args, is_eager=True, **options):
        """An eager one is ready for a first game as soon as it has an opponent."""
        self._is_eager = is_eager
        self._updates = queue.Queue()
        self.view = DuelView()
        self.events = []
        self._has_link = threading.Event()
        self._eager_view = DuelView()
        self.link = way(self._receive, *args, **options)
        self._has_link.set()

    def _receive(self, update):
        view = self._eager_view
        if self._is_eager and isinstance(update, Welcome | Company | Field):
            view.apply(update)
            is_first = not view.game and "bot" not in view.name("b")
            if is_first and view.may_get_ready and self._has_link.wait(PATIENCE):
                self.link.ready(view.next_terms)
                self._is_eager = False
        self._updates.put(update)

    def until(self, is_reached):
        deadline = time.monotonic() + PATIENCE
        while not is_reached(self.view):
            self.events += self.view.apply(self._updates.get(timeout=deadline - time.monotonic()))
        return self.view

    def close(self):
        self.link.close()
        assert self.link.wait(PATIENCE)


class Server:
    def __init__(self, public=None, **limits):
        self._public = public
        self._started = threading.Event()
        self._thread = threading.Thread(
            target=asyncio.run, args=[self._serve(ServerLimits(**limits))]
        )
        self._thread.start()
        assert self._started.wait(PATIENCE)

    async def _serve(self, limits):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        async with (
            running_lobby(limits) as self.lobby,
            listening(self.lobby, "127.0.0.1", 0, "Goodbye.", public=self._public) as self.port,
        ):
            self.address = f"127.0.0.1:{self.port}"
            self._started.set()
            await self._stop.wait()

    def call(self, work):
        """The result of `work`, done on the server's thread."""

        async def wrapped():
            return work()

        return asyncio.run_coroutine_threadsafe(wrapped(), self._loop).result(PATIENCE)

    def close(self):
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stop.set)
            self._thread.join(PATIENCE)
        assert not self._thread.is_alive()


@pytest.fixture
def opened():
    """Takes anything with a `close`, and closes it after the test."""
    with ExitStack() as stack:

        def keep(thing):
            stack.callback(thing.close)
            return thing

        yield keep
