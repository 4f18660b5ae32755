from dataclasses import replace

import ms_toollib
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.solver.fields import expert_positions
from tests.solver.oracles import BruteForce, drawn, lattice, small_position, small_tour_position
from xtmines.coach.deduction import settle
from xtmines.core.grid import LARGEST_FIELD
from xtmines.core.position import Position
from xtmines.solver.odds import Impossible, WorkLimitExceeded, odds, percentage

HIDDEN = 10


@pytest.mark.parametrize("small", [small_position, small_tour_position])
def test_agrees_with_brute_force(small):
    for seed in range(3000, 4800):
        position = small(seed)
        given = dict.fromkeys(position.known_clear, 0.0) | dict.fromkeys(position.known_bombs, 1.0)
        assert odds(position) == BruteForce(position).odds() | given, seed


def test_a_changed_count_or_total_is_refused_exactly_when_no_layout_fits():
    refused = 0
    for seed in range(1500):
        position = small_position(seed)
        if seed % 2:
            position = replace(position, total=seed // 2 % 12)
        else:
            position = replace(position, counts={**position.counts, min(position.counts): seed % 5})
        if expected := BruteForce(position).odds():
            assert odds(position).items() >= expected.items(), seed
        elif expected is None:
            refused += 1
            for question in (odds, settle):
                with pytest.raises(Impossible):
                    question(position)
    assert 300 < refused < 1200


@pytest.mark.parametrize("seed", range(6))
def test_agrees_with_ms_toollib_on_expert_positions(seed):
    for position in list(expert_positions(seed))[::2]:
        rows = [[position.counts.get((x, y), HIDDEN) for x in range(30)] for y in range(16)]
        theirs, _ = ms_toollib.cal_probability_onboard(rows, position.total)
        assert max(abs(theirs[y][x] - ours) for (x, y), ours in odds(position).items()) < 1e-9


@given(st.integers(0, LARGEST_FIELD.area - 4))
def test_the_chances_on_the_largest_field_add_up_to_the_total(others):
    chances = odds(Position(LARGEST_FIELD, {(0, 0): 1}, others + 1))
    assert sum(chances.values()) == pytest.approx(others + 1)


@pytest.mark.parametrize("bombs", [1, 16, 23])
def test_a_tower_may_count_more_than_a_square_can(bombs):
    chances = odds(drawn(".....", ".....", "..T..", ".....", ".....", towers=[bombs]))
    assert (chances.pop((2, 2)), set(chances.values())) == (0, {bombs / 24})


@pytest.mark.parametrize("row", ["0.T", "FFT", "1xT"])
def test_a_tower_that_cannot_be_met_is_refused(row):
    with pytest.raises(Impossible):
        odds(drawn(row, towers=[1]))


def test_a_finished_position_has_no_odds():
    assert odds(drawn("00", "00", total=0)) == {}


def test_a_position_past_the_work_limit_is_refused():
    with pytest.raises(WorkLimitExceeded, match="too tangled"):
        odds(lattice(LARGEST_FIELD))


def test_only_certainty_reads_as_0_or_100_percent():
    chances = [0, 0.001, 1 / 3, 0.999, 1]
    assert [percentage(chance) for chance in chances] == ["0%", "1%", "33%", "99%", "100%"]
