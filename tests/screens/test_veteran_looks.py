"""Marsh and tripods stay readable under the man, a beam and a crater."""

from tests.modes.campaign.rules.veteran_kit import veteran
from xtmines.modes.campaign.screens.scenery.battle import battle_looks
from xtmines.ui.field.brush import Brush
from xtmines.ui.field.looks import layers

LOOKS = battle_looks("grunt", "grunt")


def test_a_beam_over_marsh_is_only_its_edges():
    board = veteran("S.... .M..L ....F", aims=["aim 4,1 at 3,1"]).board()
    assert layers(board, LOOKS, (1, 1))[1:3] == ("marsh", "beam-across-edges")
    assert layers(board, LOOKS, (2, 1))[-1] == "beam-across"


def test_a_crater_in_marsh_shows_its_diamond():
    board = veteran("S.....M*. ......... ........F", "use mortar 6 0").board()
    assert layers(board, LOOKS, (6, 0))[-1] == "marsh-digit/1"


def test_the_man_holds_even_a_marsh_zero_in_a_diamond(play, tmp_path, monkeypatch):
    field = tmp_path / "marsh.txt"
    field.write_text("SM...\n..*..\n....F\n")
    player = play("campaign", "--veteran", "--field", str(field))
    player.click((1, 0))
    player.wait(2)
    drawn, sprite = [], Brush.sprite

    def record(brush, name, *rest, **named):
        drawn.append(name)
        sprite(brush, name, *rest, **named)

    monkeypatch.setattr(Brush, "sprite", record)
    player.point_at((1, 0))
    assert "marsh-digit/0" in drawn[drawn.index("over/man") :]
