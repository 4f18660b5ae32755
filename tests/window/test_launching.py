"""A machine that lacks something gets one line that says what."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from driver import native

from tests.window import probes, without

ROOT = Path(__file__).parents[2]


def complaint(*arguments, **env):
    env = {name: value for name, value in {**os.environ, **env}.items() if value is not None}
    command = [sys.executable, *(arguments or ("-m", "xtmines"))]
    ended = subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, timeout=30)
    assert ended.returncode == 2, ended.stderr
    (line,) = ended.stderr.splitlines()
    return line


def test_no_display(display):
    line = complaint(DISPLAY=None)
    assert "DISPLAY" in line
    assert "--headless" in line


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("GL", "libgl1"),
        ("fontconfig", "libfontconfig1"),
        ("freetype", "libfontconfig1"),
        ("Xrender", "libxrender1"),
        ("X11", "libx11-6"),
    ],
)
def test_a_missing_library(display, library, package):
    assert package in complaint("-m", without.__name__, library, DISPLAY=display)


def test_opengl_that_is_too_old(display):
    assert "OpenGL 3.3" in complaint(DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1")


def test_no_font(display, tmp_path):
    (empty := tmp_path / "fonts.conf").write_text(
        f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    assert "fonts-dejavu-core" in complaint(DISPLAY=display, FONTCONFIG_FILE=str(empty))


def test_no_sound_device_is_silence(play):
    player = play("campaign", ALSOFT_DRIVERS="alsa", ALSA_CONFIG_PATH=os.devnull)
    player.wait_until(lambda: player.ask(probes.has_tried_to_load_sound))
    player.press("Right")
    assert player.game.field.man == (1, 0)
    assert (player.stop(), player.errors) == (0, "")


def test_sounds_reach_the_device_and_mute_keeps_them_from_it(play, tmp_path, field_file):
    def loudest(*keys):
        heard = tmp_path / "heard.wav"
        (config := tmp_path / "alsoft.conf").write_text(
            f"sample-type = int16\n[wave]\nfile = {heard}\n"
        )
        field = field_file("..*..", ".....", ".....")
        player = play("campaign", "--field", field, ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(config))
        player.wait_until(lambda: player.ask(native.has_loaded_sounds))
        player.press(*keys)
        player.wait_until(lambda: player.game.lives == 2 and not player.seconds_to_settle)
        player.stop()
        samples = heard.read_bytes()[100:]
        return max(memoryview(samples[: len(samples) // 2 * 2]).cast("h"))

    assert loudest("Right", "Right") > 1000
    assert loudest("F9", "Right", "Right") < 10


def test_what_is_said_on_quit_is_seen_even_while_sound_is_loading(play):
    player = play("campaign")
    player.do(probes.say_last_words_while_sound_loads, "last words")
    player.stop()
    assert "last words" in player.errors


def test_voices_that_are_cut_off_give_their_buffers_back(play):
    player = play("campaign", ALSOFT_DRIVERS="null")
    player.wait_until(lambda: player.ask(native.has_loaded_sounds))
    buffers = player.do(probes.buffers_after_playing, "god", 500)
    assert 0 < buffers < 100


def test_a_modes_screens_load_when_it_is_opened(play):
    player = play("countdown")
    assert player.ask(probes.modes_with_screens_loaded) == ["countdown"]


def test_the_title_screen_loads_only_what_its_cards_tell_of(play):
    player = play()
    player.wait_for_text("not played yet")
    assert player.ask(probes.modes_with_screens_loaded) == ["campaign"]


def test_garbage_is_collected_after_the_launch(play):
    player = play("campaign")
    player.wait_until(lambda: player.ask(probes.is_collecting_garbage))
