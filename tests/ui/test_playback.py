import random
from dataclasses import replace
from itertools import pairwise

import pytest

from tests.store.playing import campaign, cross
from tests.ui.recorded import RECORDS, eventful_campaign
from xtmines.core.errors import Problem
from xtmines.core.events import Died, Ending, HintAsked
from xtmines.core.game import Game
from xtmines.core.match import replay, resume
from xtmines.core.moves import Move
from xtmines.core.record import TimedMove
from xtmines.ui.replay.playback import RUN_UP, SPEEDS, Playback
from xtmines.ui.replay.reel import LONGEST_GAP, SHORTEST_GAP, Cue, Kind, Reel


@pytest.fixture
def playback():
    return Playback(Reel(eventful_campaign()))


def seen(game):
    return (game.board(), game.message, game.ending, game.now)


def kinds_of(playback):
    return {type(event) for event in playback.take_change().events}


@pytest.mark.parametrize("game", RECORDS)
def test_playing_to_the_end_reaches_the_recorded_end(game):
    record = RECORDS[game]()
    playback = Playback(Reel(record))
    while playback.is_playing:
        playback.run(0.37)
    assert playback.is_at_end
    assert seen(playback.game) == seen(resume(Game, record).game)


@pytest.mark.parametrize("game", RECORDS)
def test_seeking_in_any_order_shows_what_plain_replaying_does(game):
    record = RECORDS[game]()
    playback, match = Playback(Reel(record)), replay(record)
    expected = []
    for step, timed in zip(playback.reel.steps, record.moves, strict=False):
        match.repeat(timed)
        expected.append((step.at, seen(match.game)))
    random.Random(1).shuffle(expected)
    for at, sight in expected:
        playback.seek(at)
        assert seen(playback.game) == sight


def test_watching_leaves_the_record_as_it_was(playback):
    before = str(playback.reel.record)
    playback.seek(playback.reel.length)
    playback.seek(1)
    assert str(playback.reel.record) == before


def test_a_seek_plays_only_a_few_steps(playback, monkeypatch):
    played, play = [], Cue.play
    monkeypatch.setattr(Cue, "play", lambda step, match: played.append(step) or play(step, match))
    playback.seek(playback.reel.length)
    assert len(played) <= 32 < len(playback.reel.steps) / 2


def test_long_thought_is_cut_short_while_the_clock_still_runs_down(playback):
    *_, last_move, end = playback.reel.steps
    assert end.at - last_move.at == pytest.approx(LONGEST_GAP)
    playback.seek(last_move.at + LONGEST_GAP / 10)
    assert playback.game.seconds_left == pytest.approx(350, abs=1)
    playback.run(LONGEST_GAP)
    assert playback.game.ending is Ending.OUT_OF_TIME


def test_a_bots_instant_moves_are_spread_out():
    steps = Reel(cross(campaign(), pace=0).record).steps
    assert [b.at - a.at for a, b in pairwise(steps)] == pytest.approx(
        [SHORTEST_GAP] * (len(steps) - 1)
    )


def test_deaths_and_levels_are_landmarks(playback):
    assert [mark.kind for mark in playback.reel.landmarks] == [Kind.DEATH, Kind.LEVEL] * 2


def test_each_death_is_run_up_to_and_stopped_at(playback):
    playback.change_speed(3)
    for deaths in (1, 2, 1):
        playback.show_next_death()
        assert len(playback.game.deaths) == deaths - 1
        playback.take_change()
        playback.run(RUN_UP / 2)
        assert playback.is_playing
        playback.run(60)
        assert not playback.is_playing
        assert len(playback.game.deaths) == deaths
        assert Died in kinds_of(playback)
    playback.toggle()
    playback.run(1000)
    assert playback.is_at_end


def test_asking_again_during_the_run_up_goes_to_the_next_death(playback):
    playback.show_next_death()
    playback.show_next_death()
    playback.run(60)
    assert len(playback.game.deaths) == 2


def test_stepping_pauses_and_goes_both_ways(playback):
    start = seen(playback.game)
    playback.step_forward()
    assert (playback.played, playback.is_playing) == (1, False)
    assert not playback.take_change().is_jump
    playback.step_forward()
    playback.step_back()
    assert HintAsked in kinds_of(playback)
    playback.step_back()
    playback.step_back()
    assert seen(playback.game) == start
    assert playback.take_change().is_jump


def test_skipping_visits_every_landmark_and_both_ends(playback):
    playback.toggle()
    places = [0, *(mark.at for mark in playback.reel.landmarks), playback.reel.length]
    for way, expected in ((1, [*places[1:], places[-1]]), (-1, [*places[-2::-1], 0])):
        for place in expected:
            playback.skip(way)
            assert playback.position == place


def test_speed_scales_time_and_has_limits(playback):
    playback.change_speed(1)
    playback.run(1)
    assert playback.position == 2
    playback.change_speed(99)
    assert playback.speed == SPEEDS[-1]
    playback.change_speed(-99)
    assert playback.speed == SPEEDS[0]


def test_a_pause_stands_still_and_play_at_the_end_starts_over(playback):
    playback.toggle()
    playback.run(5)
    assert (playback.position, playback.take_change()) == (0, None)
    playback.seek(10**9)
    playback.toggle()
    assert (playback.played, playback.is_playing) == (0, True)


def test_a_game_with_no_moves_takes_every_control():
    playback = Playback(Reel(campaign().record))
    playback.toggle()
    playback.step_forward()
    playback.step_back()
    playback.skip(1)
    playback.show_next_death()
    playback.run(1)
    assert (playback.position, playback.is_playing) == (0, False)


def test_a_record_that_breaks_the_rules_is_refused():
    record = campaign().record
    forged = replace(record, entries=[*record.entries, TimedMove(5, Move("step", (30, 20)))])
    with pytest.raises(Problem, match="breaks the rules"):
        Reel(forged)
