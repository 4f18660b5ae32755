"""A lobby at work on an event loop: the real clock, and threads for fields, odds and bots."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from math import inf
from typing import TypeVar

from xtmines.core.errors import Problem
from xtmines.core.grid import Square
from xtmines.core.orders import Deal, DuelOrder, Order
from xtmines.dealer import deal
from xtmines.modes.duel.bot import Strength
from xtmines.modes.duel.net.client.in_process import Bot
from xtmines.modes.duel.net.limits import DEFAULT_LIMITS, ServerLimits, real_clock
from xtmines.modes.duel.net.server.lobby import Lobby
from xtmines.modes.duel.terms import DEFAULT_TERMS

#: A game that a player runs for themselves lasts as long as they like.
OWN_LIMITS = replace(DEFAULT_LIMITS, connections=50, idle=inf)

_SECONDS_A_TICK = 0.2
#: In squares. Up to the usual field, dealing costs less than handing it to another thread.
_DEALT_AT_ONCE = DEFAULT_TERMS.size.grid.area
#: The bots' thread rests this many times as long as it thought, so they get a quarter of a core.
_REST_AFTER_THOUGHT = 3

_Result = TypeVar("_Result")


class BotPool:
    """Runs a lobby's bots, which all think on one thread."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "bots")
        self._playing: set[asyncio.Task[None]] = set()
        self._rested_at = 0.0

    def seat(self, lobby: Lobby, room: str, strength: Strength) -> None:
        task = asyncio.create_task(Bot(lobby, room, strength, self._think).play())
        self._playing.add(task)
        task.add_done_callback(self._playing.discard)

    def close(self) -> None:
        for task in self._playing:
            task.cancel()
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _think(self, choice: Callable[[], Square | None]) -> Square | None:
        return await asyncio.wrap_future(self._thread.submit(self._after_resting, choice))

    def _after_resting(self, choice: Callable[[], Square | None]) -> Square | None:
        time.sleep(max(0, self._rested_at - time.monotonic()))
        began = time.thread_time()
        square = choice()
        self._rested_at = time.monotonic() + _REST_AFTER_THOUGHT * (time.thread_time() - began)
        return square


@asynccontextmanager
async def running_lobby(
    limits: ServerLimits, *, is_private: bool = False, first_code: str = ""
) -> AsyncIterator[Lobby]:
    loop = asyncio.get_running_loop()
    worker = ThreadPoolExecutor(1, "dealer")
    solver = ThreadPoolExecutor(1, "odds")

    def work(job: Callable[[], _Result], deliver: Callable[[_Result], None]) -> None:
        began = time.thread_time()
        loop.call_soon_threadsafe(deliver, job())
        # Threads take turns at one interpreter, so however many jobs wait, some is left free.
        time.sleep(time.thread_time() - began)

    def deal_ahead(order: Order, deliver: Callable[[Deal | None], None]) -> None:
        if isinstance(order, DuelOrder) and order.grid.area <= _DEALT_AT_ONCE:
            deliver(_deal_if_possible(order))
        else:
            worker.submit(work, partial(_deal_if_possible, order), deliver)

    bots = BotPool()
    lobby: Lobby = Lobby(
        real_clock,
        deal_ahead,
        limits,
        is_private=is_private,
        first_code=first_code,
        call_bot=lambda room, strength: bots.seat(lobby, room, strength),
        in_background=lambda job, deliver: solver.submit(work, job, deliver),
    )
    ticking = asyncio.create_task(_keep_ticking(lobby))
    try:
        yield lobby
    finally:
        ticking.cancel()
        bots.close()
        worker.shutdown(cancel_futures=True)
        solver.shutdown(cancel_futures=True)


def _deal_if_possible(order: Order) -> Deal | None:
    with suppress(Problem):
        return deal(order)
    return None


async def _keep_ticking(lobby: Lobby) -> None:
    while True:
        await asyncio.sleep(_SECONDS_A_TICK)
        # As a callback, so that an error in one tick is reported and does not stop the clocks.
        asyncio.get_running_loop().call_soon(lobby.tick)
