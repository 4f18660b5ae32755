"""Rules 2 under random play on random ground."""

import pickle
import random
from contextlib import suppress
from dataclasses import replace

import pytest

from tests.modes.campaign.rules.playing import snapshot
from xtmines.core.events import Exploded, HintAsked
from xtmines.core.grid import Grid, is_neighbour
from xtmines.core.layout import Layout
from xtmines.core.match import resume, start
from xtmines.core.moves import Move, Refused
from xtmines.core.orders import Deal
from xtmines.core.record import parse_record
from xtmines.formats.maps import parse_map
from xtmines.modes.campaign.commands.report import describe
from xtmines.modes.campaign.rules.edition import AIDS
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.tour import TOUR

GRID = Grid(11, 8)
MOVES = 120


def random_layout(dice, symbols="." * 14 + "**###==~~~~%T+C"):
    picture = {square: dice.choice(symbols) for square in GRID.squares()}
    start, flag = dice.sample(sorted(picture), 2)
    picture |= {square: dice.choice("...~#+") for square in GRID.neighbours(start)}
    picture |= {start: "S", flag: "F"}
    rows = ("".join(picture[x, y] for x in range(GRID.width)) for y in range(GRID.height))
    return parse_map("\n".join(rows).encode()).layout


def begin(layout):
    setup = campaign_setup("angel", chosen_field=True, rules=TOUR)
    return start(Campaign, setup, Deal(layout, False, par=30, seconds=200))


def random_move(dice, game):
    verb = dice.choice(["step"] * 12 + ["bomb", "safe", "throw", "force", "hint", "aid"])
    if verb == "aid":
        return Move(dice.choice(list(AIDS)), word=dice.choice(["on", "off"]))
    if verb in ("force", "hint"):
        return Move(verb)
    x, y = dice.choice(sorted(game.field.walked))
    reach = 1 if verb == "step" else 3
    return Move(verb, (x + dice.randint(-reach, reach), y + dice.randint(-reach, reach)))


def check(game, dealt):
    field, board, situation = game.field, game.board(), game.situation()
    bombs, terrain = field.layout.bombs, board.terrain
    for square, count in board.counts.items():
        assert count == sum(is_neighbour(square, bomb) for bomb in bombs)
    assert board.sighted.keys() == board.terrain.towers
    for (x, y), own in board.sighted.items():
        assert own.bombs == sum(abs(x - a) <= 2 and abs(y - b) <= 2 for a, b in bombs)
    assert board.counts.keys() == (field.walked | field.craters) - terrain.fog
    assert (terrain.barriers, terrain.towers) == (dealt.terrain.barriers, dealt.terrain.towers)
    assert terrain.belts == dealt.terrain.belts & bombs
    assert terrain.crates == dealt.terrain.crates - field.walked
    assert terrain.comrades == dealt.terrain.comrades - field.walked
    assert not field.walked & (bombs | terrain.barriers | terrain.towers)
    assert not bombs & (board.ticks | situation.position.known_clear)
    assert all(0 in map(board.counts.get, GRID.neighbours(tick)) for tick in board.ticks)
    assert field.man in field.walked - field.tombstones
    assert 0 <= game.grenades <= 3
    # Walked ground is all of a piece, and no tombstone has cut it or the way to the flag.
    reached = {s for ring in GRID.rings(dealt.start, field.walked.__contains__) for s in ring}
    assert field.walked <= reached | {dealt.start}
    assert field.tombstones <= field.walked | (dealt.bombs & field.craters)


@pytest.mark.parametrize("seed", range(25))
def test_random_play_keeps_every_promise(seed):
    dice = random.Random(seed)
    layout = random_layout(dice)
    match = begin(layout)
    for number in range(MOVES):
        match.advance(match.game.now + dice.randrange(900))
        before = snapshot(match.game)
        try:
            match.play(random_move(dice, match.game))
        except Refused:
            assert snapshot(match.game) == before
        check(match.game, layout)
        if number == MOVES // 3:
            copied = pickle.loads(pickle.dumps(match))
            assert copied.game.board() == match.game.board()
    resumed = resume(Campaign, parse_record(str(match.record).encode()))
    assert resumed.record.entries == match.record.entries
    assert describe(resumed.game) == describe(match.game)


def all_that_shows(match, move):
    try:
        events = match.play(move)
    except Refused as refusal:
        return str(refusal)
    game = match.game
    facts = describe(game) | {"bombs": None}
    situation = game.situation()
    position = replace(situation.position, total=None)
    events = [event for event in events if not isinstance(event, HintAsked)]
    return events, game.message, game.board(), facts, replace(situation, position=position)


def test_nothing_that_shows_depends_on_a_count_in_fog():
    """Two fields differ only in bombs deep in the fog, and must look alike until one goes off."""
    deep = {(x, y) for x in range(3, 10) for y in range(2, 6)}
    rows = ["S." + "~" * 9, ".." + "~" * 9, *["~" * 11] * 5, "~" * 10 + "F"]
    clear = parse_map("\n".join(rows).encode()).layout
    felt = 0
    for seed in range(15):
        dice = random.Random(seed)
        mined = Layout(GRID, frozenset(dice.sample(sorted(deep), 6)), clear.terrain)
        one, other = begin(clear), begin(mined)
        for _ in range(MOVES):
            move = random_move(dice, one.game)
            if move.verb == "throw" or (move.verb == "step" and move.square in mined.bombs):
                continue
            assert all_that_shows(one, move) == all_that_shows(other, move)
            if one.game.ending:
                break
            felt += mined.count(one.game.field.man) > 0
    assert felt > 50


def test_random_play_meets_belts_and_deaths():
    """So that the promises above are not kept for want of trying."""
    belts = deaths = 0
    for seed in range(25):
        dice = random.Random(seed)
        match = begin(random_layout(dice))
        for _ in range(MOVES):
            with suppress(Refused):
                events = match.play(random_move(dice, match.game))
                belts += any(isinstance(event, Exploded) and event.belts for event in events)
        deaths += len(match.game.deaths)
    assert min(belts, deaths) >= 5
