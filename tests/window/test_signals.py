"""Being told to stop is like Quit."""

import signal

import pytest

from xtmines.modes.landmine.files.save_file import SaveFile
from xtmines.store.preferences import memory


@pytest.mark.parametrize(
    ("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, -signal.SIGTERM)]
)
def test_the_save_file_and_the_windows_size_are_written_on_the_way_out(
    play, tmp_path, number, status
):
    player = play("landmine", tmp_path / "my.save")
    player.resize(900, 650)
    player.press("Right")
    player.wait_until(lambda: player.game.steps)
    player.expected_status = status
    player.process.send_signal(number)
    assert (player.process.wait(30), player.errors) == (status, "")
    assert SaveFile(tmp_path / "my.save").load().game.steps == 1
    assert memory.recall()["window"] == "900 650 0 0"
