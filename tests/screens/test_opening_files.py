"""Open a file, on the title screen, takes whatever a command takes."""

import pytest
from driver import actions

from tests.screens.layout import phone_faults
from tests.store.playing import finished
from xtmines.store.backup.archive import pack
from xtmines.store.disk.folders import score_folder
from xtmines.ui.play.file_prompt import FilePrompt
from xtmines.ui.replay.viewer import Viewer


@pytest.fixture
def opened(play, tmp_path):
    def open_file(content):
        path = tmp_path / "a file"
        path.write_bytes(content)
        player = play()
        player.do(actions.go_home)
        player.go_to("Open a file")
        player.type(str(path))
        player.press("Return")
        return player

    return open_file


def uses(player):
    return [name for name in player.controls if " it" in name]


def test_a_replay_is_shown(opened):
    assert opened(str(finished().record).encode()).screen is Viewer


@pytest.mark.parametrize("use", range(4))
def test_a_field_is_practice_in_each_edition_and_in_sweep(opened, use):
    player = opened(b".....\n...*.\n.....\n.*...\n.....\n")
    assert len(uses(player)) == 4
    player.click(uses(player)[use])
    assert player.record.setup.is_practice
    assert (player.game.grid.width, player.game.grid.height) == (5, 5)


def test_a_map_is_offered_where_its_ground_is_known(opened):
    player = opened(b"S...F\n..C..\n.....\n")
    assert uses(player) == ["Cross it: Tour of duty", "Cross it: Veteran"]
    assert phone_faults(player) == {}


def test_a_backup_is_restored_only_when_asked(opened):
    player = opened(pack(score_folder())[0])
    player.click("Restore it")
    assert "Restored" in player.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b"\x89PNG\0\0\0", "it is not a text file"),
        (b"S...F\n..?..\n.....\n", "line 2"),
        (b"SM..F\n..?..\n.....\n", "line 2"),
        (b"xtmines record 9\ngame campaign\n", "newer"),
        (b"xtmines landmine 1\nxtmines record 1\ngame landmine\n", "cut short"),
    ],
)
def test_a_fault_is_named_by_the_reader_that_the_file_was_meant_for(opened, content, cause):
    player = opened(content)
    assert player.screen is FilePrompt
    assert cause in player.text
