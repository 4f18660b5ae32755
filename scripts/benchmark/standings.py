"""The missions' tables over a year of results from 50 friends: in the window and in a terminal."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from unittest.mock import patch

from driver import befriending
from driver.xvfb import virtual_display

from benchmark import probes
from benchmark.figures import Figure, milliseconds
from benchmark.frames import playing
from benchmark.hoarding import median_time
from xtmines.modes.campaign.files.news import read_news
from xtmines.store.disk.folders import score_folder
from xtmines.store.preferences import memory

RUNS = 11
_TARGET = 200
_YEAR = f"With a year of {befriending.FRIENDS} friends"


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, HOME=home):
        memory.remember({"boot_camp_offered": "yes"})
        befriending.fill_year()
        yield from _screens()
        times = [milliseconds(partial(read_news, score_folder(), "")) for _ in range(RUNS)]
        yield Figure(f"{_YEAR}: work out the title's news", median(times), "ms", _TARGET)
        yield _command(Path(home))


def _screens() -> Iterator[Figure]:
    with virtual_display() as display, playing(display) as player:
        day = median_time(player, probes.open_days_table, "Points")
        week = median_time(player, probes.open_week, "Total")
    yield Figure(f"{_YEAR}: open the day's table", day, "ms", _TARGET)
    yield Figure(f"{_YEAR}: open the week's standings", week, "ms", _TARGET)


def _command(home: Path) -> Figure:
    command = [sys.executable, "-m", "xtmines", "scores", "--week"]
    # An installed game has its bytecode, which the first run here writes.
    cache = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(home / "bytecode")}
    run = partial(subprocess.run, command, env=os.environ | cache, check=True, capture_output=True)
    assert b"Friend" in run().stdout
    times = [milliseconds(run) for _ in range(RUNS)]
    return Figure(f"{_YEAR}: `xtmines scores --week`", median(times), "ms", _TARGET)
