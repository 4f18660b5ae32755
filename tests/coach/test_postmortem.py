from itertools import pairwise

import pytest

from tests.routes import has_route
from tests.solver.fields import RANKS, rank_order
from tests.solver.oracles import BruteForce, drawn, lattice, small_position, small_tour_position
from xtmines.coach.postmortem import PostMortem, explain_death, was_proved_safe
from xtmines.coach.route import logical_route
from xtmines.core.grid import START, Grid, is_neighbour
from xtmines.core.layout import Layout
from xtmines.core.situation import Situation
from xtmines.dealer import deal
from xtmines.formats.maps import parse_map


def test_a_bomb_that_could_have_been_known_names_its_numbers():
    found = explain_death(Situation(drawn("...", "12x")), (2, 0))
    assert [step.number for step in found.proof] == [(0, 1), (1, 1)]
    assert found == PostMortem(
        was_knowable=True,
        because=((0, 1), (1, 1)),
        had_safe_step=True,
        text="That bomb could have been known from the highlighted 1 and 2.",
        proof=found.proof,
    )


def test_a_needless_gamble_does_not_tell_where_the_safe_step_was():
    left, right = (
        explain_death(Situation(drawn(row), noun="mine"), (3, 0)) for row in (".0x.1.", ".1x.1.")
    )
    assert left == PostMortem(False, (), True, left.text)
    assert left.text == (
        "That dig was a gamble: the chance of a mine there was 50%. "
        "There was a safe dig to be found."
    )
    assert right == left


def test_a_forced_gamble_says_so():
    found = explain_death(Situation(drawn("1..", "..x", total=2), goal=(2, 1)), (1, 1))
    assert not found.was_knowable
    assert not found.had_safe_step
    assert "33%. There was no safe step" in found.text


def test_a_death_by_grenade_speaks_of_the_bomb_beside_the_man():
    known = explain_death(Situation(drawn("1..x"), goal=(3, 0)), (1, 0), by_grenade=True)
    assert known.text.startswith("The bomb that went off beside you could have been known")
    gamble = explain_death(Situation(drawn(".1..x"), goal=(4, 0)), (2, 0), by_grenade=True)
    assert gamble.text.startswith("That throw was a gamble")


def test_a_position_too_tangled_claims_nothing():
    found = explain_death(Situation(lattice(Grid(41, 41))), (0, 0))
    assert not found.was_knowable
    assert "too tangled" in found.text
    assert "There was no safe" not in found.text


@pytest.mark.parametrize("rank", RANKS)
def test_the_logical_route_crosses_a_fair_field(rank):
    for seed in range(4):
        layout = deal(rank_order(rank, seed)).layout
        route = logical_route(layout)
        assert (route[0], route[-1]) == (START, layout.grid.goal)
        assert all(is_neighbour(*step) for step in pairwise(route))
        assert layout.bombs.isdisjoint(route)


def test_the_logical_route_stops_where_only_a_guess_is_left():
    layout = Layout(Grid(8, 2), frozenset({(4, 0)}))
    assert has_route(layout)
    route = logical_route(layout)
    assert (len(route), route[-1]) == (4, (3, 1))


def test_a_death_beside_a_belt_or_under_a_tower_says_so():
    belt = explain_death(Situation(drawn("1F.x"), goal=(3, 0)), (1, 0), by_grenade=True)
    assert belt.text == "The bomb that went off beside you lay in plain sight, in a belt."
    tower = explain_death(Situation(drawn("x.T", towers=[1]), goal=(0, 0)), (1, 0))
    assert (tower.because, [step.number for step in tower.proof]) == (((2, 0),), [(2, 0)])


@pytest.mark.parametrize("small", [small_position, small_tour_position])
def test_a_step_was_proved_safe_exactly_if_no_layout_has_a_bomb_there(small):
    for seed in range(150):
        position = small(seed)
        chances = BruteForce(position).odds() | dict.fromkeys(position.known_bombs, 1)
        for square in position.grid.squares():
            was_safe = was_proved_safe(Situation(position, goal=(0, 0)), square)
            assert was_safe == (not chances.get(square)), seed


@pytest.mark.parametrize(
    ("picture", "end"),
    [
        ("S.#.F ..#.. .....", (4, 0)),
        ("S..=.F ...=.. ......", (5, 0)),
        ("S..~~.F ####### .......", (3, 0)),
        ("S..~~.F ####T## .......", (6, 0)),
        ("S..#.F ...#.. ###T##", (2, 0)),
    ],
)
def test_the_logical_route_keeps_to_the_ground_and_reads_no_count_in_fog(picture, end):
    layout = parse_map(picture.replace(" ", "\n").encode()).layout
    route = logical_route(layout)
    assert (route[0], route[-1]) == (layout.start, end)
    assert (layout.bombs | layout.terrain.barriers | layout.terrain.towers).isdisjoint(route)
