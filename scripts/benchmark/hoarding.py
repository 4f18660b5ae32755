"""The real window over a home with 500 saved games and 10,000 replays."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import median
from unittest.mock import patch

from driver import actions
from driver.player import Player
from driver.xvfb import virtual_display

from benchmark import probes
from benchmark.figures import Figure
from benchmark.frames import playing
from xtmines.app.loop import App
from xtmines.core.match import start
from xtmines.core.moves import Move
from xtmines.core.record import Record
from xtmines.core.setup import Setup
from xtmines.modes.campaign.files.daily import daily_setup
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.sweep.rules import Sweep, sweep_setup
from xtmines.store.disk.folders import data_folder
from xtmines.store.preferences import memory
from xtmines.store.records.names import file_name

SAVES, REPLAYS = 500, 10_000
RUNS = 7
_TARGET = 100

#: By the slot that all the saves are in: how a game is begun, and words of its first screen.
_NEW_GAMES = {
    "campaign": (probes.begin_campaign, "Start anew"),
    "practice": (probes.begin_practice, "Grenade"),
    "daily": (probes.begin_daily, "Grenade"),
    "sweep": (probes.begin_sweep, "Your best"),
}


def measure() -> Iterator[Figure]:
    titles, new_games, lists = [], [], []
    with virtual_display() as display, _own_home():
        memory.remember({"boot_camp_offered": "yes"})
        _copies(_crossing(campaign_setup(seed=1), "resign"), "replays", "campaign", REPLAYS)
        for slot, (begin, words) in _NEW_GAMES.items():
            newest = _copies(_unfinished(slot), "saves", slot, SAVES)
            with playing(display) as player:
                if slot != "sweep":
                    titles.append(_title(player, newest))
                new_games.append(median_time(player, begin, words))
                lists.append(median_time(player, probes.open_replays, "Page 1 of"))
    home = f"With {SAVES} saves and {REPLAYS:,} replays"
    yield Figure(f"{home}: the title, with what Continue leads to", max(titles), "ms", _TARGET)
    yield Figure(f"{home}: a new game", max(new_games), "ms", _TARGET)
    yield Figure(f"{home}: the first page of replays", max(lists), "ms", _TARGET)


@contextmanager
def _own_home() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, HOME=home):
        yield


def _title(player: Player, newest: Path) -> float:
    def leave() -> None:
        player.do(probes.open_settings)
        newest.touch()  # As if it had just been played, so that nothing is remembered of it.

    return median_time(player, actions.go_home, "corporal,", leave)


def median_time(
    player: Player,
    action: Callable[[App], object],
    words: str,
    prepare: Callable[[], object] = lambda: None,
) -> float:
    times = []
    for _ in range(RUNS):
        player.do(actions.close_screen)
        prepare()
        player.wait(0.3)
        player.do(probes.time_action, action, words)
        player.wait(0.3)  # Asking would have it draw.
        player.wait_until(lambda: player.ask(probes.action_time))
        times.append(player.ask(probes.action_time))
    player.do(actions.close_screen)
    return float(median(times))


def _unfinished(slot: str) -> Record:
    if slot == "sweep":
        match = start(Sweep, sweep_setup("expert", 1))
        match.play(Move("dig", (9, 9)))
        return match.record
    if slot == "daily":
        return _crossing(daily_setup("2020-01-01"), "next")
    return _crossing(campaign_setup(seed=1 if slot == "practice" else None), "next")


def _crossing(setup: Setup, then: str) -> Record:
    """The first field, by the shortest clear way."""
    match = start(Campaign, setup)
    field = match.game.field
    way = field.grid.route(field.man, field.flag, lambda square: square not in field.layout.bombs)
    for move in [*(Move("step", square) for square in way[1:]), Move(then)]:
        match.play(move)
    return match.record


def _copies(record: Record, folder_name: str, kind: str, count: int) -> Path:
    """Fills a folder anew, and gives the newest file."""
    folder = data_folder() / folder_name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for number in range(count):
        its_id = f"{folder_name[0]}{number:015x}"
        path = folder / file_name(kind, its_id)
        path.write_text(str(replace(record, notes={**record.notes, "id": its_id})))
    return path
