"""macOS, as pyglet's source says that it behaves. No Mac has run these."""

import io
import signal
from contextlib import contextmanager
from unittest.mock import Mock, call

import pytest
from driver.twin import TwinPlayer
from PIL import Image
from pyglet.window import key, mouse

from xtmines.platform.desktop.events import EventTranslator
from xtmines.platform.desktop.placing import fitted
from xtmines.platform.desktop.workarounds.macos import Cocoa, MacSystem
from xtmines.platform.frame import Picture
from xtmines.platform.input import KeyPress, Mouse
from xtmines.store.preferences import memory

#: Keys by their place on the keyboard, as macOS numbers them.
A, G, L, M, P, Q, SEMICOLON, F20 = 0, 5, 37, 46, 35, 12, 41, 90


@pytest.fixture
def cocoa():
    return Mock(Cocoa, **{"has_timer.return_value": False})


@pytest.fixture
def pyglet():
    return Mock()


@pytest.fixture
def system(pyglet, cocoa):
    return MacSystem(pyglet, lambda: cocoa)


@pytest.fixture
def listener():
    return Mock()


@pytest.fixture
def events(listener, system):
    return EventTranslator(listener, system, lambda x, y: (x, y))


def tap(events, symbol, text="", modifiers=0):
    if text:
        events.on_text(text)
    events.on_key_press(symbol, modifiers)
    if not modifiers & key.MOD_COMMAND:
        events.on_key_release(symbol, modifiers)


def keys(listener):
    return [each.args[0] for each in listener.on_key.call_args_list]


@contextmanager
def at_the_name_box(system):
    memory.remember({"boot_camp_offered": "yes"})
    player = TwinPlayer()
    try:
        player.click("Settings")
        player.click("name")
        yield player, EventTranslator(player.platform.listener, system, lambda x, y: (x, y))
    finally:
        player.stop()


def test_a_box_gets_every_letter_though_text_comes_before_its_key(system, cocoa):
    with at_the_name_box(system) as (player, events):
        tap(events, key.Q, "Q", key.MOD_SHIFT)
        for code, letter in ((SEMICOLON, "ö"), (Q, "й")):
            cocoa.key_code.return_value = code
            tap(events, None, letter)
        for _ in range(2):  # A held key repeats its text with no press, and the loop ticks.
            events.on_text("й")
        events.pass_on_early_text()
        tap(events, key.L, "@", key.MOD_ALT | key.MOD_OPTION)
        assert "Qöййй@" in player.text


def test_cmd_v_pastes_each_time_though_its_key_never_comes_up(system):
    with at_the_name_box(system) as (player, events):
        player.platform.copy("Ada")
        for _ in range(2):
            tap(events, key.V, modifiers=key.MOD_COMMAND)
        assert "AdaAda" in player.text


def test_keys_with_no_symbol_go_by_their_place(events, listener, cocoa):
    for code in (A, G, L, M, P, Q, SEMICOLON, F20):
        cocoa.key_code.return_value = code
        tap(events, None)
    assert [press.name for press in keys(listener)] == [*"aglmpq", "code41", "code90"]


def test_cmd_does_what_ctrl_does_and_lets_go_of_held_keys(events, listener):
    events.on_key_press(key.RIGHT, 0)
    for modifier in (key.LCOMMAND, key.LOPTION, key.FUNCTION):
        events.on_key_press(modifier, key.MOD_COMMAND)
    listener.on_keys_up.assert_called_with(set())
    tap(events, key.RIGHT, modifiers=key.MOD_COMMAND)
    assert keys(listener) == [KeyPress("right"), KeyPress("right", ctrl=True)]
    events.on_mouse_press(1, 2, mouse.LEFT, key.MOD_COMMAND)
    listener.on_press.assert_called_once_with((1, 2), Mouse.LEFT, ctrl=True, shift=False)


def test_cmd_q_and_terminate_only_ask_to_quit(events, listener, system, cocoa):
    tap(events, key.Q, modifiers=key.MOD_COMMAND)
    system.adopt(Mock(dispatch_event=lambda name: getattr(events, name)()))
    (terminate,) = cocoa.instead_of_terminating.call_args.args
    terminate()
    assert (listener.on_quit_asked.call_count, keys(listener)) == (2, [])


def test_a_signal_ends_the_loop_and_then_reaches_our_own_handler(pyglet, cocoa):
    order = Mock()

    def load_as_pyglet_does():
        signal.signal(signal.SIGTERM, order.terminate)
        return cocoa

    def run(interval):
        signal.raise_signal(signal.SIGTERM)
        pyglet.app.event_loop.idle()

    pyglet.app.run, pyglet.app.event_loop.exit = run, order.exit
    before = signal.signal(signal.SIGTERM, lambda *_: order.clean_up())
    try:
        MacSystem(pyglet, load_as_pyglet_does).run(lambda: None)
    finally:
        signal.signal(signal.SIGTERM, before)
    assert order.mock_calls == [call.exit(), call.clean_up()]


def test_the_wheel_turns_as_it_does_elsewhere(events, listener):
    to_the_left, upwards = 2, 3  # Cocoa's deltaX and deltaY.
    events.on_mouse_scroll(0, 0, to_the_left, -upwards)
    listener.on_scroll.assert_called_once_with(-2, -3)


def test_a_picture_for_the_pointer_becomes_a_cursor_of_cocoas(system, pyglet, cocoa):
    from pyglet import image

    pyglet.image = image
    system.adopt(Mock(scale=2.0))
    assert system.pointer(Picture(1, 2, b"top!foot")) is cocoa.pointer.return_value
    png, *points = cocoa.pointer.call_args.args
    assert (Image.open(io.BytesIO(png)).tobytes(), points) == (b"top!foot", [0.5, 1])


def test_a_retina_window_keeps_its_size(system):
    screen = Mock(x=0, y=0, width=2560, height=1440, **{"get_dpi.return_value": 144})
    width, height = fitted("", [screen], system.magnification(screen), (800, 525))
    system.adopt(native := Mock(scale=2.0, **{"get_size.return_value": (2 * width, 2 * height)}))
    assert system.window_size() == (width, height) == (1280, 900)
    system.leave_full_screen(*system.window_size(), 0, 0)
    native.set_fullscreen.assert_called_once_with(False, width=1280, height=900)


def test_on_apple_silicon_the_timer_sleeps_until_something_is_due(system, pyglet, cocoa):
    cocoa.has_timer.return_value = True
    waits = iter([0.25, None])
    pyglet.app.run = lambda interval: [pyglet.app.event_loop.idle() for _ in range(2)]
    system.run(lambda: next(waits))
    assert cocoa.set_timer.call_args_list == [call(0.25), call(1.0)]
    system.adopt(native := Mock())
    native.dispatch_event("on_key_press", key.A, 0)
    system.wake()
    assert cocoa.tick_soon.call_count == 2
