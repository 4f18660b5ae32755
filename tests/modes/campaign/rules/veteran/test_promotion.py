"""The offers at a veteran's promotion, and what choosing among them does."""

from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.modes.campaign.rules.playing import play, refuse, tour
from tests.modes.campaign.rules.veteran.playing import CROSS, OPEN, drawn, names, on_layout, veteran
from xtmines.core.match import resume
from xtmines.core.moves import Move, Refused, Unreadable, parse_move
from xtmines.core.record import parse_record
from xtmines.modes.campaign.commands.report import describe
from xtmines.modes.campaign.rules.game import Campaign, State
from xtmines.modes.campaign.rules.veteran.edition import VETERAN

PIECES = names(VETERAN.pieces)
#: The man can die at 3,0 and at 3,2 before he crosses.
MINED = "S..* .... ..F*"
DIE = "step 1 0, step 2 0, step 3 0"


def offering(thing, picture=OPEN, moves="", **options):
    """Just promoted, with that thing on offer."""
    games = (veteran(picture, f"{moves},{CROSS}", seed=seed, **options) for seed in range(200))
    return next(game for game in games if thing in game.promotion.offers.things)


def test_a_run_starts_with_three_lives_and_three_grenades():
    game = veteran()
    assert (game.lives, names(game.kit), game.promotion) == (3, ["grenade"] * 3, None)


def test_next_alone_takes_the_first_of_each():
    game = veteran(moves=CROSS)
    offers = game.promotion.offers
    assert names(game.kit) == ["grenade"] * 3
    play(game, "next")
    assert game.level.battle == offers.battles[0]
    assert game.level.rank.battle == offers.battles[0].title
    assert names(game.kit) == ["grenade", "grenade", offers.things[0]]


def test_the_battle_chosen_is_the_one_dealt_and_dealt_ahead():
    orders = []
    game = veteran(moves=CROSS, stars=3, seed=5, orders=orders)
    harder = game.promotion.offers.battles[1]
    play(game, f"battle {harder.name}")
    assert f"pays {harder.pay - 100}% more" in game.message
    ahead = game.order_for(Move("next"))
    play(game, "next")
    assert orders[-1] == ahead
    assert (ahead.rank, ahead.seed, ahead.stars) == (2, 5, 3)
    assert (ahead.battle, ahead.is_hard) == (harder.name, True)


def test_a_choice_can_be_changed_and_only_the_last_counts():
    game = veteran(moves=CROSS)
    (safer, harder), (first, second, _) = game.promotion.offers
    play(game, f"battle {harder.name}, take {first}, take {second}, battle {safer.name}, next")
    assert (game.level.battle, names(game.kit)) == (safer, ["grenade", "grenade", second])


def test_with_room_in_the_pack_nothing_is_left_behind():
    game = offering("mortar", "S.... ..... ..F..", "throw 4 0")
    refuse(game, "drop grenade", "has room")
    play(game, "take mortar")
    assert names(game.kit) == ["grenade", "grenade", "mortar"]
    assert game.message == "You take the mortar."


@pytest.mark.parametrize(
    ("brought", "moves", "carried"),
    [
        ("flare grenade grenade", "take mortar", "flare grenade mortar"),
        ("flare tripod planks", "take mortar", "tripod planks mortar"),
        ("mortar mortar flare", "take mortar", "mortar mortar mortar"),
        ("flare grenade grenade", "take mortar, drop flare", "grenade grenade mortar"),
        ("flare grenade grenade", "drop flare, take mortar", "grenade grenade mortar"),
        ("flare tripod planks", "take mortar, drop flare, take nothing", "flare tripod planks"),
    ],
)
def test_a_full_pack_swaps_a_piece_or_declines(brought, moves, carried):
    game = veteran(seed=offering("mortar").setup.seed)
    game.kit = [VETERAN.pieces[PIECES.index(name)] for name in brought.split()]
    play(game, f"{CROSS}, {moves}")
    assert names(game.kit) == carried.split()
    play(game, "next")
    assert names(game.kit) == carried.split()


def test_the_player_is_told_what_his_choice_comes_to():
    game = offering("charge")
    play(game, "take charge")
    assert game.message == "You take the line charge, and leave the grenade behind."


@pytest.mark.parametrize(("moves", "said"), [("", "costs 2 lives."), (DIE, "ends the run.")])
def test_he_is_told_when_a_death_would_end_the_run(moves, said):
    game = veteran(MINED, f"{moves},{CROSS}")
    play(game, f"take nothing, battle {game.promotion.offers.battles[1].name}")
    assert game.message.endswith(f"a death {said}")


@pytest.mark.parametrize(("stars", "most"), [(1, 3), (3, 3), (4, 2)])
def test_a_life_makes_up_for_one_lost_and_no_more(stars, most):
    game = offering("life", MINED, DIE, stars=stars)
    assert game.lives == most - 1
    play(game, "take life, take life, next")
    assert (game.lives, names(game.kit)) == (most, ["grenade"] * 3)


def test_a_life_that_is_put_back_is_not_kept():
    game = offering("life", MINED, DIE)
    play(game, "take life, take nothing, next")
    assert game.lives == 2


def test_nothing_comes_free_however_high_the_score():
    game = veteran("S..*. ..... ..F..", f"throw 4 1, {DIE}")
    for _ in range(8):
        play(game, f"{CROSS}, take nothing, next")
    assert game.score > 3000
    assert (game.lives, len(game.kit)) == (2, 2)


def test_choices_that_are_refused():
    game = veteran()
    for move in ("battle river", "take nothing", "drop grenade"):
        refuse(game, move, "Reach the flag first")
    play(game, CROSS)
    absent = next(name for name in PIECES if name not in game.promotion.offers.things)
    refuse(game, f"take {absent}", "on offer. Choose from .*, nothing")
    refuse(game, f"battle {game.level.battle.name}", "on offer. Choose from")
    refuse(game, "drop flare", "in your pack. Choose from grenade.")
    for move in ("take", "battle 1 2 river"):
        with pytest.raises(Unreadable, match="NAME"):
            play(game, move)
    play(game, "resign")
    refuse(game, "take nothing", "The game is over")
    assert "offers" not in describe(game)


@pytest.mark.parametrize("move", ["battle river", "take life", "drop grenade"])
def test_the_tour_has_no_such_moves(move):
    with pytest.raises(Unreadable, match="There is no move"):
        play(tour(OPEN, moves=CROSS), move)


def test_the_battles_follow_the_choices_and_not_the_play():
    clean, hurt = veteran(MINED, CROSS), veteran(MINED, f"throw 3 2, {DIE}, {CROSS}")
    for game in (clean, hurt):
        play(game, f"take nothing, next, {CROSS}")
    assert clean.promotion.offers.battles == hurt.promotion.offers.battles


CHOICE = st.one_of(
    st.sampled_from(VETERAN.battle_names).map("battle {}".format),
    st.sampled_from([*PIECES, "life", "nothing"]).map("take {}".format),
    st.sampled_from(PIECES).map("drop {}".format),
    st.sampled_from([f"next, {CROSS}", f"next, throw 3 2, {CROSS}", f"next, {DIE}, {CROSS}"]),
)


@given(st.integers(0, 2**128 - 1), st.integers(1, 5), st.lists(CHOICE, min_size=10, max_size=40))
def test_any_choices_keep_the_limits_and_come_back_from_the_record(seed, stars, choices):
    match = on_layout(drawn(MINED), seed=seed, stars=stars)
    game = match.game
    for text in ",".join([CROSS, *choices]).split(","):
        with suppress(Refused):
            match.play(parse_move(text))
        assert len(game.kit) <= 3 and game.lives <= (2 if stars >= 4 else 3)
        assert bool(game.promotion) == (game.state is State.CROSSED)
        if promotion := game.promotion:
            (safer, harder), things = promotion.offers
            assert (safer.is_hard, harder.is_hard, safer.pay) == (False, True, 100)
            assert len({safer.name, harder.name, game.level.battle.name}) == 3
            assert len(set(things)) == 3 and things[0] in PIECES
            gained = Counter(promotion.kit) - Counter(promotion.brought)
            assert gained.total() + promotion.lives - promotion.lives_brought <= 1
            assert len(promotion.kit) >= len(promotion.brought)
    again = resume(Campaign, parse_record(str(match.record).encode())).game
    assert (describe(again), again.promotion) == (describe(game), game.promotion)
    assert again.road == game.road


def test_the_road_tells_each_battle():
    game = veteran(MINED, f"throw 3 2, {CROSS}")
    (_, harder), (_, thing, _) = game.promotion.offers
    play(game, f"battle {harder.name}, take {thing}, next, {DIE}, resign, throw 3 2")
    first, second = game.road
    assert (first.taken, first.used, first.tally.is_all_proved) == ("", ["grenade"], True)
    assert (second.battle, second.taken, second.used) == (harder, thing, [])
    assert (second.lives, second.deaths, second.tally) == (3, 1, None)
    assert names(second.kit) == ["grenade", "grenade", thing]


def in_the_battle(which, moves=""):
    game = veteran(MINED, f"{moves},{CROSS}")
    play(game, f"battle {game.promotion.offers.battles[which].name}, take nothing, next")
    return game


def test_a_death_costs_two_lives_in_the_harder_battle_and_one_in_the_safer():
    safer, harder = in_the_battle(0), in_the_battle(1)
    for game in (safer, harder):
        play(game, DIE)
    assert (safer.lives, harder.lives, harder.level.deaths) == (2, 1, 1)
    assert "In this battle it costs 2 lives." in harder.message


def test_a_death_in_the_harder_battle_ends_a_run_on_two_lives():
    game = in_the_battle(1, DIE)
    play(game, DIE)
    assert (game.lives, game.state) == (0, State.OVER)
    assert game.message.endswith("it costs 2 lives. They were your last.")


def test_no_life_is_on_offer_at_five_stars():
    offered = [
        veteran(MINED, f"{DIE},{CROSS}", seed=n, stars=5).promotion.offers for n in range(40)
    ]
    assert not any("life" in offers.things for offers in offered)
