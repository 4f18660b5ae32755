"""A comrade replaces a tripod that was set up on his field."""

import pytest

from tests.modes.campaign.rules.playing import play
from tests.modes.campaign.rules.veteran_kit import veteran
from xtmines.modes.campaign.rules.kit.grenade import GRENADE
from xtmines.modes.campaign.rules.kit.tripod import TRIPOD


def carrying(kit, moves):
    game = veteran("SCC... ...... ..*... .....F")
    game.kit = list(kit)
    play(game, moves)
    return game


def test_the_next_comrade_replaces_a_tripod_once():
    game = carrying([TRIPOD], "use tripod 0 0, step 1 0")
    assert game.kit == [TRIPOD]
    assert game.message.startswith("You rescued a comrade, who gives you a tripod.")
    play(game, "step 2 0")
    assert game.kit == [TRIPOD]
    assert game.message.startswith("You rescued a comrade. ")


@pytest.mark.parametrize(
    ("piece", "moves"),
    [(GRENADE, "throw 4 1, step 1 0"), (TRIPOD, "step 1 0, step 2 0, use tripod 2 0")],
)
def test_no_other_piece_is_replaced_and_none_at_once_by_an_earlier_comrade(piece, moves):
    assert carrying([piece], moves).kit == []


@pytest.mark.parametrize(("rescues", "left"), [("step 1 1", 0), ("step 1 0", 1)])
def test_a_comrade_who_came_first_gives_his_one_spare_at_the_flag(rescues, left):
    game = carrying([TRIPOD] * 2, f"{rescues}, use tripod 0 0, use tripod {rescues[5:]}")
    play(game, "step 2 1, step 3 1, step 4 2, step 5 3")
    assert game.tallies and game.kit == [TRIPOD] * left


def test_a_comrade_who_gave_his_spare_has_none_at_the_flag():
    game = carrying([TRIPOD], "use tripod 0 0, step 1 0, use tripod 1 0")
    play(game, "step 2 1, step 3 1, step 4 2, step 5 3")
    assert game.tallies and game.kit == []


def test_a_spare_waits_for_room_in_the_pack():
    game = carrying([TRIPOD], "use tripod 0 0")
    game.kit = [GRENADE] * 3
    play(game, "step 1 0")
    assert game.kit == [GRENADE] * 3
    play(game, "throw 4 1, step 2 0")
    assert game.kit == [GRENADE, GRENADE, TRIPOD]
