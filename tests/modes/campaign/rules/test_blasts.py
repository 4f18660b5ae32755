"""Chains, craters, grenades, deaths and tombstones."""

import pytest

from tests.modes.campaign.rules.playing import campaign, play, refuse, shown, symbol
from xtmines.core.events import Died, Exploded
from xtmines.modes.campaign.commands.report import describe

OPEN = " ".join(["." * 8] * 8)
ONE_BOMB = "..... ..*.. ..... ....."
#: The only way through is (3, 1).
PASS = "...*... ....... ...*... ..*.*.."


def bare(picture, moves):
    return campaign(picture, moves=f"automark off, {moves}")


def test_a_chain_runs_in_all_four_directions_and_on():
    game = campaign("...*... ..****. ...*... ...*... .......")
    [blast] = [event for event in play(game, "throw 3 1") if isinstance(event, Exploded)]
    assert [set(wave) for wave in blast.waves] == [
        {(3, 1)},
        {(3, 0), (2, 1), (4, 1), (3, 2)},
        {(5, 1), (3, 3)},
    ]
    assert shown(game) == "0s#x### ssxxxx# ###x### ###x### ######G"
    assert (game.bombs, game.lives) == (0, 3)


def test_a_diagonal_bomb_does_not_chain():
    game = campaign("..*.*. ...*.. ..*.*. ......", moves="throw 3 1")
    assert (game.bombs, shown(game).count("x")) == (4, 1)


def test_a_chain_does_not_wrap_round_the_edge():
    assert campaign("..... ....* *.... .....", moves="throw 4 1").bombs == 1


def test_a_chain_across_the_largest_field():
    rows = [".." + "*" * 126] * 2 + ["*" * 128] * 77 + ["*" * 127 + "."]
    assert campaign(" ".join(rows), moves="throw 2 0").bombs == 0


def test_counts_drop_to_match():
    game = bare("..*.. ..... *.*.. .....", "step 1 1, step 0 0")
    assert symbol(game, 1, 1) == "3"
    play(game, "throw 2 2")
    assert symbol(game, 1, 1) == "2"


def test_a_crater_replaces_a_mark_counts_as_safe_and_shows_its_count_once_walked():
    game = bare("..... ..*.. ...*. .....", "step 1 1, step 0 0, bomb 2 1, throw 2 1")
    assert symbol(game, 2, 1) == "x"
    play(game, "step 2 1")
    assert (symbol(game, 2, 1), game.lives) == ("1", 3)


def test_a_crater_away_from_walked_ground_is_out_of_reach():
    refuse(campaign(OPEN, moves="throw 3 0"), "step 3 0", "Too far")


@pytest.mark.parametrize(("x", "y"), [(5, 0), (0, 5), (3, 2), (1, 4), (1, 0)])
def test_a_grenade_reaches_five(x, y):
    game = campaign(OPEN, moves=f"throw {x} {y}")
    assert (symbol(game, x, y), game.grenades, game.lives) == ("x", 2, 3)


@pytest.mark.parametrize(("x", "y"), [(6, 0), (0, 6), (3, 3), (1, 5)])
def test_a_grenade_does_not_reach_six(x, y):
    refuse(campaign(OPEN), f"throw {x} {y}", "6 squares away")


def test_the_range_is_measured_from_the_man():
    game = bare(OPEN, "step 1 1, step 2 2, step 3 3, step 4 3, throw 7 1, throw 2 0")
    refuse(game, "throw 1 0", "6 squares away")


@pytest.mark.parametrize(
    ("place", "why"),
    [("0 0", "Walked"), ("1 1", "Walked"), ("0 3", "crater"), ("4 3", "flag"), ("2 1", "tomb")],
)
def test_settled_squares_are_no_targets(place, why):
    refuse(campaign(ONE_BOMB, moves="throw 0 3, step 1 1, step 2 1"), f"throw {place}", why)


def test_there_are_three_grenades():
    refuse(campaign(OPEN, moves="throw 2 0, throw 3 0, throw 4 0"), "throw 5 0", "No grenades")


def test_a_grenade_on_an_empty_square_sets_off_no_neighbour():
    game = campaign(ONE_BOMB, moves="step 1 1, throw 2 2")
    assert (game.bombs, game.lives) == (1, 3)


def test_stepping_on_a_bomb_puts_the_tombstone_on_it():
    game = bare("..... ..**. ..... .....", "step 1 1, step 2 1")
    assert shown(game) == "0s### s0Tx# ##### ####G"
    assert (game.field.man, game.lives, game.grenades) == ((1, 1), 2, 3)
    assert describe(game)["tombstones"] == [(2, 1, None)]
    refuse(game, "step 2 1", "tombstone")


def test_a_tombstone_on_unwalked_ground_leads_nowhere():
    refuse(bare(ONE_BOMB, "step 1 1, step 2 1, safe 3 1"), "step 3 1", "not beside walked ground")


@pytest.mark.parametrize("place", ["2 0", "0 2"])
@pytest.mark.parametrize("stand", ["1 1", "1 0"])
def test_death_by_ones_own_grenade_needs_a_bomb_beside_the_man(place, stand):
    game = bare("..*.. ..... *.... .....", f"step {stand}, throw {place}")
    assert game.lives == (3 if (place, stand) == ("0 2", "1 0") else 2)


def test_a_chain_that_comes_back_kills_and_buries_him_where_he_threw():
    game = bare("..... ..*** ..... *....", "step 1 1, step 1 2")
    [death] = [event for event in play(game, "throw 4 1") if isinstance(event, Died)]
    assert (death.square, death.bomb, death.piece) == ((1, 2), (2, 1), "grenade")
    assert (game.field.man, game.lives, game.grenades) == ((1, 1), 2, 2)
    assert describe(game)["tombstones"] == [(1, 2, 1)]
    refuse(game, "step 1 2", "tombstone")
    play(game, "throw 0 3")
    assert describe(game)["tombstones"] == [(1, 2, 0)]


@pytest.mark.parametrize("move", ["step 2 1", "throw 2 1"])
def test_one_blast_costs_one_life(move):
    game = campaign("..*.. ..*.. ***.. .....", moves=f"step 1 1, {move}")
    assert (game.bombs, game.lives, shown(game).count("T")) == (0, 2, 1)


def test_he_comes_back_where_he_last_stood_not_where_he_last_explored():
    moves = "step 1 0, step 1 1, step 0 1, step 1 0, step 1 1, throw 2 2"
    assert bare("..... ..... ..*.. .....", moves).field.man == (1, 0)


def test_he_comes_back_past_earlier_tombstones():
    game = bare("..*.. ..... *.*.. .....", "step 0 1, step 1 0, step 1 1, step 1 0, throw 2 0")
    assert game.field.man == (1, 1)
    play(game, "throw 2 2")
    assert game.field.man == (0, 1)


def test_he_does_not_come_back_on_ground_that_only_extended_automark_walked():
    game = campaign("....* ..... ..... .....", "king", "extended on, step 3 1, throw 4 0")
    assert game.field.man == (0, 0)


def test_a_tombstone_in_a_one_square_pass_does_not_cut_the_route():
    game = bare(PASS, "step 1 1, step 2 1, step 3 1, throw 3 0")
    assert (symbol(game, 3, 1), game.field.man) == ("T", (2, 1))
    play(game, "safe 4 1, step 4 1, step 5 2, step 6 3")
    assert game.state == "crossed"
