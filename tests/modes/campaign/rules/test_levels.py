"""The field, the ranks, the clock, and the ways a game ends."""

import pytest

from tests.modes.campaign.rules.playing import CROSS, EMPTY, campaign, play, refuse, shown, symbol
from tests.routes import has_route
from xtmines.core.errors import Problem
from xtmines.core.events import Ended, Ending
from xtmines.core.grid import START_CORNER
from xtmines.dealer import deal
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup

RANKS = [
    ("grunt", 60, 300, 1, False),
    ("corporal", 90, 375, 1, False),
    ("lieutenant", 120, 450, 2, False),
    ("captain", 150, 525, 2, True),
    ("general", 180, 600, 2, True),
    ("president", 210, 675, 2, True),
    ("king", 240, 750, 3, True),
    ("emperor", 270, 825, 3, True),
    ("angel", 300, 900, 3, True),
]
THREE_BOMBS = "..*.. ..... *.*.. ..... ....."
DIE_THRICE = "step 1 1, step 2 0, step 0 2, step 2 2"


@pytest.mark.parametrize("wild", [False, True])
@pytest.mark.parametrize(("name", "bombs", "seconds", "tier", "beyond_one"), RANKS)
def test_a_game_may_start_at_each_rank(name, bombs, seconds, tier, beyond_one, wild):
    game = Campaign(campaign_setup(name, seed=5, wild=wild), deal)
    assert (game.rank_name, game.bombs, game.seconds_left) == (name, bombs, seconds)
    assert (game.lives, game.grenades, game.score) == (3, 3, 0)
    assert (game.grid, game.field.man, symbol(game, 39, 24)) == ((40, 25), (0, 0), "G")
    assert game.field.layout.bombs.isdisjoint({*START_CORNER, (39, 24)})
    assert has_route(game.field.layout)
    assert game.level.deal.is_fair is not wild
    order = CLASSIC.order(CLASSIC.rank_named(name), 5, wild=wild)
    assert (order.highest_tier, order.beyond_tier_one) == (tier, beyond_one)


def test_a_game_starts_as_a_fair_grunt_by_default():
    game = Campaign(campaign_setup(), deal)
    assert (game.rank_name, game.level.deal.is_fair) == ("grunt", True)


def test_rank_names_ignore_case():
    assert CLASSIC.rank_named("KiNg").number == 7


@pytest.mark.parametrize("name", ["god", "private", ""])
def test_only_the_nine_ranks_are_starts(name):
    with pytest.raises(Problem, match=r"grunt, .* angel$"):
        campaign_setup(name)


def test_a_chosen_seed_or_field_is_practice():
    assert campaign_setup(seed=0).is_practice
    assert campaign_setup(chosen_field=True).is_practice
    assert not campaign_setup("angel", wild=True).is_practice


@pytest.mark.parametrize(
    "picture", ["*.. ... ...", ".*. ... ...", "... *.. ...", "... .*. ...", "... ... ..*"]
)
def test_the_start_corner_and_the_flag_never_hold_a_bomb(picture):
    with pytest.raises(Problem, match="must be clear"):
        campaign(picture)


def test_nine_crossings_make_a_god():
    game = campaign(EMPTY)
    names = []
    while not game.ending:
        names.append(game.rank_name)
        play(game, CROSS)
        if not game.ending:
            assert (game.state, game.rank_name) == ("crossed", names[-1])
            play(game, "next")
    assert [*names, game.rank_name] == [*(row[0] for row in RANKS), "god"] == CLASSIC.ladder
    assert (game.state, game.ending) == ("over", Ending.WON)
    refuse(game, "next", "over")


def test_the_next_rank_waits_for_the_flag():
    refuse(campaign(EMPTY), "next", "flag")


@pytest.mark.parametrize("move", ["step 1 1", "bomb 2 0", "safe 2 0", "force", "throw 2 0", "hint"])
def test_a_crossed_field_takes_no_more_moves(move):
    refuse(campaign("..* ... ...", moves=CROSS), move, "crossed")


def test_the_next_level_starts_afresh():
    game = campaign("..* ... *..", moves="step 1 1, step 2 0, bomb 0 2, wait 9, step 2 2, next")
    assert (shown(game), game.field.man) == ("0s# ss# ##G", (0, 0))
    assert (game.bombs, game.seconds_left, game.lives) == (2, 375, 2)


@pytest.mark.parametrize("move", ["step 1 1", "bomb 2 0", "safe 2 0", "force", "throw 2 0"])
def test_the_clock_starts_at_the_first_step_mark_or_throw(move):
    assert campaign(EMPTY, moves=f"wait 100, {move}, wait 7").seconds_left == 293


@pytest.mark.parametrize("move", ["step 0 0", "hint", "sanity on", "automark on", "extended on"])
def test_nothing_else_starts_the_clock(move):
    assert campaign(EMPTY, "lieutenant", f"{move}, wait 1000").seconds_left == 450


def test_a_refused_move_does_not_start_the_clock():
    game = campaign(EMPTY)
    refuse(game, "step 2 0", "Too far")
    play(game, "wait 5")
    assert game.seconds_left == 300


def test_each_level_has_its_own_clock():
    game = campaign(EMPTY, moves="step 1 1, wait 20, step 2 2, wait 1000")
    assert (game.state, game.seconds_left) == ("crossed", 280)
    play(game, "next, wait 1000, step 1 1, wait 5")
    assert game.seconds_left == 370


def test_time_runs_out_in_the_middle_of_a_level():
    game = campaign(EMPTY, moves=f"{CROSS}, next, step 1 1, wait 374.999")
    assert (game.state, game.seconds_left) == ("playing", 0)
    assert play(game, "wait 0.001") == [Ended(Ending.OUT_OF_TIME)]
    assert (game.state, game.score, game.lives, game.rank_name) == ("over", 450, 3, "corporal")
    assert play(game, "wait 50") == []
    assert game.seconds_left == 0


def test_the_game_ends_with_the_last_life():
    game = campaign(THREE_BOMBS, moves=DIE_THRICE)
    assert (game.lives, game.state, game.ending) == (0, "over", Ending.BLOWN_UP)


@pytest.mark.parametrize(("moves", "score"), [("", 0), (CROSS, 450)])
def test_the_player_may_give_up_once(moves, score):
    game = campaign(EMPTY, moves=f"{moves},resign")
    assert (game.ending, game.score, game.rank_name) == (Ending.GAVE_UP, score, "grunt")
    refuse(game, "resign", "over")
    refuse(game, "next", "over")


def test_after_the_end_the_player_roams_and_nothing_counts():
    game = campaign(THREE_BOMBS, "king", "step 1 1, wait 10, resign")
    assert shown(game) == "0s*## s3### *#*## ##### ####G"
    play(game, "wait 30, safe 0 2, bomb 3 0, throw 4 1, step 2 2, throw 2 0, wait 30")
    assert shown(game) == "0sx!# sT##x !#T## ##### ####G"
    play(game, "safe 1 2, step 1 2, step 2 3, step 3 4, step 4 4")
    assert game.field.man == (4, 4)
    assert (game.state, game.ending, game.rank_name) == ("over", Ending.GAVE_UP, "king")
    assert (game.score, game.lives, game.seconds_left, game.grenades) == (0, 3, 740, 1)


def test_a_man_with_no_lives_can_still_blow_up():
    game = campaign("..*.. ..... *.*.. ...*. .....", moves=f"{DIE_THRICE}, step 1 2, step 2 3")
    play(game, "step 3 3")
    assert (game.lives, game.bombs, symbol(game, 3, 3)) == (0, 0, "T")


def test_a_god_cannot_score_the_flag_twice():
    game = campaign(EMPTY, "angel", CROSS)
    before = (game.score, game.lives)
    play(game, CROSS)
    assert (game.score, game.lives, game.rank_name) == (*before, "god")
