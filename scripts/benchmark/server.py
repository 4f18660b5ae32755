"""`xtmines serve` on loopback: replies and memory under load, and memory as games come and go."""

import asyncio
import gc
import json
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from benchmark.figures import Figure, percentile
from xtmines.core.grid import Square
from xtmines.core.position import Position
from xtmines.modes.duel.commands.serve import allow_open_files
from xtmines.modes.duel.net.protocol import (
    CLIENT_FEATURES,
    PROTOCOL_VERSION,
    Dig,
    Hello,
    Leave,
    Ready,
    Want,
)
from xtmines.modes.duel.net.wire import encode
from xtmines.modes.duel.terms import DEFAULT_TERMS
from xtmines.solver.propagation import Propagation

DUELS = 500
SECONDS = 20
WAVES = 10
#: The duels begin over this long, as they would not all do in one second, and then all play on.
_SECONDS_TO_BEGIN = 10
_DUELS_A_WAVE = 200
#: The first waves fill the allocator's pools, which is not growth.
_WARM_WAVES = 3
_DIGS_A_SHORT_GAME = 4
#: A run that hangs stops by itself.
_SECONDS_ALLOWED = 120
_GRID = DEFAULT_TERMS.size.grid
_SQUARES = list(_GRID.squares())


def measure(duels: int = DUELS, seconds: int = SECONDS, waves: int = WAVES) -> Iterator[Figure]:
    allow_open_files()
    with serving() as (uri, pid):
        replies = asyncio.run(asyncio.wait_for(_load(uri, duels, seconds), _SECONDS_ALLOWED))
        name = f"{duels} duels at once, a dig a second each"
        yield Figure(f"{name}: 99th percentile reply", percentile(replies, 99), "ms", 50)
        yield Figure(f"{name}: the server's peak memory", _megabytes(pid, "VmHWM"), "MB", 200)
    with serving() as (uri, _):
        replies = asyncio.run(asyncio.wait_for(_rush(uri, duels), _SECONDS_ALLOWED))
        name = f"{duels} duels that begin within one second: 99th percentile first dig"
        yield Figure(name, percentile(replies, 99), "ms", 250)
    # A fresh server, since the space that long games left behind would hide a leak.
    with serving() as (uri, pid):
        sizes = asyncio.run(asyncio.wait_for(_churn(uri, pid, waves), _SECONDS_ALLOWED))
        name = (
            f"The server's growth as {_DUELS_A_WAVE * (waves - _WARM_WAVES)} more duels come and go"
        )
        yield Figure(name, sizes[-1] - max(sizes[:_WARM_WAVES]), "MB", 5)


@contextmanager
def serving() -> Iterator[tuple[str, int]]:
    command = [sys.executable, "-m", "xtmines", "serve", "--bind", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        # This process's own pauses would be timed as the server's.
        gc.disable()
        try:
            yield process.stdout.readline().split()[-1], process.pid
        finally:
            gc.enable()
            process.terminate()


def _megabytes(pid: int, key: str) -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(key)) * 1024 / 1e6


async def _next(connection: ClientConnection, *kinds: str) -> Any:
    while (message := json.loads(await connection.recv()))["type"] not in kinds:
        if message["type"] in ("refusal", "closed"):
            raise RuntimeError(f"the server said: {message['text']}")
    return message


class _Pair:
    """Both players of a duel. They dig what one number proves safe, and otherwise guess."""

    def __init__(self, seed: int) -> None:
        self._dice = random.Random(seed)
        self._seats: dict[str, ClientConnection] = {}

    async def sit(self, uri: str) -> None:
        room = ""
        for want in (Want.CREATE, Want.JOIN):
            connection = await connect(uri, proxy=None, compression=None, max_queue=None)
            await connection.send(
                encode(Hello(PROTOCOL_VERSION, want, room=room, features=CLIENT_FEATURES))
            )
            welcome = await _next(connection, "welcome")
            room = welcome["room"]
            self._seats[welcome["seat"]] = connection

    async def dig(self) -> float:
        """Milliseconds until the server's answer."""
        request, mover = encode(Dig(self._choose())), self._seats[self._turn]
        began = time.perf_counter()
        await mover.send(request)
        answer = await _next(mover, "dug", "over")
        milliseconds = (time.perf_counter() - began) * 1000
        (other,) = (each for each in self._seats.values() if each is not mover)
        await _next(other, answer["type"])
        if answer["type"] == "dug":
            self._counts |= {(x, y): count for ring in answer["rings"] for x, y, count in ring}
            self._note_turn(answer)
        else:
            await self.begin()
        return milliseconds

    async def leave(self) -> None:
        for connection in self._seats.values():
            await connection.send(encode(Leave()))
            await connection.wait_closed()

    async def begin(self) -> None:
        for connection in self._seats.values():
            await connection.send(encode(Ready()))
        self._counts: dict[Square, int] = {}
        self._safe: list[Square] = []
        for connection in self._seats.values():
            self._note_turn(await _next(connection, "field"))

    def _note_turn(self, message: Any) -> None:
        self._turn = next(each["seat"] for each in message["standings"] if each["left"] is not None)

    def _choose(self) -> Square:
        self._safe = [square for square in self._safe if square not in self._counts]
        if not self._safe:
            propagation = Propagation(Position(_GRID, self._counts))
            self._safe = propagation.board.squares(propagation.safe)
        if self._safe:
            return self._safe.pop()
        return self._dice.choice([square for square in _SQUARES if square not in self._counts])


async def _seated(uri: str, duels: int) -> list[_Pair]:
    pairs = [_Pair(seed) for seed in range(duels)]
    await asyncio.gather(*(pair.sit(uri) for pair in pairs))
    return pairs


async def _load(uri: str, duels: int, seconds: int) -> list[float]:
    """Every reply counts, the first dig of each game too, which waits for its deal."""
    pairs = await _seated(uri, duels)
    await asyncio.gather(*(pair.begin() for pair in pairs))
    replies = []
    began = time.monotonic()

    async def play(index: int, pair: _Pair) -> None:
        for second in range(index % _SECONDS_TO_BEGIN, _SECONDS_TO_BEGIN + seconds):
            await asyncio.sleep(began + second + index / duels - time.monotonic())
            replies.append(await pair.dig())

    await asyncio.gather(*(play(index, pair) for index, pair in enumerate(pairs)))
    await asyncio.gather(*(pair.leave() for pair in pairs))
    return replies


async def _rush(uri: str, duels: int) -> list[float]:
    """Each pair gets ready at its moment of one second, and digs as soon as it has a field."""
    pairs = await _seated(uri, duels)
    began = time.monotonic()

    async def play(index: int, pair: _Pair) -> float:
        await asyncio.sleep(began + index / duels - time.monotonic())
        await pair.begin()
        return await pair.dig()

    replies = await asyncio.gather(*(play(index, pair) for index, pair in enumerate(pairs)))
    await asyncio.gather(*(pair.leave() for pair in pairs))
    return replies


async def _churn(uri: str, pid: int, waves: int) -> list[float]:
    async def play(pair: _Pair) -> None:
        await pair.begin()
        for _ in range(_DIGS_A_SHORT_GAME):
            await pair.dig()
        await pair.leave()

    sizes = []
    for _ in range(waves):
        await asyncio.gather(*map(play, await _seated(uri, _DUELS_A_WAVE)))
        sizes.append(_megabytes(pid, "VmRSS"))
        gc.collect()
    return sizes
