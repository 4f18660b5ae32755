"""Records of every game, to be watched."""

from functools import cache
from pathlib import Path

from tests.store.playing import campaign, play, step_on_a_bomb, sweep
from xtmines.core.match import start
from xtmines.core.record import parse_record
from xtmines.modes.campaign.rules.game import State
from xtmines.modes.countdown.rules import Countdown, countdown_setup
from xtmines.modes.landmine.rules import Landmine, landmine_setup

SAMPLES = Path(__file__).parents[1] / "samples"


def cross_past_tombstones(match):
    game = match.game
    barred = game.field.layout.bombs | game.field.tombstones
    for square in game.grid.route(game.field.man, game.grid.goal, lambda s: s not in barred)[1:]:
        play(match, "step", square, after=300)
    assert game.state is State.CROSSED


@cache
def eventful_campaign():
    """Three levels: a hint and a death in the first, a death in the second, then time runs out."""
    match = campaign()
    play(match, "hint", after=60_000)
    for _ in range(2):
        step_on_a_bomb(match)
        cross_past_tombstones(match)
        play(match, "next")
    play(match, "force")
    match.advance(match.game.now + 1_000_000)
    return match.record


def walked_landmine():
    match = start(Landmine, landmine_setup(seed=1))
    game = match.game
    bombs = game.field.layout.bombs
    for square in game.grid.route((0, 0), game.grid.goal, lambda s: s not in bombs)[1:]:
        play(match, "step", square)
    return match.record


def lost_countdown():
    match = start(Countdown, countdown_setup(seed=1))
    play(match, "dig", (0, 0))
    play(match, "dig", min(match.game.field.layout.bombs))
    return match.record


RECORDS = {
    "campaign": eventful_campaign,
    "landmine": walked_landmine,
    "sweep": lambda: sweep(win=False).record,
    "countdown": lost_countdown,
    "duel": lambda: parse_record((SAMPLES / "duel-1.xtm").read_bytes()),
}
