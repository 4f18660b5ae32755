"""Judging the clicks of a game of Sweep."""

import pytest

from tests.modes.sweep.foreign.films import imported, random_game, rawvf
from xtmines.coach.postmortem import was_proved_safe
from xtmines.core.match import replay
from xtmines.modes.sweep.click_review import Judgement, judge_clicks


def test_each_kind_of_click():
    record, _ = imported(rawvf("dig 4 1, dig 0 0, dig 0 0, dig 5 1, mark 4 0, chord 3 1"))
    clicks = judge_clicks(record, 10)
    names = [click.judgement.name for click in clicks.values()]
    assert names == ["FIRST", "FORCED", "WASTED", "PROVED", "MARK", "PROVED"]
    assert clicks[1].risk == clicks[1].least_risk == pytest.approx(1 / 19)


@pytest.mark.parametrize("seed", range(12))
def test_it_agrees_with_the_coach_asked_afresh_at_each_dig(seed):
    record = random_game(seed).record
    clicks, match = judge_clicks(record, 10), replay(record)
    for index, timed in enumerate(record.moves):
        if timed.move.verb == "dig":
            before, found = match.game.situation(), clicks[index].judgement
            is_proved = was_proved_safe(before, timed.move.square)
            assert is_proved == (found in (Judgement.FIRST, Judgement.PROVED))
            if not is_proved:
                covered = set(before.position.grid.squares()) - set(before.position.counts)
                safe = sum(was_proved_safe(before, square) for square in covered)
                assert (clicks[index].safe_squares, found is Judgement.NEEDLESS) == (safe, safe > 0)
        match.repeat(timed)


def test_past_its_time_it_says_so():
    found = {click.judgement for click in judge_clicks(random_game(1).record, -1).values()}
    assert Judgement.UNJUDGED in found
    assert not found & {Judgement.FORCED, Judgement.NEEDLESS}
