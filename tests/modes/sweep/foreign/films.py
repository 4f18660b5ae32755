"""Replays for the tests: typed, or played at random."""

import random

from xtmines.core.match import resume, start
from xtmines.core.moves import Move, Refused
from xtmines.modes.sweep.foreign.importing import import_replay
from xtmines.modes.sweep.foreign.rawvf import parse_rawvf
from xtmines.modes.sweep.rules import Sweep, sweep_setup

#: A dig at (0, 0) opens the three columns on the left. The two on the right are an opening too.
BOARD = "0000*00\n0000000\n0000000\n0000*00\n"
_ACTS = {"dig": "lc lr", "mark": "rc rr", "chord": "lc rc lr rr"}


def rawvf(script, header="", board=BOARD, size=16):
    """`script` is clicks such as `dig 0 0, lc+rr 1 2`, a second apart. `=LINE` passes as typed."""
    lines = []
    for second, click in enumerate(filter(None, map(str.strip, script.split(",")))):
        if click.startswith("="):
            lines.append(click[1:])
            continue
        verb, x, y = click.split()
        pixels = f"({int(x) * size + size // 2} {int(y) * size + size // 2})"
        for act in _ACTS.get(verb, verb).replace("+", " ").split():
            lines.append(f"{second}.000 {act} {int(x) + 1} {int(y) + 1} {pixels}")
    return f"RawVF_Version: Rev6\n{header}\nBoard:\n{board}Events:\n" + "\n".join(lines) + "\n"


def imported(text):
    return import_replay(parse_rawvf(text if isinstance(text, bytes) else text.encode()))


def ended(record):
    return resume(Sweep, record).game


def random_game(seed, board="12x9x14", *, marks=True, slips=0.01):
    """Flags, chords, wrong marks and now and then a mine or giving up."""
    rng, match = random.Random(seed), start(Sweep, sweep_setup(board, seed), name="Ann")
    game = match.game
    squares = list(game.grid.squares())
    match.play(Move("marks", word="on" if marks else "off"))
    while not game.ending:
        match.advance(game.now + rng.randrange(1, 400))
        square, is_slip = rng.choice(squares), rng.random() < slips
        is_mine = square in game.field.layout.bombs
        move = Move("mark" if is_mine != is_slip else "dig", square)
        if square in game.field.counts:
            move = Move("chord", square)
        elif square in game.marks:
            move = Move("chord" if is_mine and not is_slip else "mark", square)
        elif marks and rng.random() < 0.1:
            move = rng.choice([Move("mark", square), Move("marks", word=rng.choice(["on", "off"]))])
        elif is_slip and game.first_dig and rng.random() < 0.5:
            move = Move("resign")
        try:
            match.play(move)
        except Refused:
            continue
    return match
