"""Other programs' replays in the viewer, and Sweep's games on their way out."""

from pathlib import Path

import pytest

from tests.modes.sweep.foreign.binaries import mvf
from tests.modes.sweep.foreign.films import ended, imported, random_game, rawvf
from tests.screens.helpers import from_the_title
from xtmines.app.menus.replay_list import ReplayList
from xtmines.core.match import start
from xtmines.core.moves import Move
from xtmines.modes.sweep.foreign.rawvf import parse_rawvf
from xtmines.modes.sweep.rules import Sweep, sweep_setup
from xtmines.store.disk.folders import data_folder
from xtmines.store.records.replays import keep_replay
from xtmines.store.records.saves import Save
from xtmines.ui.replay.viewer import Viewer

RISKY = "0000*00\n0000000\n0000000\n0000*0*\n"


@pytest.fixture
def sent(tmp_path):
    def write(text):
        (tmp_path / "sent.rawvf").write_text(text)
        return tmp_path / "sent.rawvf"

    return write


def test_the_coach_answers_click_by_click(play, sent):
    text = rawvf("dig 4 1, dig 1 0, dig 1 0, dig 6 2, dig 5 1, dig 4 0", "Player: Bo", RISKY)
    player = play("replay", sent(text))
    player.wait_for_screen(Viewer)
    player.press("space", "Home")
    for words in ("first dig", "A forced guess", "A wasted click", "safe squares were waiting"):
        player.press("Right")
        assert words in player.text
    assert player.coach.advice.square in {(4, 2), (5, 0), (5, 1), (5, 2)}
    player.click("why")
    assert "Before the guess" in player.text
    player.press("Escape", "Right")
    assert "No guess" in player.text
    assert "Bo" in player.text
    player.press("Right")
    player.wait_for_text("could have been known")
    player.click("Guess")
    assert "A forced guess" in player.text
    player.click("menu")
    player.settle()
    assert [path.name for path in data_folder().rglob("*") if path.is_file()] == []


def test_a_binary_replay_plays_to_its_end(play, tmp_path):
    text = rawvf("dig 0 0, mark 4 0, chord 3 0, dig 4 2, dig 6 0", "Time: 4\nStatus: won")
    (tmp_path / "sent.mvf").write_bytes(mvf(parse_rawvf(text.encode())))
    player = play("replay", tmp_path / "sent.mvf")
    player.wait_for_screen(Viewer)
    player.press("End")
    player.wait_for_text("The field is clear.")
    assert "From MVF 7x4x2 Time 4.000 3BV 4 3BV/s 1.00 Clicks 5" in player.text


def test_a_file_opens_from_the_list_and_a_wrong_one_keeps_the_prompt(play, sent):
    path = sent("Dear Ann")
    player = from_the_title(play, "Replays")
    player.click("Open a file")
    player.type(str(path))
    player.press("Return")
    player.wait_for_text("not an xtmines record")
    sent(rawvf("dig 0 0, =won"))
    player.press("Return")
    player.wait_for_screen(Viewer)
    player.wait_for_text("says that the game was won")
    player.press("Escape")
    assert player.screen is ReplayList


@pytest.mark.parametrize("copy", ['"{}"'.format, "'{}'".format, Path.as_uri])
def test_a_name_is_taken_as_a_file_manager_copies_it(play, tmp_path, copy):
    path = tmp_path / "my best.rawvf"
    path.write_text(rawvf("dig 0 0"))
    player = from_the_title(play, "Replays")
    player.click("Open a file")
    player.type(copy(path))
    player.press("Return")
    player.wait_for_screen(Viewer)


def test_the_viewer_tells_the_games_own_time_and_counts_the_guesses(play, sent):
    player = play("replay", sent(rawvf("dig 4 1, dig 1 0, dig 6 2, dig 5 1", board=RISKY)))
    player.wait_for_screen(Viewer)
    player.press("space", "Home", "Right", "Right")
    assert "0:01.0 / 0:03.0" in player.text
    assert "1.000" in player.text
    assert "2 guesses" in player.text


def exported():
    [path] = (data_folder() / "exports").iterdir()
    return ended(imported(path.read_bytes()).record)


def test_a_kept_game_is_exported_from_the_list(play):
    match = random_game(2)
    keep_replay(match.record)
    player = from_the_title(play, "Replays")
    player.wait_for_text("The files are in")
    player.click("Export as RAWVF")
    player.click("game 1")
    player.wait_for_text("Exported as RAWVF")
    assert exported().board() == match.game.board()


def test_a_replays_board_is_swept_and_exported_once_the_game_has_ended(play, sent):
    player = play("sweep", "--field", sent(rawvf("dig 0 0")))
    player.click_moves([Move("dig", (0, 0))])
    player.click("menu")
    assert "Export as RAWVF" not in player.enabled_controls
    player.press("Escape")
    player.click_moves([Move("dig", (4, 0))])
    player.click("menu")
    player.click("Export as RAWVF")
    player.wait_for_text("Exported as RAWVF")
    assert exported().field.exploded == [(4, 0)]


def test_a_game_that_can_still_score_gets_no_coaching_from_its_save(play):
    match = start(Sweep, sweep_setup("expert"))
    match.play(Move("dig", (5, 5)))
    save = Save("sweep", match.record)
    save.keep(match.record)
    save.close()
    player = play("replay", save.path)
    player.wait_for_screen(Viewer)
    assert [step.remark for step in player.playback.reel.steps] == [None]
