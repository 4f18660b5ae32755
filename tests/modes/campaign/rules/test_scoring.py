"""The points for a crossing, the price of the aids, and the bonus."""

import pytest

from tests.modes.campaign.rules.playing import CROSS, EMPTY, campaign, play, refuse
from xtmines.coach.hints import hint
from xtmines.core.errors import Problem

#: A lieutenant who crosses the empty field at once has (450 + 3 * 50) * 3.
RAW = 1800


def test_the_example_in_the_rules():
    rows = ["..*" + "." * 72, "." * 75, "." * 75, "*" * 74 + ".", "*" * 74 + "."]
    game = campaign(" ".join(rows), "captain", "sanity on, extended on, extended off")
    play(game, "step 1 1, step 2 0, throw 3 1, wait 325")
    play(game, ",".join(f"step {x} 1" for x in range(2, 75)) + ", step 74 2, step 74 3, step 74 4")
    assert (game.seconds_left, game.bombs, game.grenades, game.lives) == (200, 148, 2, 2)
    assert (game.level.tally.raw, game.score) == (1984, 1765)


@pytest.mark.parametrize(
    ("moves", "score"),
    [
        ("", 300 + 2 * 2 + 150),
        ("wait 0.001", 299 + 2 * 2 + 150),
        ("wait 10", 290 + 2 * 2 + 150),
        ("throw 1 2", 300 + 2 * 2 + 100),
        ("step 2 0", 300 + 2 * 1 + 150 - 100),
        ("step 2 0, step 0 2, wait 251", 0),
        ("step 2 0, step 0 2, wait 249", 1),
    ],
)
def test_each_part_of_the_sum(moves, score):
    assert campaign("..* ... *..", moves=f"step 1 1,{moves},step 2 2").score == score


def test_deaths_count_only_on_their_own_level():
    game = campaign("..* ... ...", moves=f"step 1 1, step 2 0, step 2 2, next, {CROSS}")
    assert game.score == (300 + 150 - 100) + (375 + 2 + 150) * 2


@pytest.mark.parametrize(
    ("moves", "per_cent"),
    [
        ("automark off, automark on, force", 0),
        ("sanity off, extended off", 0),
        ("sanity on", 1),
        ("sanity on, sanity off", 1),
        ("sanity on, sanity off, sanity on", 1),
        ("extended on, extended off", 10),
        ("extended on, sanity on", 11),
        ("hint", 5),
        ("hint, hint, wait 3, hint", 5),
        ("hint, step 1 0, hint", 10),
        ("sanity on, extended on, hint", 16),
    ],
)
def test_the_price_of_the_aids(moves, per_cent):
    assert campaign(EMPTY, "lieutenant", f"{moves}, {CROSS}").score == RAW * (100 - per_cent) // 100


def test_a_hint_is_free_once_no_square_is_left_to_enter():
    game = campaign("..*.. ..... *.*.. .....", moves="step 1 1, step 1 0, step 0 1")
    game.field.tombstones |= {(2, 0), (2, 1), (2, 2), (0, 2)}
    play(game, "hint")
    assert game.penalty == 5
    play(game, "step 1 1")
    game.field.tombstones.add((1, 2))
    with pytest.raises(Problem, match="no square left"):
        hint(play(game, "hint")[0].situation)
    assert game.penalty == 5


def test_the_penalty_stops_at_everything():
    game = campaign(EMPTY, "lieutenant", "hint, bomb 2 0," * 25 + CROSS)
    assert (game.level.tally.penalty, game.score) == (100, 0)


def test_points_are_rounded_down():
    assert campaign(EMPTY, moves=f"sanity on, {CROSS}").score == 445


@pytest.mark.parametrize(
    ("first", "between", "penalties"),
    [
        ("sanity on", "", [1, 1]),
        ("sanity on", "sanity off", [1, 0]),
        ("", "extended on", [0, 10]),
        ("", "extended on, extended off", [0, 0]),
        ("hint", "", [5, 0]),
    ],
)
def test_an_aid_is_charged_on_each_level_where_it_was_on(first, between, penalties):
    game = campaign(EMPTY, "king", f"{first},{CROSS},{between},next,{CROSS}")
    assert [tally.penalty for tally in game.tallies] == penalties


@pytest.mark.parametrize(("seconds", "score", "lives"), [(151, 2999, 3), (150, 3000, 4)])
def test_the_bonus_begins_at_3000(seconds, score, lives):
    game = campaign(EMPTY, moves=f"step 1 1, wait {seconds}, step 2 2, next, {CROSS}, next")
    play(game, "throw 2 0, step 1 1, step 2 2")
    assert (game.score, game.lives, game.grenades) == (score, lives, lives - 1)


def test_there_is_no_bonus_below_lieutenant():
    rows = ["." * 40] + [".." + "*" * 37 + "."] * 21
    walk = ",".join([*(f"step {x} 0" for x in range(1, 40)), *(f"step 39 {y}" for y in range(22))])
    game = campaign(" ".join(rows), "corporal", walk)
    assert game.score > 3000
    assert game.lives == 3


def test_every_later_crossing_earns_the_bonus_but_grenades_stop_at_three():
    game = campaign(EMPTY, "king", f"{CROSS}, next, {CROSS}, next, {CROSS}")
    assert (game.lives, game.grenades, game.rank_name) == (6, 3, "god")


def test_grenades_carry_over():
    game = campaign(EMPTY, moves=f"throw 2 0, throw 0 2, {CROSS}, next, throw 2 0")
    refuse(game, "throw 0 2", "No grenades")


def test_the_bonus_grenade_comes_after_the_points():
    game = campaign(EMPTY, "king", f"throw 2 0, {CROSS}")
    assert (game.score, game.grenades) == ((750 + 100) * 7, 3)
