"""Windows, from fakes of what it sends. `scripts/wine` runs the real thing."""

import errno
import socket
import sys
from pathlib import Path
from unittest.mock import Mock, call

import pytest
from pyglet.window import key

from xtmines.app.cli.main import main
from xtmines.core.errors import Problem
from xtmines.platform.desktop.events import EventTranslator
from xtmines.platform.desktop.workarounds.glyphs import whole_glyph
from xtmines.platform.desktop.workarounds.windows import WindowsSystem
from xtmines.platform.input import KeyPress
from xtmines.store.disk import files

#: What `VkKeyScanW` says of some characters, and the symbol that pyglet gives the key for `?`.
LAYOUTS = {
    "US": ({"/": 0xBF, "?": 0x1BF}, key.SLASH),
    "German": ({"/": 0x137, "?": 0x1DB}, key.user_key(0xDB)),
    "French": ({",": 0xBC, "?": 0x1BC, ":": 0xBF, "/": 0x1BF}, key.COMMA),
    "Russian": ({"?": 0x137}, key._7),
}


def keyboard(layout):
    listener = Mock()
    system = WindowsSystem(Mock(), lambda character: LAYOUTS[layout][0].get(character, 0xFFFF))
    return EventTranslator(listener, system, lambda x, y: (x, y)), listener


def names(layout, *presses):
    events, listener = keyboard(layout)
    for symbol, modifiers in presses:
        events.on_key_press(symbol, modifiers)
        events.on_key_release(symbol, 0)
    return [each.args[0].name for each in listener.on_key.call_args_list]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_question_mark_is_where_the_layout_has_it(layout):
    symbol = LAYOUTS[layout][1]
    first, second, plain = names(layout, *[(symbol, key.MOD_SHIFT)] * 2, (symbol, 0))
    assert first == second == "?" != plain


def test_shift_leaves_letters_arrows_and_the_keypad_alone():
    shifted = [(symbol, key.MOD_SHIFT) for symbol in (key.K, key.UP, key.NUM_7, key.F1)]
    assert names("German", *shifted) == ["k", "up", "kp7", "f1"]


def test_keypad_5_without_num_lock():
    assert names("US", (key.user_key(12), 0)) == ["kp5"]


def test_a_character_made_with_alt_gr_is_typed():
    events, listener = keyboard("German")
    events.on_key_press(key.Q, key.MOD_CTRL | key.MOD_ALT)
    events.on_text("@")
    listener.on_key.assert_called_once_with(KeyPress("@"))
    listener.on_text.assert_called_once_with("@")


def test_glyphs_lie_on_whole_pixels():
    corners = (0, 0, 0, 0.5, 0, 0, 0.5, 0.25, 0, 0, 0.25, 0)
    owner = Mock(width=16, height=40)
    glyph = Mock(vertices=(0.5, -2.6, 8.5, 7.4), advance=7.55, owner=owner, tex_coords=corners)
    _, box, _, advance = whole_glyph(glyph)
    assert repr((box, advance)) == "((0, -7, 8, 3), 8)"


def test_while_the_window_is_dragged_the_game_draws_its_own_frames():
    pyglet, tick = Mock(), Mock(side_effect=[None, 0.01])
    WindowsSystem(pyglet).run(tick)
    pyglet.app.event_loop.enter_blocking()
    set_timer = pyglet.app.platform_event_loop.set_timer
    timer, _ = set_timer.call_args.args
    timer()
    assert set_timer.call_args_list == [call(timer, 1 / 30), call(timer, 0.01)]


def test_a_closed_pipe_is_quiet_though_it_is_called_an_invalid_argument(
    monkeypatch, capsys, tmp_path
):
    assert main(["deal", "--rank", "grunt"]) == 0  # All is imported, as for this system.
    with monkeypatch.context() as patch, (tmp_path / "pipe").open("w") as pipe:
        closed = Mock(
            wraps=pipe, **{"write.side_effect": OSError(errno.EINVAL, "Invalid argument")}
        )
        patch.setattr(sys, "stdout", closed)
        patch.setattr(sys, "platform", "win32")
        assert main(["deal", "--rank", "grunt"]) == 0
    assert capsys.readouterr().err == ""


def test_a_port_that_is_refused_is_explained_in_the_sockets_own_words(monkeypatch, capsys):
    words = "Access is forbidden. (while attempting to bind on address ('127.0.0.1', 80))"
    monkeypatch.setattr(socket, "create_server", Mock(side_effect=OSError(10013, words)))
    assert main(["serve", "--port", "80"]) == 2
    assert capsys.readouterr().err.endswith("127.0.0.1:80: access is forbidden\n")


def test_replacing_a_file_waits_a_while_for_its_reader(monkeypatch, tmp_path):
    refusals, replace = [], Path.replace

    def replace_unless_read(draft, target):
        if refusals:
            raise refusals.pop()
        replace(draft, target)

    monkeypatch.setattr(Path, "replace", replace_unless_read)
    monkeypatch.setattr(files, "sys", Mock(platform="win32"))
    monkeypatch.setattr(files, "time", Mock())
    refusals += [PermissionError(errno.EACCES, "Access is denied")] * 3
    files.write_atomically(tmp_path / "save", b"new")
    refusals += [PermissionError(errno.EACCES, "Access is denied")] * 100
    with pytest.raises(Problem, match="access is denied"):
        files.write_atomically(tmp_path / "save", b"newer")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_a_copied_text_is_measured_in_the_units_that_the_clipboard_takes():
    system, native = WindowsSystem(Mock(), Mock()), Mock()
    system.adopt(native)
    system.copy("🟩🏁 é")
    (text,) = native.set_clipboard_text.call_args.args
    assert (text, len(text)) == ("🟩🏁 é", 6)
