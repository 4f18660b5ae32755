"""Every piece of kit under random play, on ground with every clue."""

import copy
import random
from collections import Counter
from dataclasses import replace

import pytest

from tests.modes.campaign.rules.veteran_kit import (
    lucky_step,
    random_ground,
    random_use,
    reached_by_logic,
    with_every_piece,
)
from xtmines.core.events import Died
from xtmines.core.kinds import Raised
from xtmines.core.match import resume, start
from xtmines.core.moves import Move
from xtmines.core.orders import Deal, VeteranOrder
from xtmines.core.record import parse_record
from xtmines.dealer import deal
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.kit.explosive import Explosive
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.veteran.edition import VETERAN, VeteranRules


def uses(dice, game, moves=40):
    """Walk about, and give each use of kit for the caller to play."""
    for _ in range(moves):
        if game.ending:
            return
        if dice.randrange(3):
            game.play(lucky_step(dice, game))
        elif use := random_use(dice, game):
            yield use


def true_sight(dealt, number):
    """From the ground as dealt, so that no use of kit may change what a count is of."""
    terrain, (x, y) = dealt.terrain, number

    def within(test):
        return {(a, b) for a, b in dealt.grid.squares() if test(abs(a - x), abs(b - y))} - {(x, y)}

    if isinstance(number, Raised) or number in terrain.towers:
        return within(lambda across, down: max(across, down) <= 2)
    if number in terrain.marsh:
        return within(lambda across, down: across + down == 1)
    if number in terrain.plots:
        return set(terrain.aim_of(number))
    if number not in terrain.searchlights:
        return within(lambda across, down: max(across, down) == 1)
    ((to_x, to_y),), beam = terrain.aim_of(number), set()
    for way in range(1, 9):
        lit = (x + way * (to_x - x), y + way * (to_y - y))
        if lit in terrain.solid or not dealt.grid.holds(lit):
            break
        beam.add(lit)
    return beam


def check_counts(game, dealt):
    field, board, position = game.field, game.board(), game.situation().position
    bombs = field.layout.bombs
    numbers = {*board.counts, *board.sighted}
    assert numbers == {*position.counts, *position.sighted}
    for number in numbers:
        sight = true_sight(dealt, number)
        assert set(board.sight_of(number)) == set(position.sight_of(number)) == sight
        assert board.number(number) == position.count_on(number) == len(sight & bombs)
    assert board.counts.keys() == (field.walked | field.craters) - board.terrain.fog
    assert position.total == len(bombs)
    assert not bombs & (board.ticks | position.known_clear)


def test_no_count_lies_and_logic_loses_no_ground():
    used, deaths, fair = Counter(), 0, 0
    for seed in range(40):
        dice = random.Random(seed)
        dealt = random_ground(dice)
        game = with_every_piece(dealt)
        if seed % 2:
            game.aids.add("extended")
        for piece, aim in uses(dice, game):
            before = reached_by_logic(game.field)
            game.play(piece.move(aim))
            check_counts(game, dealt)
            assert reached_by_logic(game.field) >= before, (seed, piece.name, aim)
            used[piece] += 1
            fair += dealt.flag in before
        deaths += len(game.deaths)
    assert min(used[piece] for piece in VETERAN.pieces) >= 20
    assert deaths >= 5 and fair >= 100


@pytest.mark.parametrize("battle", ["river", "blizzard", "volcano"])
def test_a_dealt_field_stays_fair(battle):
    dice, dealt = random.Random(battle), deal(VeteranOrder(2, 1, 1, battle)).layout
    game = with_every_piece(dealt)
    game.lives = 99
    for piece, aim in uses(dice, game, 60):
        game.play(piece.move(aim))
    check_counts(game, dealt)
    assert len(game.kit) <= len(VETERAN.pieces) * 3 - 8
    assert {dealt.flag, *dealt.terrain.finds} <= reached_by_logic(game.field)


def changed_squares(before, after):
    tripods = {number.square for number in after.raised.keys() - before.raised.keys()}
    regrounded = {
        s for s in before.grid.squares() if before.terrain.kind_at(s) != after.terrain.kind_at(s)
    }
    return tripods | regrounded | (after.craters - before.craters)


def test_a_preview_is_exact_once_every_bomb_is_marked():
    killed = 0
    for seed in range(40):
        dice = random.Random(seed)
        game = with_every_piece(random_ground(dice))
        for bomb in sorted(game.field.layout.bombs - game.field.terrain.belts):
            game.play(Move("bomb", bomb))
        for piece, aim in uses(dice, game):
            before, preview = copy.deepcopy(game.field), piece.preview(game.board(), aim)
            events = game.play(piece.move(aim))
            changed = changed_squares(before, game.field)
            if piece.name == "tripod":
                changed.update(*(game.board().sight_of(Raised(*square)) for square in aim))
            assert changed <= preview.squares
            # An unmarked target may hold a bomb for all the preview knows.
            if not isinstance(piece, Explosive) or before.layout.bombs >= set(piece.struck(aim)):
                assert changed == preview.squares
            if any(isinstance(event, Died) for event in events):
                assert preview.warning
                killed += 1
    assert killed >= 5


def test_aiming_gives_nothing_away():
    """With other bombs under the hidden squares, every square of every piece answers the same."""
    for seed in range(6):
        dice = random.Random(seed)
        game = with_every_piece(random_ground(dice))
        for piece, aim in uses(dice, game, 12):
            game.play(piece.move(aim))
        field, other = game.field, copy.deepcopy(game.field)
        hidden = set(filter(field.is_unknown, field.grid.squares()))
        other.layout = replace(field.layout, bombs=field.layout.bombs ^ hidden)
        for piece in VETERAN.pieces:
            firsts = [(s,) for s in field.grid.squares() if not piece.why_not(field, (s,))]
            for chosen in [(), *firsts[:8] * (piece.squares_to_aim > 1)]:
                assert piece.reach(field, chosen) == piece.reach(other, chosen)
                for square in field.grid.squares():
                    aim = (*chosen, square)
                    refusal = piece.why_not(field, aim)
                    assert refusal == piece.why_not(other, aim)
                    assert refusal or square in piece.reach(field, chosen) or piece.name == "charge"


@pytest.mark.parametrize("seed", range(4))
def test_a_record_with_every_piece_is_resumed(seed, monkeypatch):
    monkeypatch.setattr(VeteranRules, "starting_kit", lambda rules: list(rules.pieces) * 2)
    dice = random.Random(seed)
    setup = campaign_setup("angel", chosen_field=True, rules=VETERAN)
    match = start(Campaign, setup, Deal(random_ground(dice), False, par=30, seconds=200))
    for _ in range(30):
        match.play(lucky_step(dice, match.game))
        if not match.game.ending and (use := random_use(dice, match.game)):
            match.play(use[0].move(use[1]))
    resumed = resume(Campaign, parse_record(str(match.record).encode())).game
    assert len(resumed.kit) < 8
    assert (resumed.board(), resumed.situation()) == (match.game.board(), match.game.situation())
