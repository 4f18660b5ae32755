"""Settings that reach the pixels, the keyboard's layout and the window."""

import pytest
from driver import native, questions
from driver.desktop import set_layout, window_manager
from driver.xvfb import virtual_display

from tests.screens.test_settings import FIELD, open_settings, saved, write
from tests.window import probes
from xtmines.store.preferences import memory
from xtmines.store.preferences.settings import Settings
from xtmines.store.preferences.settings_file import settings_path

#: Keys by their place on the keyboard, as X numbers them.
KEYPAD = {7: 79, 8: 80, 9: 81, 4: 83, 5: 84, 6: 85, 1: 87, 2: 88, 3: 89}
NUM_LOCK, SHIFT = 77, 50
US_Q, US_2, US_M = 24, 11, 58


@pytest.fixture
def campaign(play, field_file):
    return lambda **where: play("campaign", "--field", field_file(*FIELD), **where)


def test_changes_apply_at_once_and_spare_the_rest_of_the_file(campaign):
    write("# Mine.\nvolume = 900  # loud\nwalked_counts = true\n")
    player = campaign()
    assert "volume must be a whole number" in player.errors
    player.wait_for_text("volume must be a whole number")
    player.click("notice")
    player.resize(800, 600)
    open_settings(player)
    assert str(settings_path()) in player.text
    player.click("1992")
    assert player.picture().getpixel((2, 2))[:3] == (255, 255, 255)
    for switch in ("Mute", "Reduced motion", "Walked counts", "Dim finished numbers"):
        player.click(switch)
    assert player.clipped == []
    switches = {"walked_counts": False, "dim_finished": False}
    assert saved(player) == Settings(theme="1992", mute=True, reduced_motion=True, **switches)
    assert settings_path().read_text().startswith("# Mine.\nvolume = 900  # loud\n")


def test_azerty_and_the_keypad_with_num_lock_either_way(campaign, needs):
    needs("setxkbmap")
    with virtual_display() as display:
        set_layout(display, "fr")
        player = campaign(on=display)
        for _ in ("NumLock off", "NumLock on"):
            walk = {6: (1, 0), 1: (0, 1), 9: (1, 0), 2: (1, 1), 4: (0, 1), 8: (0, 0)}
            for digit, square in (*walk.items(), (3, (1, 1))):
                player.press(KEYPAD[digit])
                assert player.game.field.man == square
            for marked in (True, False):
                player.xdotool("keydown", SHIFT, "key", KEYPAD[3], "keyup", SHIFT)
                assert (player.game.field.marks.get((2, 2)) == "bomb-mark") == marked
            player.press(KEYPAD[7], NUM_LOCK)
            assert player.game.field.man == (0, 0)

        player.press(US_Q)  # Q elsewhere, A here.
        assert player.game.aids == set()
        player.xdotool("keydown", SHIFT, "key", US_M, "keyup", SHIFT)
        player.wait_until(lambda: player.ask(questions.is_hinting))
        open_settings(player)
        player.click("Keys")
        player.click("right")
        player.press("Return", US_2)  # It makes é.
        player.press("Escape", "Escape", US_2)
        assert player.game.field.man == (1, 0)
        assert saved(player).keys["right"] == player.settings.keys["right"]
        player.stop()


def test_a_choice_made_just_before_quit_and_the_windows_place_are_both_kept(play):
    player = play("sweep")
    player.settle()
    player.do(probes.write_as_late_as_can_be)
    player.click("Expert")
    player.wait_until(lambda: player.ask(probes.is_writing))
    assert player.stop() == 0
    assert (memory.recall()["sweep_board"], "window" in memory.recall()) == ("30x16x99", True)


def test_full_screen_and_the_windows_place_are_remembered(play, needs):
    needs("openbox")
    memory.remember({"boot_camp_offered": "yes"})
    with virtual_display(1400, 1000) as display, window_manager(display):
        player = play(on=display)
        player.resize(900, 650)
        player.xdotool("windowmove", player.window, 200, 150)
        player.wait_until(lambda: player.ask(native.geometry)[0] >= 200)
        placed = player.ask(native.geometry)
        player.stop()

        player = play(on=display)
        player.wait_until(lambda: player.ask(native.geometry) == placed)
        player.press("F11")
        player.wait_until(lambda: player.window_size == (1400, 1000))
        assert saved(player).full_screen
        player.stop()

        player = play(on=display)
        player.wait_until(lambda: player.window_size == (1400, 1000))
        player.click("Settings")
        player.click("Full screen")
        player.wait_until(lambda: player.ask(native.geometry) == placed)
        assert not saved(player).full_screen
        player.stop()
