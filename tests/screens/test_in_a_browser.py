"""What the screens offer, and how they open and save files, where the player has no folders."""

import errno
import re
import shutil

import pytest
from driver import actions

from tests.screens.layout import phone_faults
from tests.screens.monkey import TOUR, Monkey
from tests.store.playing import finished
from xtmines.core.record import parse_record
from xtmines.core.resources import DATA
from xtmines.core.text import for_input
from xtmines.formats.positions import parse_position
from xtmines.store.disk.folders import data_folder
from xtmines.store.records import saves
from xtmines.store.records.replays import keep_replay
from xtmines.store.records.saves import InUse, Save
from xtmines.ui.help import HelpScreen
from xtmines.ui.play.file_prompt import FilePrompt
from xtmines.ui.replay.viewer import Viewer

pytestmark = pytest.mark.usefixtures("in_browser")

OF_A_DESKTOP = re.compile(
    r"(?i:\b(quit|duels?|folders?|log(in|s in)|disk|AVF|ms_toollib)\b)"
    r"|xtmines (mission|replay|scores|analyse|campaign|backup)|(?<!\S)(--|[~/]+)[a-z]{2}"
)


def at_the_title(play):
    player = play()
    player.do(actions.go_home)
    return player


def give(player, path):
    with player.acting():
        player.platform.picker.give(path)


def of_a_desktop(player):
    controls = player.app.display.canvas.controls
    words = [*player.texts, *(control.tip for control in controls)]
    return {text for text in words if OF_A_DESKTOP.search(text)}


def test_no_screen_offers_what_a_browser_lacks(play):
    monkey, found = Monkey(play(), seed=1), set()
    for stop in TOUR:
        if "Duel" not in stop:
            monkey.go_to(["unsaved" if word == "quit" else word for word in stop])
            found |= of_a_desktop(monkey.player)
    assert found == set()


@pytest.mark.parametrize(
    "book", sorted({p.name for p in (DATA / "help").iterdir()} - {"duel.toml"})
)
def test_no_help_page_speaks_of_it(play, book):
    player = at_the_title(play)
    scene = player.app.services.games["campaign"].help_scene
    player.app.stack.push(HelpScreen(player.app.preferences, book, "", scene))
    player.wait(0.1)
    for page in re.findall(r'\[\[page\]\]\ntitle = "(.*)"', (DATA / "help" / book).read_text()):
        player.click(for_input(page, is_touch=False))
        assert of_a_desktop(player) == set()


def test_the_quit_key_does_nothing(play):
    player = at_the_title(play)
    player.press("q")
    assert player.exit_status() is None


def test_a_save_is_held_by_one_game_at_a_time():
    record = finished().record
    save = Save("campaign", record)
    save.keep(record)
    with pytest.raises(InUse):
        Save.open(save.path)
    save.close()
    assert Save.open(save.path).record.entries == record.entries
    assert not saves.is_in_use("campaign", record.notes["id"])  # Nothing refers to it any more.


def test_full_storage_is_told_with_no_path(play, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    player = play("landmine")
    player.click((1, 1))
    monkeypatch.setattr(saves, "append_whole", refuse)
    player.click((0, 1))
    assert "this browser's storage is full" in player.text
    assert of_a_desktop(player) == set()


def test_a_replay_is_picked_after_a_file_that_is_none(play, tmp_path):
    (tmp_path / "my list.txt").write_text("eggs")
    (tmp_path / "game.xtm").write_text(str(finished().record))
    player = at_the_title(play)
    player.go_to("Replays")
    player.click("Open a file")
    assert player.platform.picker.times_opened == 1
    give(player, tmp_path / "my list.txt")
    assert "Cannot use my list.txt: it is not an xtmines record, nor RAWVF." in player.text
    assert phone_faults(player) == {}
    player.click("Choose a file")
    assert (player.screen, player.platform.picker.times_opened) == (FilePrompt, 2)
    give(player, tmp_path / "game.xtm")
    assert player.screen is Viewer


def test_a_binary_replay_is_refused_with_the_cause(play, tmp_path):
    (tmp_path / "game.avf").write_bytes(bytes(range(64)))
    player = at_the_title(play)
    give(player, tmp_path / "game.avf")
    assert "only xtmines for the desktop opens" in player.text


def test_a_file_that_is_dropped_on_a_game_leaves_it_alone(play, field_file):
    player = play("landmine")
    game = player.match_id
    give(player, field_file("...", ".*.", "..."))
    assert "To open field.txt, drop it on the title screen." in player.text
    assert player.match_id == game


def test_a_replay_is_downloaded(play):
    record = finished().record
    keep_replay(record)
    player = at_the_title(play)
    player.go_to("Replays")
    assert phone_faults(player) == {}
    player.click("Download")
    player.click("game 1")
    [(name, data)] = player.platform.picker.saved.items()
    assert name in player.text
    assert parse_record(data).entries == record.entries


def test_a_position_is_downloaded_and_not_stored(play):
    player = play("campaign", "--seed", 1)
    player.click("menu")
    player.click("Export position")
    assert parse_position(player.platform.picker.saved["campaign-1.mine"]).grid == player.game.grid
    assert list(data_folder().rglob("*.mine")) == []


def test_landmines_file_goes_out_and_in_and_its_game_outlives_the_visit(play, tmp_path):
    player = play("landmine")
    player.click((1, 1))
    player.click("save")
    game = player.match_id
    player.stop()
    shutil.rmtree(data_folder())
    lent = tmp_path / "landmine (1).save"
    lent.write_bytes(player.platform.picker.saved["landmine.save"])
    player = at_the_title(play)
    give(player, lent)
    player.click("Play it")
    assert (player.match_id, player.game.steps) == (game, 1)
    player.click((0, 1))
    player.stop()
    lent.unlink()
    player = at_the_title(play)
    player.go_to("Saved games")
    player.press("Return")
    assert (player.match_id, player.game.steps, player.app.notices.waiting) == (game, 2, [])
