"""From launch to the first playable frame, beside a bare pyglet window with one label."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

from driver.xvfb import virtual_display

from benchmark.figures import Figure

_RUNS = 21
#: Times the bare window's figure.
_TIME_ALLOWED, _MEMORY_ALLOWED = 1.4, 1.25

_REPORT = """
import sys
sys.modules["PIL"] = None  # It is installed for the tests only, and would slow pyglet down.
def report():
    import os, pyglet
    pyglet.gl.glFinish()
    print(open("/proc/self/statm").read().split()[1], flush=True)
    os._exit(0)
"""
_BARE = f"""{_REPORT}
import pyglet
window = pyglet.window.Window(1280, 900)
label = pyglet.text.Label("Hello", x=20, y=20)
window.dispatch_events()
window.clear()
label.draw()
window.flip()
report()
"""
#: The window's loop takes input from the moment that `run` is called.
_OURS = f"""{_REPORT}
from xtmines.cli.main import main
from xtmines.platform.desktop import opening
opened = opening.open_desktop
def open_desktop(*arguments):
    platform = opened(*arguments)
    platform.run = lambda *_: report()
    return platform
opening.open_desktop = open_desktop
sys.exit(main())
"""


def measure() -> Iterator[Figure]:
    programs = {
        "bare": [_BARE],
        "the title screen": [_OURS],
        "a campaign": [_OURS, "campaign"],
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
    command, env = [sys.executable, "-c", *program], {**os.environ, "DISPLAY": display}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as process:
        assert process.stdout
        pages = int(process.stdout.readline())
        return (time.perf_counter() - began) * 1000, pages * os.sysconf("SC_PAGESIZE") / 1e6
