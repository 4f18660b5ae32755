"""Opening a crowded table, saving a move, `xtmines scores` and its `--verify`."""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from unittest.mock import patch

from benchmark.figures import Figure, milliseconds, percentile
from xtmines.core.match import Match, start
from xtmines.core.moves import Move
from xtmines.modes.campaign.files.daily import daily_setup
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.scoring import SCORING
from xtmines.store.disk.documents import encode
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.records.saves import Save
from xtmines.store.scores.catalogue import all_tables
from xtmines.store.scores.entries import Entry, pack
from xtmines.store.scores.rows import timestamp
from xtmines.store.scores.standings import read_standings
from xtmines.store.scores.verify import verify

MOVES = 5_000
RUNS = 11
CROWD, GAMES_EACH = 200, 500
#: A year of daily campaigns by ten players.
DAYS = 365
PLAYERS = 10
_DIFFERENT_GAMES = 100


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as home:
        # All three, so that no platform's files go among the real player's.
        variables = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"), home)
        with patch.dict(os.environ, variables):
            folder = ScoreFolder.at(Path(home, "scores"))
            yield from _opening(folder)
            yield _command(folder)
            yield _saving()
            yield from _verifying(Path(home))


def _opening(folder: ScoreFolder) -> Iterator[Figure]:
    """All that the scores screen reads. The games are real crossings, entered under many ids."""
    dice = random.Random(1)
    setups = (replace(campaign_setup(), seed=seed) for seed in range(_DIFFERENT_GAMES))
    games = [_crossed(start(Campaign, setup), dice.randrange(2000)) for setup in setups]
    for player in range(CROWD):
        numbers = range(player * GAMES_EACH, (player + 1) * GAMES_EACH)
        _write(folder, player, (_entry(dice.choice(games), n, player) for n in numbers))

    def open_table() -> None:
        assert (
            len(read_standings(folder.path).scores[CLASSIC.table])
            == all_tables()[CLASSIC.table].places
        )

    what = f"Open the table of {CROWD} players with {GAMES_EACH} games each"
    yield Figure(f"{what}, the first time", milliseconds(open_table) / 1000, "s", 15)
    times = [milliseconds(open_table) for _ in range(RUNS)]
    yield Figure(f"{what}, once checked, median", median(times), "ms", 200)
    times = []
    for player in range(RUNS):
        _write(folder, player, [_entry(games[0], CROWD * GAMES_EACH + player, player)])
        times.append(milliseconds(open_table))
    yield Figure("Open it after another player's game, median", median(times), "ms", 200)


def _command(folder: ScoreFolder) -> Figure:
    command = [sys.executable, "-m", "xtmines", "scores", "--scores", str(folder.path)]
    # An installed game has its bytecode, which the first run here writes.
    cache = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder.path / "bytecode")}
    run = partial(subprocess.run, command, env=os.environ | cache, check=True, capture_output=True)
    run()
    times = [milliseconds(run) for _ in range(RUNS)]
    return Figure("`xtmines scores` on that table, median", median(times), "ms", 250)


def _saving() -> Figure:
    match = start(Campaign, campaign_setup(seed=1))
    save = Save(CLASSIC.save_slot, match.record)
    times = []
    for _ in range(MOVES):
        match.advance(match.game.now + 50)
        match.play(Move("bomb", (9, 9)))
        times.append(milliseconds(lambda: save.keep(match.record)))
    save.discard()
    return Figure("Save a move, 99th percentile", percentile(times, 99), "ms", 2)


def _verifying(home: Path) -> Iterator[Figure]:
    """A year's table, and one a tenth as long: an entry should cost the same in both."""
    year = (date(2030, 1, 1) + timedelta(day) for day in range(DAYS))
    games = [_crossed(start(Campaign, daily_setup(str(day)))) for day in year]
    each = []
    for days in (DAYS // 10, DAYS):
        folder = ScoreFolder.at(home / f"daily-{days}")
        played = enumerate(product(games[:days], range(PLAYERS)))
        _write(folder, 0, (_entry(match, number, player) for number, (match, player) in played))
        began = time.process_time()
        faults = [check.fault for check in verify(folder)]
        each.append((time.process_time() - began) / len(faults))
        assert faults == [""] * days * PLAYERS
    entries = DAYS * PLAYERS
    yield Figure(f"Verify {entries:,} daily entries, processor time", each[1] * entries, "s", 15)
    yield Figure("Verify one of them, against a table a tenth as long", each[1] / each[0], "x", 1.2)


def _crossed(match: Match[Campaign], pace: int = 0) -> Match[Campaign]:
    """One crossing by the shortest clear way."""
    field = match.game.field
    way = field.grid.route(field.man, field.flag, lambda square: square not in field.layout.bombs)
    for move in [*(Move("step", square) for square in way[1:]), Move("resign")]:
        match.advance(match.game.now + pace)
        match.play(move)
    return match


def _entry(match: Match[Campaign], number: int, player: int) -> Entry:
    notes = {"id": f"{number:016x}", "name": "Name", "login": f"p{player}", "ended": timestamp()}
    record = replace(match.record, notes=notes)
    return Entry(SCORING.row_of(match.game, record), pack(str(record)))


def _write(folder: ScoreFolder, player: int, entries: Iterable[Entry]) -> None:
    """In one go, since entering each would wait for the disk thousands of times."""
    folder.path.mkdir(exist_ok=True)
    with (folder.path / f"p{player}-0.entries").open("ab") as file:
        file.writelines(map(encode, entries))
