from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from tests.solver.fields import expert_positions
from tests.solver.oracles import BruteForce, drawn, lattice, small_position, small_tour_position
from xtmines.coach.deduction import Reason, reason_for, settle
from xtmines.core.errors import Problem
from xtmines.core.grid import Grid
from xtmines.core.position import Position


@pytest.mark.parametrize("small", [small_position, small_tour_position])
def test_settles_exactly_what_brute_force_does(small):
    for seed in range(1800):
        position = small(seed)
        chances = BruteForce(position).odds()
        settled = settle(position)
        assert settled.safe == {square for square in chances if chances[square] == 0}, seed
        assert settled.bombs == {square for square in chances if chances[square] == 1}, seed
        assert settled.is_complete


def test_reasons_prove_the_square_with_the_fewest_numbers_or_none_to_spare():
    kinds = Counter()
    for seed in range(2600):
        position = small_position(seed) if seed < 2000 else small_tour_position(seed)
        brute, settled = BruteForce(position), settle(position)
        for square in sorted(settled.safe | settled.bombs)[::2]:
            reason = reason_for(position, square)
            numbers, total = reason.numbers, reason.uses_total
            assert brute.proves(numbers, square, total), seed
            assert total != brute.proves(brute.meets, square, False), seed
            if numbers:
                fewer = [
                    *combinations(numbers, len(numbers) - 1),
                    *combinations(brute.meets, min(3, len(numbers) - 1)),
                ]
                assert not any(brute.proves(few, square, total) for few in fewer), seed
            kinds[min(len(numbers), 4), total] += 1
    assert len(kinds) == 9, "every length came up, with the total and without"


def with_only(position, numbers, uses_total):
    return Position(
        position.grid,
        {number: position.counts[number] for number in numbers},
        position.total if uses_total else None,
        known_clear=frozenset(position.counts),
    )


def test_long_reasons_in_real_games_have_no_number_to_spare():
    lengths = []
    for position in list(expert_positions(1))[5::3]:
        for square in sorted(settle(position).safe)[:4]:
            reason = reason_for(position, square)
            assert square in settle(with_only(position, reason.numbers, reason.uses_total)).safe
            for fewer in combinations(reason.numbers, len(reason.numbers) - 1):
                assert square not in settle(with_only(position, fewer, reason.uses_total))
            lengths.append(len(reason.numbers))
    assert max(lengths) > 5


def test_a_chain_along_the_widest_field_is_followed_to_its_end():
    position = drawn("x1" + ".1" * 62 + ".x")
    assert (126, 0) in settle(position).bombs
    assert len(reason_for(position, (126, 0)).numbers) == 63


def test_the_total_is_used_only_when_it_is_given():
    position = drawn("1..", "...", total=1)
    assert settle(position).safe == {(2, 0), (2, 1)}
    assert reason_for(position, (2, 0)) == Reason(((0, 0),), uses_total=True)
    assert not settle(replace(position, total=None)).safe


def test_a_square_in_doubt_has_no_reason():
    with pytest.raises(Problem, match="no proof"):
        reason_for(drawn("1.", ".."), (1, 1))


def test_a_component_past_the_limit_says_so_and_still_gives_what_two_numbers_show():
    tangled = lattice(Grid(41, 41))
    position = replace(tangled, counts={**tangled.counts, (21, 21): 6, (23, 21): 1})
    settled = settle(position)
    assert not settled.is_complete
    assert (24, 21) in settled.safe
    assert reason_for(position, (24, 21)) == Reason(((21, 21), (23, 21)))
