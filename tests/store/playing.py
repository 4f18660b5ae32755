"""Games and rows for the storage tests. These players look at the hidden field."""

import os
import resource
from contextlib import contextmanager, suppress
from dataclasses import replace

from xtmines.core.match import start
from xtmines.core.moves import Move, Refused
from xtmines.modes.campaign.files.tables import ScoreRow
from xtmines.modes.campaign.rules.game import Campaign, State
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.sweep.rules import Sweep, sweep_setup
from xtmines.modes.sweep.tables import BestTime
from xtmines.store.disk.documents import encode
from xtmines.store.scores.entries import Entry, pack, parse_line
from xtmines.store.scores.index import Verdict
from xtmines.store.scores.rows import sanitized
from xtmines.store.scores.tables import with_tables
from xtmines.store.scores.waiting import place_of
from xtmines.store.scores.writing import append

NOON = "2030-01-01T12:00:00Z"


def campaign(rank="grunt", seed=7, *, wild=False, practice=False):
    """A known seed, passed off as a fresh one unless `practice`."""
    setup = campaign_setup(rank, seed if practice else None, wild=wild)
    return start(Campaign, replace(setup, seed=seed))


def tour(rank="grunt", seed=7, *, practice=False):
    setup = campaign_setup(rank, seed if practice else None, rules=TOUR)
    return start(Campaign, replace(setup, seed=seed))


def play(match, verb, square=None, word="", second=None, *, after=100):
    match.advance(match.game.now + after)
    return match.play(Move(verb, square, word, second))


def crossing_moves(game):
    shut = game.field.layout.bombs | game.field.terrain.barriers | game.field.terrain.towers
    route = game.grid.route(game.field.man, game.field.flag, lambda square: square not in shut)
    return [Move("step", square) for square in route[1:]]


def cross(match, pace=100):
    for move in crossing_moves(match.game):
        play(match, *move, after=pace)
    assert match.game.state is not State.PLAYING
    return match


def step_on_a_bomb(match):
    game = match.game
    bombs = game.field.layout.bombs

    def is_open(square):
        return square not in bombs and not game.field.why_not_mark(square)

    rings = game.grid.rings(game.field.man, is_open)
    bomb = next(square for ring in rings for square in ring if square in bombs)
    for square in game.grid.route(game.field.man, bomb, is_open)[1:]:
        play(match, "step", square)


def finished(match=None, pace=100):
    """One crossing, and then the player gives up."""
    match = cross(match or campaign(), pace)
    if not match.game.ending:
        play(match, "resign")
    return match


def sweep(board="beginner", seed=3, *, win=True, pace=100, fair=False, hint=False):
    match = start(Sweep, replace(sweep_setup(board, fair=fair), seed=seed))
    game = match.game
    play(match, "dig", (0, 0))
    if hint:
        play(match, "hint")
    for square in game.grid.squares():
        if (square not in game.field.layout.bombs) == win:
            with suppress(Refused):
                if square not in game.field.counts:
                    play(match, "dig", square, after=pace)
    assert game.ending
    return match


def entry(score, **facts):
    usual = {"table": "campaign", "id": os.urandom(8).hex(), "name": "Name", "login": "login"}
    usual |= {"ended": NOON, "fair": True, "start_rank": "grunt", "rank": "corporal"}
    return ScoreRow(**{**usual, "score": score, **facts})


def best_time(milliseconds, **facts):
    usual = {"table": "sweep", "id": os.urandom(8).hex(), "name": "Name", "login": "login"}
    usual |= {"ended": NOON, "fair": False, "preset": "beginner"}
    return BestTime(**{**usual, "milliseconds": milliseconds, **facts})


def enter(folder, row, record=None):
    """Straight into the table, and taken as checked. Gives its place."""
    entry = Entry(sanitized(row), pack(record or f"record of {row.id}"))
    append(folder, [entry])

    def take_as_checked(tables):
        for stored in tables.index.find(folder, row.id):
            tables.index.note(stored, Verdict("", 0, stored.row))

    with_tables(folder, take_as_checked)
    return place_of(entry.row, folder)


def entries_file(folder):
    [path] = folder.path.rglob("*.entries")
    return path


def rewrite(path, change):
    """Each entry of a file, as its player could."""
    lines = map(parse_line, path.read_bytes().splitlines())
    changed = (change(line) if isinstance(line, Entry) else line for line in lines)
    path.write_bytes(b"".join(map(encode, changed)))


def contents(folder):
    """All but the cache of what has been checked."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".sqlite")
    return {path: path.read_bytes() for path in files}


@contextmanager
def disk_full_at(size):
    """No file may grow past `size` bytes: writes really come up short, and then fail."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def out_of_reach(folder):
    """A file stands in its place."""
    away = folder.path.with_name("away")
    with suppress(FileNotFoundError):
        folder.path.rename(away)
    folder.path.touch()
    try:
        yield
    finally:
        folder.path.unlink()
        with suppress(FileNotFoundError):
            away.rename(folder.path)


def mangled(data, dice):
    """A few bytes changed, lost, doubled or moved."""
    data = bytearray(data)
    for _ in range(dice.randint(1, 3)):
        at, other = dice.randrange(len(data) + 1), dice.randrange(len(data) + 1)
        scrap = dice.choice(
            [b"", b"\n", b"-", b"0", b"9" * 30, b'"', b"\xff", b"\0", b"[" * 2000, b"\\ud800"]
            + [bytes([dice.randrange(32, 127)]), data[other : other + dice.randint(1, 40)]] * 4
        )
        data[at : at + dice.choice([0, 1, 1, 5])] = scrap
    return bytes(data)
