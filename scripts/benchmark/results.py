"""The length of a mission's result, and opening a year of friends' results."""

import os
import random
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from unittest.mock import patch

from driver import befriending
from driver.browser import LAPTOP, chromium
from driver.hosting import build_site, hosting
from driver.site import SitePlayer

from benchmark.figures import Figure, percentile
from benchmark.missioner import any_habits, play_mission
from xtmines.formats.parcels import find_parcels
from xtmines.modes.campaign.packing.result import unpack_run
from xtmines.modes.campaign.packing.run import run_of
from xtmines.modes.campaign.rules.mission import days_after
from xtmines.modes.campaign.sharing.sending import share

DAYS, PEOPLE = 42, 5
RUNS = 11
_SITE = "https://games.example.org/a-folder/xtmines/"
_YEAR = f"Read a year of results from {befriending.FRIENDS} friends"


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as home:
        variables = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"), home)
        with patch.dict(os.environ, variables):
            yield from _lengths()
            yield _year()
        yield _year_in_a_browser(Path(home, "site"))


def _lengths() -> Iterator[Figure]:
    dice, lengths, seconds, errors, whole = random.Random(1), [], [], [], 0
    for number in range(DAYS * PEOPLE):
        day = days_after("2030-01-07", number // PEOPLE)
        record = play_mission(day, any_habits(dice), number, name="Alexandria")
        began = time.process_time()
        text = share(record, _SITE).text
        seconds.append(time.process_time() - began)
        lengths.append(len(text.encode()))
        sent, got = run_of(record).moves, unpack_run(find_parcels(text).whole[0]).moves
        if len(sent) == len(got):
            whole += 1
            errors += [abs(a.at - b.at) for a, b in zip(sent, got, strict=True) if a.move.square]
    what = f"A result's length in UTF-8, of {len(lengths)}"
    yield Figure(f"{what}, median", median(lengths), "bytes", 999)
    yield Figure(f"{what}, 99th percentile", percentile(lengths, 99), "bytes", 999)
    yield Figure(f"{what}, the longest", max(lengths), "bytes", 1900)
    share_whole = 100 * whole / len(lengths)
    yield Figure("Results that keep every move", share_whole, "%", 95, higher_is_better=True)
    yield Figure("A move's time is off by, 99th percentile", percentile(errors, 99), "ms", 2000)
    yield Figure("Make a result, 99th percentile", percentile(seconds, 99), "s", 3)


def _year() -> Figure:
    befriending.fill_year()
    times = [befriending.time_year() for _ in range(RUNS)]
    return Figure(f"{_YEAR}, median", median(times), "ms", 200)


def _year_in_a_browser(folder: Path) -> Figure:
    build_site(folder)
    with hosting(folder) as host, chromium() as browser:
        player = SitePlayer(browser.new_context(**LAPTOP), host.url)
        player.do(befriending.fill_year)
        times = [player.ask(befriending.time_year) for _ in range(RUNS)]
    return Figure(f"{_YEAR} in Chromium, median", median(times), "ms", 200)
