import math
import os
import re
import struct

import pytest
from driver.verbs import LEFT, MIDDLE, RIGHT

from tests.screens.digging import clear, clear_by_keyboard, mines, steer_to
from xtmines import dealer as dealing
from xtmines.formats.positions import parse_position
from xtmines.modes.sweep.career import SWEEP_CAREER
from xtmines.modes.sweep.screens.screen import SweepScreen
from xtmines.modes.sweep.tables import best_times
from xtmines.store.disk.folders import score_folder
from xtmines.store.records.replays import kept_games
from xtmines.ui.dialogs import NamePrompt

# Digging (1, 1) shows a 1, whose mine is at (0, 0).
FIELD = ("*....", ".....", "...*.", ".*...", "....*")
AROUND_THE_ONE = {(1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2)}
TOURNAMENT = "Tournament: a number gives everyone the same field"


@pytest.fixture
def player(play, field_file):
    return play("sweep", "--field", field_file(*FIELD))


def opened(player):
    return set(player.game.field.counts)


def summaries():
    return [kept.summary for kept in kept_games()]


def test_a_win_sets_a_named_time_and_a_loss_ends_the_streak(play):
    player = play("sweep", "intermediate")
    player.click((8, 8))
    clear(player)
    player.wait_for_screen(NamePrompt)
    player.type("Ada")
    player.press("Return")
    player.wait_for_text("1st place")
    player.settle()
    assert player.on(SweepScreen).face == "cool"
    assert re.search(
        r"Time \d+\.\d{3} 3BV \d+ 3BV/s [\d.]+ Clicks.* Efficiency \d+% .* 1/1", player.text
    )
    (best,) = best_times(score_folder())["intermediate", False]
    assert (best.name, best.milliseconds) == ("Ada", player.game.milliseconds)

    player.click("new_game")
    player.click((8, 8))
    player.click(mines(player)[0])
    player.wait_for_text("Boom!")
    assert "3BV solved" in player.text
    player.wait(0.1)
    assert player.on(SweepScreen).face == "dead"
    player.click((8, 8))
    assert "Boom!" in player.text
    player.click("odds")
    player.wait_until(lambda: player.coach.odds.risks if player.coach.odds else None)
    record = SWEEP_CAREER.read().preset("intermediate")
    assert (record.games, record.wins, record.streak, record.best_streak) == (2, 1, 0, 1)
    assert [summary.split(",")[0] for summary in summaries()] == ["Blown up", "Won"]

    player.click("scores")
    player.wait_for_text("Clear scores")
    player.click("Clear scores")
    player.click("Clear")
    player.settle()
    player.press("Escape", "F2")
    player.wait_for_text("Your best none yet")
    assert not best_times(score_folder())


def test_a_press_can_be_kept_to_its_square(player):
    player.click("Options")
    player.click("A held button follows the pointer")
    player.click("Back")
    player.point_at((1, 1))
    player.hold(LEFT)
    assert (player.on(SweepScreen).face, player.sunken) == ("scared", [(1, 1)])
    player.point_at((2, 1))
    assert player.sunken == []
    player.release(LEFT)
    assert (player.on(SweepScreen).face, opened(player)) == ("content", set())
    assert not player.game.is_clock_running

    # A hand that slips just over the edge digs the square that it pressed.
    slip = round(player.camera.pixels * 0.65)
    player.point_at((1, 1))
    x, y = player.pixel_of((1, 1))
    player.hold(LEFT)
    player.move_to(x + slip, y)
    player.release(LEFT)
    assert opened(player) == {(1, 1)}


def test_every_way_to_chord(player):
    ways = {
        "middle": [MIDDLE],
        "left, on a trackpad": [LEFT],
        "left, then right": [LEFT, RIGHT],
        "right, then left": [RIGHT, LEFT],
        "key": ["c"],
    }
    for way, held in ways.items():
        player.click((1, 1))
        player.hold(*held)
        player.release(*held)
        assert opened(player) == {(1, 1)}, way
        assert "needs 1 flag" in player.text, way
        player.click((0, 0), RIGHT)
        player.point_at((1, 1))
        player.hold(*held)
        player.release(*held)
        assert opened(player) >= AROUND_THE_ONE, way
        assert player.game.flags == {(0, 0)}, way
        player.press("F2")


def test_one_right_press_flags_and_goes_on_into_a_chord(player):
    player.click((1, 1))
    player.point_at((0, 0))
    player.hold(RIGHT)
    player.point_at((1, 1))
    player.hold(LEFT)
    assert set(player.sunken) == AROUND_THE_ONE
    player.release(LEFT, RIGHT)
    assert opened(player) >= AROUND_THE_ONE


def test_the_keyboard_alone_wins_and_a_hint_explains(player):
    steer_to(player, (1, 1))
    player.press("Return")
    steer_to(player, (0, 0))
    player.press("space", "question")
    player.wait_until(lambda: player.coach.advice)
    assert player.game.flags == {(0, 0)}
    clear_by_keyboard(player)
    assert player.game.ending == "won"
    assert "sets no record" in player.text


def test_options_are_typed_and_remembered(play):
    player = play("sweep")
    player.click("Custom")
    assert player.focused_control == "Width"
    player.type("12")
    player.press("Tab")
    player.type("9")
    player.press("Tab")
    player.type("999")
    player.press("Return")
    player.click("Options")
    for switch in (TOURNAMENT, "Cheat", "Sound"):
        player.click(switch)
    player.click("Game number")
    player.type("77")
    assert player.clipped == []
    player.press("Return")
    field = mines(player)
    player.stop()

    player = play("sweep")
    assert player.game.size == (12, 9, 97)
    assert (player.game.game_number, mines(player)) == (77, field)
    assert player.on(SweepScreen).view.is_silent
    tiles = player.board.tiles
    assert sorted(square for square in tiles if tiles[square] == "question") == field
    player.click("Options")
    player.click("Marks")
    player.click("Back")
    assert not player.game.is_cheating
    player.click(field[0], RIGHT)
    player.click(field[0], RIGHT)
    assert player.game.marks == {}


def test_a_game_that_was_never_dug_counts_for_nothing(play):
    player = play("sweep", "beginner")
    player.click((0, 0), RIGHT)
    player.click("Expert")
    player.settle()
    assert (SWEEP_CAREER.read().sweep, summaries()) == ({}, [])
    player.click((9, 9))
    player.click("Beginner")
    player.settle()
    assert SWEEP_CAREER.read().preset("expert").games == 1


def test_pause_and_minimising_stop_the_clock_and_hide_the_field(player):
    player.click((1, 1))
    player.press("p")
    stood_at = player.game.milliseconds
    assert "Click to go on" in player.text
    player.wait(0.2)
    player.press("Right")
    assert player.game.milliseconds == stood_at
    player.click((0, 0))
    player.wait_until(lambda: player.game.milliseconds > stood_at)
    assert opened(player) == {(1, 1)}
    player.look_away()
    player.wait_until(lambda: player.is_paused)


def test_ninety_per_cent_of_mines_leave_the_first_dig_safe(play):
    player = play("sweep", "10x10x90")
    player.click((5, 5))
    clear(player)
    assert player.game.ending == "won"


def test_the_largest_field_needs_no_worker_and_zooms_and_scrolls(play):
    player = play("sweep", "128x80x5")
    with player.slow_worker():
        player.click((10, 10))
        assert len(opened(player)) > 10_000
    width = player.camera.shown.width
    player.click("zoom_out")
    player.wait_until(lambda: player.camera.shown.width > width)
    player.scroll(1)
    assert player.camera.first[1] > 0


def test_clicks_made_while_a_slow_field_is_dealt_are_all_played(play):
    player = play("sweep", "128x80x2560", "--fair")
    with player.slow_worker():
        player.click((5, 5))
        player.click((35, 18), RIGHT)
    player.wait_until(lambda: player.game.field.counts)
    assert player.game.clicks == 2


def test_a_slow_tournament_is_never_dealt_on_the_windows_thread(play, monkeypatch):
    player = play("sweep", "beginner")
    on_the_worker, real = [], dealing.deal_digging

    def deal(*order):
        on_the_worker.append(player.platform.background.is_working)
        return real(*order)

    monkeypatch.setitem(dealing.DEALERS, (dealing.DiggingOrder, 1), deal)
    player.click("Options")
    player.click(TOURNAMENT)
    player.click("New game")
    on_the_worker.clear()
    player.click("Custom")
    for dial, number in (("Width", "128"), ("Height", "80"), ("Mines", "2000")):
        player.click(dial)
        player.type(number)
    player.click("Fair: never a guess, with up to 25% mines")
    player.click("New game")
    player.wait_for_screen(SweepScreen)
    assert (player.game.size, player.game.game_number) == ((128, 80, 2000), 1)
    dealing.deal.cache_clear()
    player.press("Escape")
    player.click("Title screen")
    player.go_to("Sweep")
    player.wait_for_screen(SweepScreen)
    assert on_the_worker == [True, True]


def test_a_named_pipe_is_refused_rather_than_waited_for(player, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    player.press("Escape")
    player.click("Play a field file")
    player.type(str(tmp_path / "pipe"))
    player.press("Return")
    assert "not an ordinary file" in player.text


def test_exports_never_overwrite_and_mbf_opens_from_the_menu(player, home, tmp_path):
    player.click((1, 1))
    player.click((4, 0), RIGHT)
    for number in (1, 2):
        player.press("Escape")
        player.click("Export position")
        player.wait_for_text("Position exported")
        assert f"sweep-{number}.mine" in player.text.replace(" ", "")
        assert player.clipped == []
        player.press("Return")
    position = parse_position((home / "data/xtmines/positions/sweep-1.mine").read_bytes())
    assert (position.counts, position.total, position.known_bombs) == ({(1, 1): 1}, 4, set())

    path = tmp_path / "board.mbf"
    player.press("Escape")
    player.click("Play a field file")
    player.type(str(path))
    player.press("Return")
    player.wait_for_text("Cannot read")
    path.write_bytes(struct.pack(">BBH4B", 6, 4, 2, 0, 1, 5, 3))
    player.press("Return")
    player.wait_for_screen(SweepScreen)
    assert mines(player) == [(0, 1), (5, 3)]


@pytest.mark.parametrize("name", ["landmine", "sweep", "countdown"])
def test_an_idle_game_rests_and_its_help_fits_the_smallest_window(play, name):
    player = play(name)
    player.resize(800, 600)
    player.settle()
    assert (player.clipped, player.canvas.next_frame) == ([], math.inf)
    player.press("F1")
    for page in ("Rules", "Controls", "About"):
        player.click(page)
        assert player.clipped == []
