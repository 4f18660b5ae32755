"""No game and no score is lost, however the process ends."""

import pytest
from driver.player import Player
from driver.verbs import RIGHT

from tests.screens.digging import mines
from tests.screens.test_landmine import lose_a_leg, totals, win
from tests.screens.test_saving import continued
from tests.screens.test_sweep import opened
from tests.window import probes
from tests.window.crossing import cross
from xtmines.modes.campaign.screens.results.ceremony import Ceremony
from xtmines.store.disk.folders import score_folder
from xtmines.store.scores.tables import read_table
from xtmines.ui.dialogs import NamePrompt


def position_of(game):
    return game.board(), game.state, game.lives, game.score, game.penalty, game.aids


def test_kill_cannot_undo_a_death_a_hint_or_the_clock(play, field_file):
    player = play("campaign", "--field", field_file("..*..", ".....", ".....", "....."))
    player.press("s", "Right", "shift+Down", "question")
    player.wait_for_text("This mark is wrong")
    player.press("Right")
    player.wait_until(lambda: player.game.seconds_left < 299)
    before = player.game
    position, seconds = position_of(before), before.seconds_left
    player.kill()
    player = continued(play)
    assert position_of(player.game) == position
    assert (player.game.lives, player.game.penalty) == (2, 6)
    assert seconds - 1 <= player.game.seconds_left <= seconds


def test_quit_keeps_the_clock_to_the_millisecond_between_levels_too(play):
    player = play("campaign")
    player.press("Right", "p")
    now = player.game.now
    player.click("quit")
    assert player.exit_status() == 0
    player = continued(play)
    assert player.game.now == now
    player.press("p")
    cross(player)
    player.wait_for_screen(Ceremony)
    player.press("Escape")
    position = position_of(player.game)
    player.kill()
    player = continued(play)
    assert position_of(player.game) == position
    player.press("Return")
    player.wait_until(lambda: player.game.rank_name == "corporal")


@pytest.mark.parametrize("leave", [Player.kill, Player.stop], ids=["kill", "close"])
def test_leaving_at_the_name_prompt_loses_no_score(play, leave):
    player = play("campaign")
    cross(player)
    player.wait_for_screen(Ceremony)
    player.press("Escape", "Escape")
    player.click("Give up")
    player.click("Give up")
    player.wait_for_screen(NamePrompt)
    score = player.game.score
    leave(player)
    player = play()
    player.click("Skip")
    player.wait_for_text("Last field")
    player.settle()
    assert [entry.score for entry in read_table(score_folder(), "campaign")] == [score]


def test_an_unexpected_error_leaves_the_game_saved_and_names_the_log(play):
    player = play("campaign")
    player.press("Right")
    player.do(probes.break_the_show_command)
    player.press("m")
    player.expected_status = 1
    assert player.process.wait(10) == 1
    (line,) = player.errors.splitlines()
    assert "errors.log" in line
    assert continued(play).game.field.man == (1, 0)


def test_a_killed_game_resumes_paused_with_no_time_given_back(play):
    player = play("countdown", "20x12x60")
    player.click((5, 5))
    player.wait_until(lambda: player.game.seconds_left < 300)
    board = player.game.board()
    player.settle()
    player.kill()
    player = play("countdown")
    assert (player.game.board(), player.is_paused) == (board, True)
    assert player.game.milliseconds_left < 299_500


@pytest.mark.parametrize("file", [(), ("mine.save",)])
def test_a_killed_game_resumes_with_its_statistics(play, file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    player = play("landmine", "-s", 7, *file)
    win(player)
    player.press("F2")
    lose_a_leg(player)
    board = player.game.board()
    player.settle()
    player.kill()
    player = play("landmine", "-s", 12, *file)
    assert (player.game.board(), player.game.legs, totals(player)) == (board, 1, (1, 0, 0))
    assert "still in progress" in player.text


def test_a_killed_game_resumes_paused_and_another_board_leaves_it_saved(play):
    player = play("sweep", "expert", "--fair")
    player.click((15, 8))
    player.click(mines(player)[0], RIGHT)
    board = player.game.board()
    player.settle()
    player.kill()

    player = play("sweep", "beginner")
    assert opened(player) == set()
    player.press("Escape")
    player.click("Title screen")
    player.go_to("Sweep")
    assert (player.game.board(), player.is_paused) == (board, True)
    assert player.game.is_fair
