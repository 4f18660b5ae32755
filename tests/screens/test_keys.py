"""Two arrows together, keys round a death, shortcuts, and a touchpad's small steps."""

import pytest
from driver import questions
from driver.verbs import LEFT

from tests.screens.helpers import from_the_title
from tests.screens.test_settings import write
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.store.preferences.keys import DEFAULT_BINDINGS

#: From (1, 1), the square to the right holds the bomb and the one below that is clear.
TWO_ARROWS = ["......", "..*...", "......", "......"]
OPEN = ["." * 12] * 8


@pytest.fixture
def player(play, field_file):
    player = play("campaign", "--field", field_file(*TWO_ARROWS))
    player.press("Next")
    return player


def man_and_lives(player):
    return player.game.field.man, player.game.lives


def steps(player):
    return [timed.move.square for timed in player.app.stack.top.play.match.record.moves]


@pytest.mark.parametrize("gap", [0, 0.04])
@pytest.mark.parametrize("keys", [("Right", "Down"), ("Down", "Right"), ("l", "j"), ("KP_2", "l")])
def test_two_arrows_together_are_one_diagonal_step(player, keys, gap):
    player.hold(keys[0])
    player.wait(gap)
    player.hold(keys[1])
    player.wait(0.1)
    player.release(*keys)
    player.wait(1)
    assert man_and_lives(player) == ((2, 2), 3)
    assert steps(player) == [(1, 1), (2, 2)]


@pytest.mark.parametrize(
    ("keys", "square"),
    [(("Up", "Left"), (0, 0)), (("Up", "Right"), (2, 0)), (("Left", "Down"), (0, 2))],
)
def test_each_diagonal(player, keys, square):
    player.hold(*keys)
    assert steps(player) == [(1, 1), square]


def test_two_arrows_in_landmine_and_in_a_lesson(play, tmp_path):
    lesson = play()
    lesson.click("Start boot camp")
    for player in (lesson, play("landmine", tmp_path / "my.save")):
        x, y = player.app.stack.top.view.board.man
        player.hold("Right", "Down")
        assert steps(player) == [(x + 1, y + 1)]


def test_a_single_arrow_waits_only_until_it_comes_up_or_for_a_twentieth(player):
    player.press("Down")
    assert player.game.field.man == (1, 2)
    player.hold("Right")
    player.wait(0.055)
    assert player.game.field.man == (2, 2)


def test_arrows_further_apart_and_opposite_ones_are_steps_of_their_own(player):
    player.hold("Down")
    player.wait(0.08)
    player.hold("Right", "Left")
    player.release("Down", "Right", "Left")
    assert steps(player) == [(1, 1), (1, 2), (2, 2), (1, 2)]


def test_an_arrow_that_waits_goes_before_the_next_key_or_click(player):
    player.hold("Down", "Next")
    player.release("Down", "Next")
    player.point_at((3, 2))
    player.hold("Up", LEFT)
    player.release("Up", LEFT)
    assert steps(player) == [(1, 1), (1, 2), (2, 3), (2, 2), (3, 2)]


def test_an_arrow_that_waits_is_dropped_with_the_focus(player):
    player.hold("Right")
    player.look_away()
    player.wait(1)
    assert man_and_lives(player) == ((1, 1), 3)


@pytest.mark.parametrize(("modifier", "mark"), [("shift", "bomb-mark"), ("ctrl", "safe-mark")])
def test_two_arrows_mark_the_diagonal_even_if_the_modifier_comes_up_early(player, modifier, mark):
    player.hold(modifier, "Right")
    player.release(modifier)
    player.hold("Down")
    assert (player.game.field.marks[2, 2], player.game.field.man) == (mark, (1, 1))


def test_two_held_arrows_run_diagonally_until_one_comes_up(play, field_file):
    player = play("campaign", "--field", field_file(*OPEN))
    player.hold("Right", "Down")
    player.wait_until(lambda: player.game.field.man[0] >= 3)
    player.release("Right")
    made = steps(player)
    player.wait(1)
    assert steps(player) == made == [(n, n) for n in range(1, len(made) + 1)]


@pytest.mark.parametrize("motion", ["false", "true"])
@pytest.mark.parametrize("late", ["Down", "Next", "Return", "space"])
def test_a_key_pressed_before_a_death_shows_makes_no_move(play, field_file, motion, late):
    write(f"reduced_motion = {motion}")
    player = play("campaign", "--field", field_file(*TWO_ARROWS))
    player.press("Next")
    player.hold("Right")
    player.wait(0.07)
    player.hold(late)
    player.wait(2)
    assert steps(player) == [(1, 1), (2, 1)]
    player.release("Right", late)
    player.press("Down")
    assert man_and_lives(player) == ((1, 2), 2)


def test_a_key_that_is_held_through_a_death_stops(player):
    player.press("Down", "Down", "Up", "Up")
    player.hold("Down")
    player.wait(0.06)
    player.click((2, 1))
    assert player.game.lives == 2
    made = steps(player)
    player.wait(2)
    assert steps(player) == made


def test_other_keys_work_at_once_after_a_death(player):
    player.press("Right", "p")
    assert player.game.lives == 2
    assert player.app.stack.top.play.is_paused


def shortcuts(but=()):
    names = {"enter": "Return", "pageup": "Prior", "pagedown": "Next", "+": "plus"}
    bound = (binding.keys for action, binding in DEFAULT_BINDINGS.items() if action not in but)
    return [f"ctrl+{names.get(key, key)}" for keys in bound for key in keys if key != "v"]


def assert_nothing_happens(player, keys):
    def state():
        app = player.app
        return app.stack.top, app.stack.top.focus, app.preferences.settings, player.platform.frame

    player.wait(5)
    before = state()
    for key in keys:
        player.press(key)
        assert state() == before, key


@pytest.mark.parametrize("command", ["sweep", "countdown", "duel --bot easy"])
def test_a_shortcut_is_not_its_bare_key_in_a_digging_game(play, command):
    player = play(*command.split())
    player.wait_until(lambda: player.ask(questions.shows_a_field))
    screen = player.app.stack.top
    player.point_at((2, 2))
    tiles = screen.view.board.tiles
    player.press(*shortcuts(), "ctrl+v")
    assert (player.app.stack.top, screen.input.cursor) == (screen, None)
    assert screen.view.board.tiles == tiles


def test_a_shortcut_is_not_its_bare_key_in_the_campaign(player):
    directions = list(DEFAULT_BINDINGS)[:8]
    aids = player.game.aids
    player.press(*shortcuts(but=directions), "ctrl+v")
    assert (steps(player), player.game.aids) == ([(1, 1)], aids)
    assert (player.screen, player.app.stack.top.play.is_paused) == (CampaignScreen, False)
    player.press("shift+s")
    assert player.game.aids == {*aids, "sanity"}


@pytest.mark.parametrize("button", ["Settings", "Scores", "Help", "More games", "New campaign"])
def test_a_shortcut_is_not_its_bare_key_in_a_menu(play, button):
    assert_nothing_happens(from_the_title(play, button), shortcuts())


def test_ctrl_marks_at_the_cursor_with_enter_and_does_not_move_it(player):
    player.press("Tab", "Right", "ctrl+Down", "ctrl+Return")
    assert player.game.field.marks[2, 1] == "safe-mark"


def test_a_shortcut_is_not_taken_for_a_key_to_bind(play):
    player = from_the_title(play, "Settings")
    for name in ("Keys", "hint", "Set a key"):
        player.click(name)
    assert_nothing_happens(player, ["ctrl+s", "ctrl+v"])


def test_actions_left_without_a_key_are_named_at_the_start(play):
    write("[keys]\nup = w\nleft = a\ndown = s\nright = d\n")
    player = play("campaign")
    for said in (player.errors, player.text):
        assert "no key is left for go_here, automark, sanity, debrief" in said


def test_a_touchpads_small_steps_scroll_the_field(play):
    player = play("sweep", "128x80x5")
    camera = player.app.stack.top.view.camera
    x, y = camera.first
    for _ in range(10):
        player.scroll(0.1)
    assert camera.first == (x, y + 3)
