"""Automark in its three kinds, and sanity checking."""

import pytest

from tests.modes.campaign.rules.playing import (
    CROSS,
    EMPTY,
    campaign,
    play,
    refuse,
    shown,
    symbol,
    warning,
)

OPEN = "..... ..... ..... ....."
ONE_BOMB = "..... ..*.. ..... ....."
WALL = "...*... ...*... ...*... ...*..."


def test_only_automark_is_on_at_first_and_it_marks_the_start():
    game = campaign(OPEN, "angel")
    assert game.aids == {"automark"}
    assert shown(game) == "0s### ss### ##### ####G"


def test_automark_on_arrival_replaces_bomb_marks_and_goes_no_further():
    game = campaign(OPEN, moves="bomb 2 2, bomb 3 3, step 1 1")
    assert shown(game) == "0ss## s0s## sss## ###bG"


def test_automark_does_nothing_on_a_count_above_zero():
    assert shown(campaign(ONE_BOMB, moves="step 1 1")) == "0s### s1### ##### ####G"


def test_automark_runs_again_on_return_to_a_walked_zero():
    game = campaign(OPEN, moves="step 1 0, bomb 0 1, step 0 0")
    assert symbol(game, 0, 1) == "s"


def test_automark_runs_when_it_is_switched_on():
    game = campaign(OPEN, moves="automark off, step 1 1")
    assert shown(game) == "0s### s0### ##### ####G"
    play(game, "automark on")
    assert shown(game) == "0ss## s0s## sss## ####G"


def test_automark_runs_after_a_blast():
    assert shown(campaign(ONE_BOMB, moves="step 1 1, step 2 1")) == "0ss## s0T## sss## ####G"


def test_a_mark_beside_a_zero_stands_until_automark_next_runs():
    assert symbol(campaign(OPEN, moves="bomb 1 1, safe 3 3"), 1, 1) == "b"


@pytest.mark.parametrize("rank", ["grunt", "corporal"])
def test_extended_automark_is_refused_below_lieutenant(rank):
    refuse(campaign(OPEN, rank), "extended on", "lieutenant")


def test_between_levels_the_coming_rank_decides_about_extended_automark():
    game = campaign(EMPTY, moves=CROSS)
    refuse(game, "extended on", "lieutenant")
    play(game, f"next, {CROSS}")
    before = shown(game)
    play(game, "extended on")
    assert shown(game) == before
    play(game, "next")
    assert shown(game) == "000 000 00G"


@pytest.mark.parametrize("plain", ["on", "off"])
def test_extended_automark_walks_zeros_and_marks_their_frontier(plain):
    game = campaign(WALL, "lieutenant", f"automark {plain}, extended on")
    assert shown(game) == "00s#### 00s#### 00s#### 00s###G"
    assert game.field.man == (0, 0)
    play(game, "step 2 3")
    assert game.field.count == 2


def test_extended_automark_passes_through_marks_and_craters():
    moves = "safe 0 2, bomb 1 2, bomb 2 3, throw 1 3, throw 2 2, extended on"
    assert shown(campaign(WALL, "lieutenant", moves)) == "00s#### 00s#### 00x#### 00s###G"


def test_extended_automark_waits_for_a_count_of_zero():
    game = campaign(ONE_BOMB, "lieutenant", "step 1 1, extended on")
    assert shown(game) == "0s### s1### ##### ####G"
    play(game, "step 0 1")
    assert shown(game) == "0s#s0 01#s0 0sss0 0000G"


def test_extended_automark_never_walks_the_flag():
    game = campaign(OPEN, "lieutenant", "extended on")
    assert (game.state, (4, 3) in game.board().counts) == ("playing", False)
    play(game, "step 4 3")
    assert game.state == "crossed"


def test_extended_automark_after_a_death_leaves_the_tombstone_unwalked():
    game = campaign(ONE_BOMB, "lieutenant", "step 1 1, extended on, step 2 1")
    assert shown(game) == "00000 00T00 00000 0000G"
    assert (2, 1) not in game.board().counts


def test_extended_automark_opens_the_largest_field():
    game = campaign(" ".join(["." * 128] * 80), "angel", "extended on")
    assert len(game.board().counts) == 128 * 80 - 1


def test_forced_automark_checks_nothing_and_leaves_bomb_marks():
    game = campaign(ONE_BOMB, moves="step 1 1, bomb 0 2, force")
    assert shown(game) == "0ss## s1s## bss## ####G"
    play(game, "force, step 2 1")
    assert game.lives == 2


def test_forced_automark_never_recurses():
    game = campaign(ONE_BOMB, "angel", "step 1 1, extended on, force")
    assert shown(game) == "0ss## s1s## sss## ####G"


def test_switches_carry_over():
    game = campaign(EMPTY, "king", f"automark off, sanity on, {CROSS}, next")
    assert (game.aids, shown(game)) == ({"sanity"}, "0## ### ##G")


def test_sanity_checking_is_silent_while_off():
    assert warning(campaign(OPEN), "bomb 1 1") is None


def test_more_bomb_marks_than_the_count_warn_and_stand():
    game = campaign(ONE_BOMB, moves="sanity on, step 1 1")
    assert warning(game, "bomb 2 2") is None
    warned = warning(game, "bomb 2 0")
    assert warned.square == (1, 1)
    assert "(1, 1)" in warned.text
    assert warned.text in game.message
    assert symbol(game, 2, 0) == "b"
    assert warning(game, "bomb 2 0") is None


def test_too_few_squares_left_for_the_count_warn():
    game = campaign(ONE_BOMB, moves="sanity on, step 1 1")
    # The real bomb is among these, but the player cannot know that.
    for place in ("2 1", "2 0", "2 2", "1 2"):
        assert warning(game, f"safe {place}") is None
    assert warning(game, "safe 0 2").square == (1, 1)


def test_a_forced_mark_is_checked():
    assert warning(campaign(ONE_BOMB, moves="sanity on, step 1 1"), "force").square == (1, 1)


def test_a_step_checks_the_square_arrived_on():
    game = campaign(ONE_BOMB, moves="sanity on, bomb 2 2, bomb 2 0")
    assert warning(game, "step 1 1").square == (1, 1)


def test_a_walked_square_is_checked_only_beside_the_changed_mark():
    game = campaign(ONE_BOMB, moves="sanity on, step 1 1, step 0 0, bomb 2 2")
    assert warning(game, "bomb 2 0").square == (1, 1)
    assert warning(game, "bomb 4 0") is None


def test_craters_and_the_flag_are_no_room_for_a_bomb():
    game = campaign("..* ... ...", moves="sanity on, step 1 1, throw 0 2, safe 1 2, safe 2 1")
    assert warning(game, "safe 2 0").square == (1, 1)


def test_a_bomb_mark_is_room_for_a_bomb():
    assert warning(campaign(ONE_BOMB, moves="sanity on, step 1 1, bomb 0 2"), "force") is None


def test_the_board_tells_a_proved_tick_from_a_safe_mark_and_never_loses_it():
    game = campaign("..... ..... ....* .....", moves="safe 3 0, bomb 1 0, bomb 1 0, safe 0 1")
    assert game.board().ticks == {(1, 0), (0, 1), (1, 1)}
    assert shown(game) == "0##s# #s### ##### ####G"
    play(game, "step 1 0, throw 2 1")
    assert game.board().ticks == {(0, 1), (1, 1), (2, 0)}
