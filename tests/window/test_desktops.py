"""Ordinary X11 desktops, on which pyglet alone fails."""

import re
import signal

import pytest
from driver import actions, native
from driver.desktop import properties, set_dpi, set_layout, window_manager
from driver.xvfb import virtual_display

from tests.window import probes
from xtmines.app.menus.settings import SettingsScreen
from xtmines.modes.duel.screens.screen import DuelScreen
from xtmines.store.preferences import memory
from xtmines.store.preferences.settings_file import settings_path

#: Keys by their place on the keyboard, as X numbers them.
US_E, US_Q, US_J, US_L, US_N, US_BRACKET = 26, 24, 44, 46, 57, 34
OPEN = ["." * 12] * 8


@pytest.fixture
def desktop(needs):
    needs("openbox", "xprop", "setxkbmap")
    with virtual_display(1400, 1000) as display:
        yield display


def at_the_name_box(play, **where):
    memory.remember({"boot_camp_offered": "yes"})
    player = play(**where)
    player.click("Settings")
    player.click("name")
    return player


@pytest.mark.parametrize(("dpi", "height"), [("120.0", 1125), ("96.1025", 900), ("auto", 900)])
def test_any_dpi_that_a_desktop_sets(play, needs, dpi, height):
    needs("xprop")
    with virtual_display(1920, 1440) as display:
        set_dpi(display, dpi)
        player = play(on=display)
        assert player.window_size[1] == height
        player.stop()


@pytest.mark.parametrize("depth", [16, 30])
def test_a_screen_of_any_depth(play, depth):
    with virtual_display(1024, 768, "-screen", "0", f"1024x768x{depth}") as display:
        player = play("sweep", on=display)
        player.click((4, 4))
        player.wait_until(lambda: player.board.counts)
        player.stop()


@pytest.mark.parametrize("layout", ["ru", "gr"])
def test_letter_keys_work_by_their_place_in_another_script(desktop, play, field_file, layout):
    set_layout(desktop, layout)
    player = play("campaign", "--field", field_file(*OPEN), on=desktop)
    player.press(US_L, US_L, US_J, US_N)
    assert player.game.field.man == (3, 2)
    player.press(US_Q)
    assert player.exit_status() == 0


def test_with_two_layouts_keys_play_in_both_and_type_their_own_letters(desktop, play, field_file):
    set_layout(desktop, "us,ru")
    player = play("campaign", "--field", field_file(*OPEN), on=desktop)
    player.press("l", "Cyrillic_de", "Cyrillic_o", "j")
    assert player.game.field.man == (2, 2)
    player.press("Escape")
    player.click("Settings")
    player.click("name")
    player.press("q", "Cyrillic_shorti", "Cyrillic_de", "l")
    assert "qйдl" in player.text
    player.stop()


def test_a_key_that_was_bound_by_its_number_still_works(desktop, play, field_file):
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text(f'[keys]\ndown = ["code{US_L}"]\n')
    set_layout(desktop, "ru")
    player = play("campaign", "--field", field_file(*OPEN), on=desktop)
    player.press(US_L)
    assert player.game.field.man == (0, 1)
    player.stop()


def test_full_screen_keeps_the_window_and_all_that_goes_with_it(desktop, play):
    set_layout(desktop, "fr")
    with window_manager(desktop):
        player = at_the_name_box(play, on=desktop)
        size = player.window_size
        for wanted in ((1400, 1000), size) * 2:
            player.press("F11")
            player.wait_until(lambda: player.window_size == wanted)
        hints = properties(player, "WM_NORMAL_HINTS", "_NET_WM_ICON")
        assert "minimum size: 360 by 340" in hints
        assert "not found" not in hints
        player.press(US_BRACKET, US_E)  # A dead circumflex, then E.
        player.wait_for_text("ê")
        player.stop()


def test_a_click_does_not_wait_for_a_window_manager_that_is_slow(desktop, play):
    memory.remember({"boot_camp_offered": "yes"})
    with window_manager(desktop) as manager:
        player = play(on=desktop)
        player.wait_for_text("Settings")
        manager.send_signal(signal.SIGSTOP)
        try:
            player.click("Settings")
            assert player.screen is SettingsScreen
        finally:
            manager.send_signal(signal.SIGCONT)
        player.stop()


def test_the_monitors_are_listed_without_probing_them(play):
    player = play("sweep")
    player.do(probes.note_monitor_probes)
    player.press("F11")
    player.wait_until(lambda: player.window_size == (1920, 1200))
    assert player.ask(probes.monitor_probes) == []


def test_full_screen_with_no_window_manager(play):
    player = play("sweep")
    size = player.window_size
    for wanted in ((1920, 1200), size):
        player.press("F11")
        player.wait_until(lambda: player.window_size == wanted)


def test_a_suspended_owner_of_the_clipboard_does_not_hang_the_game(play):
    owner = play("sweep")
    owner.do(actions.copy_text, "Ада")
    player = at_the_name_box(play)
    owner.process.send_signal(signal.SIGSTOP)
    try:
        player.press("ctrl+v", "x")
        assert "А" not in player.text
    finally:
        owner.process.send_signal(signal.SIGCONT)
    owner.settle()
    player.press("y")
    player.wait_for_text("xy")
    player.press("ctrl+v")
    player.wait_for_text("xyАда")


def test_the_window_and_its_title_bar_fit_1024_by_600(play, needs):
    needs("openbox", "xprop")
    with virtual_display(1024, 600) as display, window_manager(display):
        player = play("campaign", on=display)
        frame = properties(player, "_NET_FRAME_EXTENTS")
        left, right, top, bottom = map(int, re.findall(r"\d+", frame))
        x, y, width, height = player.ask(native.geometry)
        assert top > 10
        assert min(x - left, y - top, 1024 - x - width - right, 600 - y - height - bottom) >= 0
        assert player.clipped == []
        player.stop()


def test_the_close_button_asks_what_the_quit_key_asks(desktop, play):
    with window_manager(desktop):
        player = play("duel", "--bot", "easy", on=desktop)
        player.wait_for_screen(DuelScreen)
        player.press("alt+F4")
        player.wait_for_text("Leaving surrenders it")
        player.click("Play on")
        player.wait_for_screen(DuelScreen)
        assert player.duel.is_playing
        player.stop()


def test_a_picture_for_the_pointer_is_the_right_way_up(play):
    shown = play().do(probes.show_as_pointer, 1, 2, b"top!foot")
    assert shown == b"top!foot"
