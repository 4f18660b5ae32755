"""The tour's field as the screens show it."""

import pytest

from xtmines.ui.field import fixtures

MAP = "xtmines map 1\nseconds 90\nS...=========\n.............\n..T...##.....\n.C....##....F\n"


@pytest.fixture
def battle(play, tmp_path):
    def begin(rank, *, is_still=False):
        path = tmp_path / "field.map"
        path.write_text(MAP)
        player = play("campaign", "--tour", "--rank", rank, "--field", path)
        player.app.preferences.change_settings(reduced_motion=is_still)
        return player

    return begin


def test_a_belt_shakes_the_window_and_counts_up(battle):
    player = battle("grunt")
    player.press("g")
    player.click((4, 0))
    player.wait(0.55)
    assert player.platform.frame.shake != (0, 0)
    player.wait_for_text("Chain of 9!")
    assert "belt" in player.sounds


def test_with_motion_reduced_a_belt_is_heard_and_nothing_moves(battle):
    player = battle("grunt", is_still=True)
    player.press("g")
    player.click((4, 0))
    player.wait(0.05)
    first = player.platform.frame
    player.wait(0.55)
    assert player.platform.frame == first
    assert "belt" in player.sounds


def test_only_the_paradrop_begins_with_a_landing(battle):
    assert "landing" not in battle("grunt").sounds
    player = battle("president")
    assert player.seconds_to_settle > 1
    player.press("Down")
    assert player.seconds_to_settle < 0.2
    assert player.sounds.count("landing") == 1


@pytest.mark.parametrize(("rank", "name"), [("grunt", "A hedge"), ("emperor", "Lava")])
def test_a_barrier_is_called_what_it_looks_like(battle, rank, name):
    player = battle(rank)
    player.click((6, 2))
    assert f"{name} cannot be entered." in player.text
    player.click((6, 2), button=3)
    assert f"{name} cannot be marked." in player.text


@pytest.mark.parametrize("size", [(960, 700), (1024, 768), (1280, 900), (1920, 1080)])
def test_every_readout_fits_beside_the_comrades(battle, size):
    player = battle("lieutenant")
    player.resize(*size)
    player.press("s", "e", "Right")
    assert all(label in player.text for label in ("Score (−11%)", "Comrades", "Bombs"))
    assert player.clipped == []


def test_no_chord_is_offered_once_the_tour_is_won(play, tmp_path):
    path = tmp_path / "field.map"
    path.write_text("xtmines map 1\nS.F.\n...=\n....\n")
    player = play("campaign", "--tour", "--rank", "angel", "--field", path)
    player.press("Right", "Right")
    assert "You are god" in player.text
    assert "visit the rest" not in player.text


def test_a_pointer_that_rests_out_of_reach_draws_nothing(battle):
    player = battle("emperor", is_still=True)
    player.move_to(0, 0)
    bare = player.platform.frame
    for square in ((10, 2), (6, 2), (8, 0)):
        player.point_at(square)
        assert player.platform.frame == bare


def test_a_towers_reach_shows_while_a_square_in_it_is_in_doubt(play, tmp_path, monkeypatch):
    framed = []
    monkeypatch.setattr(fixtures, "_paint_dashes", lambda _, squares: framed.extend(squares))
    path = tmp_path / "field.map"
    path.write_text("xtmines map 1\nS.....*T#\n.....F###\n.....####\n")
    player = play("campaign", "--tour", "--rank", "emperor", "--field", path)
    assert (7, 0) in framed
    player.click((7, 0))
    assert "This tower sees 1 bomb within two squares" in player.text
    player.click((5, 0), button=2)
    player.click((6, 0), button=3)
    player.move_to(0, 0)
    framed.clear()
    player.press("m")
    assert framed == []


def test_aiming_counts_the_chain_and_says_when_the_man_is_safe(battle):
    player = battle("grunt")
    player.press("g")
    player.point_at((4, 0))
    assert "A chain of 9 in sight, and on a 0 the man is safe." in player.text
    player.point_at((3, 0))
    assert "A chain" not in player.text


def test_forced_automark_with_nothing_to_mark_says_so(battle):
    player = battle("corporal")
    player.press("space", "space")
    assert "No square around the man was left to mark." in player.text
