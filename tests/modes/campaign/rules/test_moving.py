"""Where the man may go, and the marks that the player puts down."""

import pytest

from tests.modes.campaign.rules.playing import campaign, play, refuse, shown, symbol

OPEN = "...... ...... ...... ...... ...... ......"
ONE_BOMB = "...... ..*... ...... ...... ...... ......"
AROUND_2_2 = [(1, 1), (2, 1), (3, 1), (1, 2), (3, 2), (1, 3), (2, 3), (3, 3)]


def bare(picture, moves):
    return campaign(picture, moves=f"automark off, {moves}")


@pytest.mark.parametrize(("x", "y"), AROUND_2_2)
def test_the_man_steps_to_any_neighbour(x, y):
    assert bare(OPEN, f"step 1 1, step 2 2, step {x} {y}").field.man == (x, y)


def test_an_unmarked_square_two_away_is_too_far_even_beside_walked_ground():
    refuse(bare(OPEN, "step 1 1, step 0 0"), "step 2 2", "Too far")


@pytest.mark.parametrize("move", ["step -1 0", "step 0 6", "bomb 6 0", "safe 0 -1", "throw -1 0"])
def test_nothing_happens_off_the_field(move):
    refuse(campaign(OPEN), move, "off the field")


def test_a_bomb_mark_bars_the_way_until_it_is_removed():
    game = campaign(OPEN, moves="bomb 1 1")
    refuse(game, "step 1 1", "marked as a bomb")
    play(game, "bomb 1 1, step 1 1")
    assert game.field.man == (1, 1)


def test_he_jumps_to_walked_ground_however_far():
    game = bare(OPEN, "step 1 1, step 2 2, step 3 3, step 4 3, step 5 3, step 0 0")
    assert game.field.man == (0, 0)
    assert shown(game) == "0s#### s0#### ##0### ###000 ###### #####G"


def test_he_jumps_to_a_safe_mark_beside_walked_ground_and_to_no_other():
    game = bare(OPEN, "step 1 1, step 2 2, step 0 0, safe 3 3, safe 4 4")
    refuse(game, "step 4 4", "not beside walked ground")
    play(game, "step 3 3")
    assert game.field.man == (3, 3)


def test_the_flag_counts_as_marked_safe():
    game = bare(OPEN, "step 1 1, step 2 2, step 3 3")
    refuse(game, "step 5 5", "Too far")
    play(game, "step 4 4, step 0 0, step 5 5")
    assert game.state == "crossed"


def test_a_jump_to_a_wrong_safe_mark_kills():
    game = bare(ONE_BOMB, "step 1 1, step 0 0, safe 2 1, step 2 1")
    assert (game.lives, game.field.man, symbol(game, 2, 1)) == (2, (0, 0), "T")


def test_the_status_line_gives_the_count_and_says_it_again():
    game = campaign(ONE_BOMB, moves="step 1 1")
    assert "1 bomb " in game.message
    play(game, "sanity on")
    assert "1 bomb " not in game.message
    assert play(game, "step 1 1") == []
    assert "1 bomb " in game.message


def test_a_count_can_reach_seven():
    game = campaign("..... ..**. .*.*. .***. .....", moves="step 1 1, step 2 2")
    assert (game.field.count, symbol(game, 2, 2)) == (7, "7")


@pytest.mark.parametrize(
    ("marks", "expected"),
    [
        ("bomb", "b"),
        ("safe", "s"),
        ("bomb bomb", "#"),
        ("safe safe", "#"),
        ("bomb safe", "s"),
        ("safe bomb", "b"),
    ],
)
@pytest.mark.parametrize(("x", "y"), [(2, 1), (4, 5)])
def test_marks_toggle_and_replace_whatever_lies_beneath(marks, expected, x, y):
    game = campaign(ONE_BOMB, moves=",".join(f"{mark} {x} {y}" for mark in marks.split()))
    assert symbol(game, x, y) == expected
    assert (game.lives, game.bombs) == (3, 1)


def test_a_mark_gives_nothing_away():
    games = [campaign(picture, moves="bomb 2 1, safe 2 1") for picture in (OPEN, ONE_BOMB)]
    assert len({(shown(game), game.message) for game in games}) == 1


@pytest.mark.parametrize("mark", ["bomb", "safe"])
@pytest.mark.parametrize(
    ("place", "why"), [("0 0", "Walked"), ("0 3", "crater"), ("5 5", "flag"), ("2 1", "tombstone")]
)
def test_settled_squares_take_no_mark(mark, place, why):
    refuse(campaign(ONE_BOMB, moves="throw 0 3, step 1 1, step 2 1"), f"{mark} {place}", why)


def test_a_crossing_shows_all_bombs_and_every_wrong_mark_until_the_next_rank():
    game = bare("..*** ..... .....", "bomb 2 0, safe 3 0, bomb 0 2, safe 1 2, step 1 1, step 2 1")
    assert shown(game) == "0sbs# s12## bs##G"
    play(game, "step 3 1, step 4 2")
    assert shown(game) == "0s*!* s123# !s##G"
    play(game, "next")
    assert shown(game) == "0#### ##### ####G"
