"""The benchmark's fallible veteran: he plays by the real rules, and sees no hidden bomb."""

from functools import cache

import pytest
from benchmark.kit import stops_met
from benchmark.kit_aims import Aimer, lanes_of
from benchmark.kit_runs import HABITS, THOUGHT, Veteran
from benchmark.kit_ways import PIECES, RISKS, Experience, way_over

from tests.modes.campaign.rules.veteran_kit import with_every_piece
from xtmines.core.moves import Move
from xtmines.core.orders import VeteranOrder
from xtmines.dealer import deal
from xtmines.dealer.veteran.demands import BATTLE_NAMES, RANKS
from xtmines.modes.campaign.rules.veteran.edition import VETERAN


@cache
def way_of(battle):
    return way_over(deal(VeteranOrder(2, 1, 1, battle)))


def game_at(way, stop):
    survey, game = way.stops[stop].survey, with_every_piece(way.dealt.layout)
    for square in survey.board.squares(survey.walked):
        game.field.enter(square)
    return game


def test_each_use_is_allowed_kills_nobody_and_does_what_the_model_thinks():
    used = set()
    for way in map(way_of, ("town", "blizzard")):
        for piece in VETERAN.pieces:
            for stop, use in way.chances(piece.name):
                game, survey = game_at(way, stop), way.stops[stop].survey.copy()
                game.play(Move("step", use.stand))
                game.play(piece.move(use.aim))
                use.apply(survey)
                assert not game.deaths
                assert survey.board.bits(game.field.layout.bombs) == survey.bombs
                assert survey.board.bits(game.board().counts) == survey.opened | survey.waded
                used.add(piece.name)
    assert used == set(PIECES)


def test_an_aim_does_not_depend_on_the_hidden_bombs():
    way = way_of("blizzard")
    layout = way.dealt.layout
    for number, stop in enumerate(way.stops):
        other = stop.survey.copy()
        other.bombs ^= other.unknown
        barriers = other.board.bits(layout.terrain.barriers)
        aimer = Aimer(other, barriers, other.ground.fog, lanes_of(layout))
        assert [aimer.best(p) for p in PIECES] == [way.best_use(number, p) for p in PIECES]


@pytest.fixture(scope="module")
def pool():
    """One field stands in for all."""
    return {
        VeteranOrder(rank, 0, 1, battle, is_hard): way_of("town")
        for rank in RANKS
        for battle in BATTLE_NAMES
        for is_hard in (False, True)
    }


def test_three_pieces_skip_some_stops(pool):
    way = way_of("town")
    assert 0 < stops_met("town", way, PIECES, Experience.of(pool)) < len(way.stops)


def test_each_habit_is_kept(pool, monkeypatch):
    monkeypatch.setitem(RISKS, False, 0)
    monkeypatch.setitem(RISKS, True, 0)
    experience = Experience.of(pool)
    thought, richer, safer, eager, never = (
        Veteran(VETERAN, pool, experience, habit).run(1) for habit in (THOUGHT, *HABITS.values())
    )
    assert (richer.hard_battles, safer.hard_battles, never.pieces_used) == (8, 0, 0)
    assert eager.pieces_used > 5
    # With nothing to fear, thought takes the richer battle and keeps its kit.
    assert thought == richer and thought.is_god
    assert thought.score > max(safer.score, eager.score)
