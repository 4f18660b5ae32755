"""From launch to the first playable frame, beside a bare pyglet window with one label."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from driver.xvfb import virtual_display

from benchmark import first_frame
from benchmark.figures import Figure

_RUNS = 21
#: Times the bare window's figure.
_TIME_ALLOWED, _MEMORY_ALLOWED = 1.4, 1.25


def measure() -> Iterator[Figure]:
    programs = {
        "bare": ["bare"],
        "the title screen": ["ours"],
        "a campaign": ["ours", "campaign"],
    }
    runs: dict[str, list[tuple[float, float]]] = {name: [] for name in programs}
    with virtual_display() as display:
        # They take turns, so that noise hits all alike. The first round only fills caches.
        for _ in range(1 + _RUNS):
            for name, program in programs.items():
                runs[name].append(_launch(display, program))
    medians = {n: [statistics.median(x) for x in zip(*r[1:], strict=True)] for n, r in runs.items()}
    bare_time, bare_memory = medians.pop("bare")
    for name, (milliseconds, memory) in medians.items():
        peer = f"bare pyglet {bare_time:.0f} ms"
        yield Figure(f"Launch to {name}", milliseconds, "ms", _TIME_ALLOWED * bare_time, peer=peer)
        peer = f"bare pyglet {bare_memory:.0f} MB"
        yield Figure(f"Memory at {name}", memory, "MB", _MEMORY_ALLOWED * bare_memory, peer=peer)


def _launch(display: str, program: list[str]) -> tuple[float, float]:
    """Milliseconds, and resident megabytes."""
    began = time.perf_counter()
    command, env = (
        # As a file: this package imports the modes, which the bare window must not pay for.
        [sys.executable, "-P", first_frame.__file__, *program],
        {**os.environ, "DISPLAY": display},
    )
    env["PYTHONPATH"] = os.pathsep.join(map(str, Path(__file__).resolve().parents[1:3]))
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as process:
        assert process.stdout
        pages = int(process.stdout.readline())
        return (time.perf_counter() - began) * 1000, pages * os.sysconf("SC_PAGESIZE") / 1e6
