"""What players of other minesweepers expect of Sweep."""

import random

import ms_toollib
import pytest
from driver.verbs import LEFT, MIDDLE, RIGHT

from tests.screens.digging import clear, mines
from tests.screens.test_sweep import AROUND_THE_ONE, FIELD, opened
from xtmines.modes.sweep.career import SWEEP_CAREER
from xtmines.modes.sweep.figures import figures
from xtmines.modes.sweep.screens.screen import SweepScreen
from xtmines.ui.replay.viewer import Viewer


@pytest.fixture
def player(play, field_file):
    return play("sweep", "--field", field_file(*FIELD))


def flip(player, option):
    player.click("Options")
    player.click(option)
    player.click("Back")


def made(player):
    screen = player.app.stack.top
    return figures(screen.game, screen.play.match.record.notes)


def pixels(player):
    return player.camera.pixels


def test_a_press_follows_the_pointer_and_acts_where_it_is_released(player):
    player.point_at((0, 0))
    player.hold(LEFT)
    player.point_at((1, 1))
    assert (player.on(SweepScreen).face, player.sunken) == ("scared", [(1, 1)])
    player.point_at("quit")
    assert player.sunken == []
    player.release(LEFT)
    assert (player.screen, opened(player)) == (SweepScreen, set())
    player.move_to(1, 1)
    player.hold(LEFT)
    player.point_at((1, 1))
    player.release(LEFT)
    assert opened(player) == {(1, 1)}


@pytest.mark.parametrize("held", [[LEFT, RIGHT], [RIGHT, LEFT], [MIDDLE]])
def test_a_chord_follows_too_and_its_last_button_digs_nothing(player, held):
    player.click((1, 1))
    player.click((4, 3))
    player.click((0, 0), RIGHT)
    player.point_at((4, 3))
    player.hold(*held)
    player.point_at((1, 1))
    assert set(player.sunken) == AROUND_THE_ONE
    player.release(held[0])
    player.point_at((4, 4))
    player.release(*held[1:])
    assert opened(player) >= AROUND_THE_ONE
    assert (player.game.flags, player.game.ending) == ({(0, 0)}, None)
    assert made(player)[3:] == (4, 0)


def test_left_click_chording_can_be_turned_off_but_not_enters(player):
    flip(player, "A left click on a number chords")
    player.click((1, 1))
    player.click((0, 0), RIGHT)
    assert "Both buttons, or Ctrl" in player.text
    player.click((1, 1))
    assert opened(player) == {(1, 1)}
    player.press("Tab", "Return")
    assert opened(player) >= AROUND_THE_ONE


def test_countdown_shares_the_mouse_options(play):
    player = play("countdown")

    def slide():
        player.point_at((2, 2))
        player.hold(LEFT)
        player.point_at((5, 5))
        player.release(LEFT)
        return player.game.first_dig

    assert slide() == (5, 5)
    player.press("F2", "Escape")
    player.click("Mouse")
    player.click("A held button follows the pointer")
    player.click("Back")
    assert slide() is None


@pytest.mark.parametrize("seed", range(4))
def test_clicks_and_3bv_are_counted_as_ms_toollib_counts_them(play, seed):
    player = play("sweep", "beginner", "--game", str(seed))
    flip(player, "A left click on a number chords")
    flip(player, "Marks")
    layout, start = player.game.field.layout, player.game.safe_start
    rows = [
        [-1 if (x, y) in layout.bombs else layout.count((x, y)) for x in range(8)] for y in range(8)
    ]
    peer, dice, held = ms_toollib.MinesweeperBoard(rows), random.Random(seed), set()
    safe = [square for square in layout.grid.squares() if square not in layout.bombs]

    def toggle(button, square):
        player.point_at(square)
        (player.release if button in held else player.hold)(button)
        held.symmetric_difference_update({button})
        peer.step("lr"[button == RIGHT] + "rc"[button in held], square[::-1])

    toggle(LEFT, start)
    toggle(LEFT, start)
    for _ in range(60):
        button = dice.choice([LEFT, RIGHT])
        may_flag = button == RIGHT and not held
        squares = [*opened(player), *layout.bombs] if may_flag else safe
        if not player.game.ending:
            toggle(button, dice.choice(sorted(squares)))
    for button in sorted(held):
        if not player.game.ending:
            toggle(button, start)
    assert made(player).clicks == peer.left + peer.right + peer.double
    assert made(player).wasted
    if not player.game.ending:
        player.click(min(layout.bombs - player.game.flags))
    assert made(player).solved == peer.bbbv_solved


def test_wasted_clicks_outlast_the_program_and_show_at_the_end_and_in_the_replay(play):
    player = play("sweep", "intermediate", "--game", "3")
    start = player.game.safe_start
    player.click(start, MIDDLE)  # The clock does not run yet.
    for button in (LEFT, MIDDLE, RIGHT):
        player.click(start, button)
    player.stop()
    player = play("sweep")
    player.press("p")
    player.wait(2)
    player.click(start, RIGHT)
    player.click(mines(player)[0])
    player.click(start)
    shown = "Clicks, 3 wasted 5 Efficiency 20%"
    assert f"3BV solved 1/{player.game.three_bv} 3BV/s 0.50 {shown}" in player.text
    assert f"Estimated {made(player).estimate / 1000:.1f}" in player.text
    player.press("Escape")
    player.click("Title screen")
    player.go_to("Replays")
    player.settle()
    player.press("Up", "Return")
    player.wait_for_screen(Viewer)
    player.wait_for_text(shown)


def test_squares_keep_their_size_across_levels_and_starts(play):
    player = play("sweep")

    def sizes():
        found = set()
        for level in ("Beginner", "Intermediate", "Expert"):
            player.click(level)
            found.add(pixels(player))
        return found

    player.resize(800, 525)
    assert len(sizes()) == 1
    assert player.camera.shown == (30, 16)
    player.resize(1280, 900)
    assert sizes() == {32}
    player.press(*["minus"] * 4)
    assert sizes() == {24}
    player.stop()
    player = play("sweep")
    assert pixels(player) == 24
    player.click("Options")
    player.press("Left")
    assert "22 pixels" in player.text
    player.press(*["Left"] * 9)
    assert "Automatic" in player.text


def test_the_same_field_again_is_practice_and_the_next_is_new(play):
    player = play("sweep", "intermediate", "--fair")
    player.press("F4")
    assert "no field to play again" in player.text
    player.click((3, 4))
    field = mines(player)
    player.click(field[0])
    player.click("again")
    player.click((3, 4))
    player.press("F4")
    assert (mines(player), player.game.safe_start, opened(player)) == (field, (3, 4), set())
    assert "Fair, practice" in player.text
    clear(player)
    assert "Practice sets no record" in player.text
    player.press("F2")
    player.settle()
    assert SWEEP_CAREER.read().preset("intermediate").games == 1
    assert (player.game.may_set_record, player.game.is_fair) == (True, True)


def test_custom_remembers_its_size_past_a_preset(play):
    player = play("sweep", "20x10x30")
    player.click("Expert")
    player.click("Custom")
    player.press("Return")
    assert player.game.size == (20, 10, 30)


@pytest.mark.parametrize("seconds", [999, 1234])
def test_a_slow_win_is_a_time_like_any_other(play, seconds):
    player = play("sweep", "intermediate", "--fair")
    assert "Your best none yet" in player.text
    player.click((3, 4))
    player.app.stack.top.play.match.advance(seconds * 1000)
    assert player.on(SweepScreen).counters()[0] == str(seconds)
    clear(player)
    player.press("Return")
    player.settle()
    player.press("F2")
    player.wait_for_text(f"Your best {seconds}.000")
    player.click("scores")
    player.wait_for_text(f"Your best: {seconds}.000 s")


def test_the_keyboard_alone_reaches_every_level(play):
    player = play("sweep")
    player.press("Escape", "Down", "Down", "Return")
    player.press(*["Tab"] * 9)
    assert player.focused_control == "Custom"
    player.press("Left", "Return", "Right", "Return", "Return")
    assert player.game.preset == "expert"
