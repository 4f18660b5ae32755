"""How fast fair fields are dealt, beside sgt-mines."""

import os
import shutil
import statistics
import subprocess
from collections.abc import Iterable, Iterator
from functools import partial

from benchmark.figures import Figure, milliseconds, percentile
from xtmines.core.errors import Problem
from xtmines.core.grid import LARGEST_FIELD, Grid
from xtmines.core.orders import DiggingOrder, Order
from xtmines.dealer import deal
from xtmines.modes.campaign.rules.classic import CLASSIC

FIELDS = 200
EXPERT = Grid(30, 16)


def measure() -> Iterator[Figure]:
    # sgt-mines starts each field from a random square, so ours start all over too.
    starts = list(EXPERT.squares())
    expert = _times(
        DiggingOrder(EXPERT, 99, seed, starts[seed * 7 % len(starts)], fair=True)
        for seed in range(FIELDS)
    )
    yield _beside_sgt_mines("fair 30x16 with 99 mines, mean", expert, "30x16n99", times=3)

    angel = _times(
        CLASSIC.order(CLASSIC.rank_named("angel"), seed, wild=False) for seed in range(FIELDS)
    )
    yield _beside_sgt_mines("fair angel crossing, mean", angel, "40x25n300", times=2)
    yield Figure("fair angel crossing, 99th percentile", percentile(angel, 99), "ms", 250)

    mines = LARGEST_FIELD.area // 4
    largest = _times(DiggingOrder(LARGEST_FIELD, mines, seed, (0, 0), True) for seed in range(10))
    yield Figure("fair 128x80 with 25% mines, slowest of 10", max(largest), "ms", 1000)


def _times(orders: Iterable[Order]) -> list[float]:
    deal.cache_clear()
    times = []
    for order in orders:
        times.append(milliseconds(partial(deal, order)))
        if not deal(order).is_fair:
            raise Problem(f"the dealer could not make this fair: {order}")
    return times


def _beside_sgt_mines(name: str, ours: list[float], preset: str, times: int) -> Figure:
    program = shutil.which("sgt-mines", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if program is None:
        raise Problem("sgt-mines is not installed; Debian has it in sgt-puzzles")

    def generate(count: int) -> float:
        command = [program, "--generate", str(count), f"{preset}#1"]
        return milliseconds(partial(subprocess.run, command, check=True, capture_output=True))

    # The difference leaves out the time that the program takes to start.
    theirs = (generate(FIELDS + 1) - generate(1)) / FIELDS
    peer = f"sgt-mines {theirs:.1f} ms"
    return Figure(name, statistics.mean(ours), "ms", times * theirs, peer=peer)
