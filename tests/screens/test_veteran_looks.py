"""Marsh and tripods stay readable under the man, a beam and a crater."""

from tests.modes.campaign.rules.veteran_kit import veteran
from xtmines.modes.campaign.screens.scenery.battle import battle_looks
from xtmines.ui.field.looks import layers

LOOKS = battle_looks("grunt", "grunt")


def test_a_beam_over_marsh_is_only_its_edges():
    board = veteran("S.... .M..L ....F", aims=["aim 4,1 at 3,1"]).board()
    assert layers(board, LOOKS, (1, 1))[1:3] == ("marsh", "beam-across-edges")
    assert layers(board, LOOKS, (2, 1))[-1] == "beam-across"


def test_a_crater_in_marsh_shows_its_diamond():
    board = veteran("S.....M*. ......... ........F", "use mortar 6 0").board()
    assert layers(board, LOOKS, (6, 0))[-1] == "marsh-digit/1"
