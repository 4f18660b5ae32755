from unittest.mock import Mock

import pytest
from driver.verbs import LEFT

from xtmines.app.menus.keys import KeysScreen
from xtmines.core.board import Tile
from xtmines.store.preferences.settings import Settings
from xtmines.store.preferences.settings_file import read_settings, settings_path
from xtmines.ui import preferences

#: The man can step to (1, 1), where nothing around him gets marked by itself.
FIELD = ["......", "......", "..*...", "......", "......"]


@pytest.fixture
def campaign(play, field_file):
    return lambda: play("campaign", "--field", field_file(*FIELD))


def open_settings(player):
    player.press("Escape")
    player.click("Settings")


def write(text):
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text(text)


def saved(player):
    player.settle()
    return read_settings()[0]


def test_typing_and_dragging_are_saved_once_they_rest(campaign, monkeypatch):
    player = campaign()
    open_settings(player)
    writes = Mock(wraps=preferences.write_changes)
    monkeypatch.setattr(preferences, "write_changes", writes)
    player.click("name")
    player.type("Quiet q Player")
    player.press("Return")
    assert saved(player).name == "Quiet q Player"
    assert writes.call_count == 1
    x, y = player.pixel_of("volume")
    player.move_to(x, y)
    player.hold(LEFT)
    for step in range(1, 21):
        player.move_to(x - 20 * step, y)
    player.release(LEFT)
    player.press("Left")
    player.wait_until(lambda: player.settings.volume == 0)
    assert saved(player).volume == 0
    assert writes.call_count == 2
    player.press("Right", "Right", "q")
    assert player.exit_status() == 0
    assert read_settings()[0].volume == 10


def test_a_rebound_key_plays_the_campaign_also_after_a_restart(campaign):
    player = campaign()
    player.resize(800, 600)
    open_settings(player)
    player.click("Keys")
    player.click("right")
    player.press("Return", "q")
    assert 'Q was taken from "Quit", which has no key now' in player.text
    assert player.clipped == []
    player.press("Up", "Up", "Return", "Tab", "Return", "s")
    player.press("Escape", "Escape", "Right")
    assert player.game.field.man == (0, 0)
    player.press("q", "s")
    assert player.game.field.man == (1, 1)
    assert player.stop() == 0

    player = campaign()
    player.press("q", "s", "shift+q")
    assert player.game.field.man == (1, 1)
    assert player.game.field.marks[2, 1] is Tile.BOMB_MARK


def test_esc_cancels_and_can_be_bound_back(campaign):
    player = campaign()
    open_settings(player)
    player.click("Keys")
    player.click("menu")
    player.click("Set a key")
    player.press("Print")
    assert "cannot be used" in player.text
    player.press("Escape")
    assert (player.screen, saved(player)) == (KeysScreen, Settings())
    for answer, keys in (("Clear", ()), ("Add Esc", ("escape",))):
        player.click("menu")
        assert player.clipped == []
        player.click(answer)
        assert saved(player).keys["menu"] == keys
    player.click("hint")
    player.press("Return", "KP_Multiply")
    assert saved(player).keys["hint"] == ("*",)
    player.press("Return", "Return", "Return")
    assert (player.screen, saved(player).action_of("enter")) == (KeysScreen, "hint")
    player.click("Reset all")
    player.click("Reset")
    assert saved(player) == Settings()
