from itertools import pairwise

import pytest
from driver import questions
from driver.verbs import LEFT, MIDDLE, RIGHT

from tests.screens.digging import mines, steer_to
from xtmines.app.menus.title import Title
from xtmines.core.match import start
from xtmines.core.moves import Move
from xtmines.modes.landmine.files.logbook import Logbook
from xtmines.modes.landmine.files.save_file import SaveFile
from xtmines.modes.landmine.rules import Landmine, landmine_setup
from xtmines.modes.landmine.screens.screen import LandmineScreen
from xtmines.store.records.replays import kept_games

KEYS = {
    (-1, -1): "Home",
    (0, -1): "Up",
    (1, -1): "Prior",
    (-1, 0): "Left",
    (1, 0): "Right",
    (-1, 1): "End",
    (0, 1): "Down",
    (1, 1): "Next",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Save game writes to the current folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


def route(player, to):
    bombs = set(mines(player)) - {to}
    return player.game.grid.route(player.game.field.man, to, lambda s: s not in bombs)


def walk(player, to):
    player.click_moves(Move("step", square) for square in route(player, to))


def win(player):
    walk(player, player.game.grid.goal)
    assert player.game.ending == "won"


def lose_a_leg(player):
    walk(player, min(mines(player), key=max))


def totals(player):
    return player.ask(questions.landmine_totals)[:3]


def test_a_win_a_loss_and_statistics_that_need_no_save_file(play, folder):
    player = play("landmine", "-s", 8, "-m", 12)
    player.click((1, 1))
    player.click("new_game")
    player.press("F2")
    assert (player.game.steps, "once this one has ended" in player.text) == (1, True)
    win(player)
    player.click("new_game")
    player.point_at((3, 3))
    player.wait_until(lambda: player.app.services.desktop.pointer_sprite == "pointer/legs-2")
    lose_a_leg(player)
    player.wait_for_text("You lost a leg")
    player.wait_until(lambda: player.app.services.desktop.pointer_sprite == "pointer/legs-1")
    lose_a_leg(player)
    player.wait_until(lambda: player.app.services.desktop.pointer_sprite == "pointer/legs-0")
    player.wait_until(lambda: player.coach.advice)
    assert "last leg" in player.text
    assert totals(player) == (1, 0, 1)
    player.click("quit")
    assert player.exit_status() == 0
    assert list(folder.iterdir()) == []
    assert len(kept_games()) == 2

    player = play()
    player.press("Escape")
    player.go_to("Landmine")
    assert (player.game.size, player.game.steps, totals(player)) == (8, 0, (1, 0, 1))


def test_any_button_steps_and_there_are_three_ways_to_mark(play):
    player = play("landmine")
    player.point_at((1, 0))
    player.press("space")
    player.click("Mark")
    player.click((0, 1))
    player.click("Mark")
    player.press("shift+Next")
    assert player.game.marks == {(1, 0), (0, 1), (1, 1)}
    for square, button in zip(((1, 0), (0, 1), (1, 1)), (LEFT, MIDDLE, RIGHT), strict=True):
        player.click(square, button)
        assert "That square is marked" in player.text
        player.press("space")
        player.click(square, button)
        assert player.game.field.man == square


@pytest.fixture
def known(play, folder):
    """Its top left: 0 1 1 1 above 0 1 * 1 above 1 2 1 1 above * 2 0 1 above * 3 1 1."""
    Logbook(folder / "known.save").save(start(Landmine, landmine_setup(8, 10, seed=1)))
    return play("landmine", folder / "known.save")


def test_chords_mark_all_and_a_drag(known):
    known.click((0, 0))
    known.press("Left", "Return")
    known.click((2, 0), RIGHT)
    known.click((2, 2), MIDDLE)
    known.point_at((1, 1))
    known.press("space")
    assert (known.game.steps, known.game.marks) == (7, {(2, 1)})
    known.click((2, 2))
    assert (known.game.steps, known.game.field.man) == (12, (3, 3))
    known.point_at((3, 3))
    known.hold(LEFT)
    for square in ((1, 3), (0, 4)):
        known.point_at(square)
    known.release(LEFT)
    known.wait(1)
    assert (known.game.steps, known.game.field.man) == (12, (1, 3))


def test_a_chord_that_misses_its_number_marks_nothing(known):
    known.press("ctrl+Down")
    known.point_at((5, 5))
    known.press("c")
    assert (known.game.marks, "no safe marks" in known.text) == (set(), True)


def test_the_pencil_speaks_of_mines_and_rests_after_the_end(known):
    known.click("Pencil")
    assert "pencil a mine" in known.text
    known.click("Pencil")
    win(known)
    known.click("Pencil")
    known.point_at((7, 0))
    known.press("v")
    assert (
        known.on(LandmineScreen).input.is_pencilling,
        known.pencil_marks,
    ) == (False, {})


def test_the_keyboard_alone_chooses_the_smallest_board_and_wins(play):
    player = play("landmine")
    player.press("Escape", "Down", "Down", "Return", "3", "Tab", "9", "Return")
    assert (player.game.size, player.game.mines) == (3, 4)
    assert "wild" in player.text
    steer_to(player, (2, 0))
    player.press("space", "Tab")
    ways = pairwise(route(player, (2, 2)))
    player.press(*(KEYS[there[0] - here[0], there[1] - here[1]] for here, there in ways))
    assert (player.game.ending, player.game.marks) == ("won", {(2, 0)})


def test_the_fullest_board_has_a_route(play):
    player = play("landmine", "-s", 30, "-m", 450)
    player.resize(800, 600)
    win(player)
    assert player.clipped == []


def test_a_named_file_is_written_on_quit_and_its_game_cannot_be_changed(play, folder):
    player = play("landmine", "-s", 6, "-m", 5, "mine.save")
    player.click((1, 1))
    assert list(folder.iterdir()) == []
    player.press("q")
    assert player.exit_status() == 0
    assert SaveFile(folder / "mine.save").load().game.steps == 1

    player = play("landmine", "-s", 9, "mine.save")
    assert (player.game.size, player.game.steps) == (6, 1)
    assert "still in progress" in player.text
    win(player)
    player.stop()

    player = play("landmine", "-s", 9, "mine.save")
    assert (player.game.size, player.game.steps) == (9, 0)
    assert player.on(LandmineScreen).logbook.statistics.totals(6, 5).wins_on_two_legs == 1


def test_save_game_says_why_it_failed_and_once_it_works_quit_saves_too(play, folder):
    path = folder / "landmine.save"
    path.write_text("shopping list")
    player = play("landmine", "-s", 5)
    win(player)
    player.click("new_game")
    player.click("save")
    assert "not a Landmine save file" in player.text
    assert path.read_text() == "shopping list"
    path.unlink()
    player.press("F3")
    assert "Saved as landmine.save" in player.text
    player.click((1, 1))
    player.stop()
    saved = SaveFile(path)
    assert (saved.load().game.steps, saved.statistics.totals(5, 3).games) == (1, 1)


def test_a_save_file_opens_from_the_menu_and_keeps_its_own_game(play, folder):
    player = play("landmine")
    player.click((1, 1))
    player.press("Escape")
    player.click("Open a save file")
    player.press("Return")
    assert (player.on(LandmineScreen).logbook.is_named, player.game.steps) == (True, 0)
    player.press("Escape")
    player.click("Title screen")
    assert (player.screen, (folder / "landmine.save").exists()) == (Title, True)
    player.go_to("Landmine")
    assert player.game.steps == 1


def test_a_file_that_cannot_be_written_on_quit_is_named_and_the_game_survives(play, folder):
    player = play("landmine", "--wild", "mine.save")
    player.click((1, 1))
    assert not player.game.is_fair
    (folder / "mine.save").write_text("shopping list")
    player.stop()
    assert "mine.save, which is left untouched" in player.errors
    (folder / "mine.save").unlink()
    assert play("landmine", "mine.save").game.steps == 1
