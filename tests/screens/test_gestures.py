import pytest
from benchmark.gestures import gestures_to_cross
from driver.verbs import LEFT, MIDDLE, RIGHT

from tests.screens.helpers import from_the_title
from xtmines.store.preferences.settings import parse_settings

#: Rows 0 and 1 tick their way to column 4, and the bombs are beside (5, 1).
FIELD = ["......*...", "......*...", "..........", "..*.......", ".........."]


@pytest.fixture
def player(play, field_file):
    return play("campaign", "--field", field_file(*FIELD))


def drag(player, *squares):
    player.point_at(squares[0])
    player.hold(LEFT)
    for square in squares[1:]:
        player.point_at(square)
    player.release(LEFT)
    player.wait(1)


def test_a_quick_drag_runs_as_far_as_the_ticks_go_and_letting_go_does_nothing(player):
    drag(player, (0, 0), (9, 0), (6, 0))
    assert (player.game.field.man, player.game.deaths) == ((5, 0), [])
    assert player.sounds.count("run") + player.sounds.count("step") == 1


def test_a_drag_stops_at_a_safe_mark_of_the_players_own(player):
    player.click((6, 0), MIDDLE)
    drag(player, (0, 0), (6, 0))
    assert (player.game.field.man, player.game.deaths) == ((5, 0), [])


def test_a_double_click_neither_chords_nor_slips_onto_the_next_square(player):
    drag(player, (0, 0), (4, 0), (4, 1), (5, 1))
    player.click((6, 1), RIGHT)
    player.click((6, 2), RIGHT)  # Wrong, so a chord on (5, 1) would kill.
    (left, y), (right, _) = player.pixel_of((5, 0)), player.pixel_of((6, 0))
    edge = (left + right) // 2
    player.click_pixels([((edge - 2, y), LEFT), ((edge + 2, y), LEFT)])
    assert player.game.field.man == (5, 0)
    player.click((5, 1))
    player.click((5, 1))
    assert player.game.deaths == []
    player.wait(0.5)
    player.click((5, 1))
    assert player.game.deaths[0].bomb == (6, 0)


def test_a_drag_that_is_given_up_or_begun_a_square_off_is_no_click(player):
    drag(player, (0, 0), (4, 0), (5, 1))
    drag(player, (6, 1), (7, 1), (6, 1))
    player.click((6, 1), RIGHT)
    player.click((6, 2), RIGHT)
    (x, y), (right, _) = player.pixel_of((5, 1)), player.pixel_of((6, 1))
    player.move_to(x, y)
    player.hold(LEFT)
    player.move_to(x + (right - x) * 2 // 5, y)
    player.release(LEFT)
    assert (player.game.field.man, player.game.deaths) == ((5, 1), [])


def test_a_double_click_that_ends_a_pause_does_not_step(player):
    drag(player, (0, 0), (5, 0))
    player.press("p")
    player.click((6, 0))
    player.click((6, 0))
    assert (player.is_paused, player.game.deaths) == (False, [])


def test_the_keyboard_marks_all_and_chords_wherever_the_mouse_lies(player):
    player.point_at((6, 0))
    player.press(*["Right"] * 4, "Down", "Right", "Up", "f")
    assert (player.game.field.marks[6, 0], player.game.field.marks[6, 1]) == ("bomb-mark",) * 2
    player.press("Down")
    assert "to visit the rest" in player.text
    player.press("Return")
    assert {(4, 2), (5, 2), (6, 2)} <= player.game.field.walked


def test_enter_turns_the_page_of_a_proof_and_does_not_chord(player):
    drag(player, (0, 0), (5, 0), (4, 1), (5, 1))
    player.click((6, 1), RIGHT)
    player.click((6, 2), RIGHT)
    player.press("Up", "Right", "period")
    player.wait(0.5)
    assert player.coach.place == 1
    moves = player.record.moves
    player.press("Return")
    assert player.coach.place != 1
    assert player.record.moves == moves


def test_a_replay_shows_a_chord_as_one_run(player, play, tmp_path):
    player.press("Right", "Right", "Down", "Return")
    player.wait(1)
    heard = player.sounds
    (tmp_path / "chord.xtm").write_text(str(player.record))
    viewer = play("replay", tmp_path / "chord.xtm")
    viewer.wait(5)
    assert viewer.sounds == heard == ["step", "step", "step", "run"]


@pytest.mark.parametrize("command", ["campaign", "landmine", "sweep", "countdown"])
def test_keys_act_on_whichever_moved_last(play, command):
    player = play(command)
    player.press("Tab", "Down")
    player.point_at((5, 4))
    player.press("f")
    player.press("Right", "f")
    moves = player.record.moves
    assert [timed.move.square for timed in moves] == [(5, 4), (6, 4)]


def test_the_cursor_stays_free_after_a_jump_so_that_the_next_arrow_is_no_step(player):
    player.press("Tab", "Right", "Return", "Right")
    assert player.game.field.man == (1, 0) and "Tab returns to the man" in player.text
    player.press("Tab", "Right")
    assert player.game.field.man == (2, 0)


def test_aiming_warns_of_a_chain_of_marks_that_reaches_the_man(player):
    drag(player, (0, 0), (4, 0))
    for square in ((6, 0), (7, 0), (8, 0)):
        player.click(square, RIGHT)
    player.press("g")
    player.point_at((8, 0))
    assert "A chain of 3 in sight" in player.text
    player.press("Escape", "Right", "g", "Right", "Right", "Right")
    assert "would kill him" in player.text
    player.press("Down")
    assert "If a bomb lies there" in player.text


def test_the_strict_controls_have_no_gestures(player):
    player.app.preferences.change_settings(strict_controls=True)
    drag(player, (0, 0), (3, 0))
    player.press("v", "Return", "d")
    player.click((0, 0), MIDDLE)
    assert (player.game.field.walked, player.pencil_marks) == (
        {(0, 0)},
        {},
    )
    player.press(*["Right"] * 5, "Left", "Left")
    player.click((6, 1))
    assert "Too far for a step" in player.text


@pytest.mark.parametrize("command", ["campaign", "landmine"])
def test_pencil_marks_are_on_disk_at_once_and_come_back(play, home, command):
    player = play(command)
    player.press("Right", "Down")
    player.click("Pencil")
    for square in ((5, 5), (6, 6), (6, 6), (7, 7), (7, 7), (7, 7)):
        player.click(square)
    [save] = home.rglob("saves/*.xtm")
    assert "note pencil-1-1 b5,5 s6,6\n" in save.read_text()
    player.stop()
    player = from_the_title(play, "Continue" if command == "campaign" else "Landmine")
    assert player.pencil_marks == {(5, 5): "bomb", (6, 6): "safe"}


def test_a_pencil_mark_made_after_save_game_reaches_landmines_file(play, tmp_path):
    player = play("landmine", tmp_path / "mine.save")
    player.press("Right", "Down", "F3", "ctrl+shift+Next")
    player.stop()
    player = play("landmine", tmp_path / "mine.save")
    assert player.pencil_marks == {(2, 2): "bomb"}
    player.press("shift+v")
    assert player.pencil_marks == {}


def test_the_pencil_takes_no_key_that_a_player_has_bound():
    settings, complaints = parse_settings('[keys]\nhint = ["v"]\n')
    assert (settings.action_of("v"), settings.keys["pencil"]) == ("hint", ())
    assert "no key is left for pencil" in complaints[0]


def test_the_scripted_player_crosses_in_few_gestures():
    assert 4 <= gestures_to_cross("grunt", 2) <= 40
