"""Real keys, under the world's layouts and locales."""

import signal

import pytest
from driver.desktop import make_locale, set_layout
from driver.xvfb import virtual_display

from tests.screens.test_keys import OPEN, TWO_ARROWS
from tests.window.test_desktops import at_the_name_box

#: Keys by their place on the keyboard, as X numbers them.
US_Q, US_E, US_J, US_C, US_B, US_SEMICOLON, US_QUOTE, US_MINUS = 24, 26, 44, 54, 56, 47, 48, 20
SHIFT, ALT_GR = 50, 108


@pytest.fixture
def keyboard(needs):
    """Gives a display with this layout."""
    needs("setxkbmap")
    with virtual_display(1024, 768) as display:
        yield lambda *layout: set_layout(display, *layout) or display


def name_of(player):
    player.press("Return")
    name = player.settings.name
    assert (player.stop(), player.errors) == (0, "")
    return name


@pytest.mark.parametrize(
    ("name", "charset"),
    [
        pytest.param("en_IN", "UTF-8", id="Python takes it for Latin-1"),
        pytest.param("de_DE@euro", "ISO-8859-15", id="it is not UTF-8"),
        pytest.param("en_NG", "UTF-8", id="Xlib lacks it"),
        pytest.param("sw_KE.UTF-8", "UTF-8", id="Xlib alone lacks it"),
        pytest.param("sah_RU", "UTF-8", id="Python lacks it"),
        pytest.param("C", None, id="it is ASCII"),
        pytest.param("fr_FR.UTF-8", None, id="it is not installed"),
    ],
)
def test_the_game_starts_and_reads_keys_in_any_locale(
    keyboard, play, needs, tmp_path, name, charset
):
    needs("localedef")
    locale = make_locale(tmp_path, name, charset) if charset else {"LC_ALL": name}
    player = at_the_name_box(play, on=keyboard("de"), **locale)
    player.press(US_SEMICOLON, "dead_acute", US_E)
    assert name_of(player) == "öé"


def test_a_locale_that_will_do_keeps_its_own_dead_keys(keyboard, play, needs, tmp_path):
    needs("localedef")
    brazil = make_locale(tmp_path, "pt_BR.UTF-8", "UTF-8")
    player = at_the_name_box(play, on=keyboard("us", "-variant", "intl"), **brazil)
    player.press(US_QUOTE, US_C)
    assert name_of(player) == "ç"


@pytest.mark.parametrize(
    ("layout", "keys", "text", "square"),
    [
        (["ara"], [US_B], "لا", (1, 1)),
        (["us", "-variant", "intl"], [US_QUOTE, US_J], "j\N{COMBINING ACUTE ACCENT}", (2, 1)),
    ],
)
def test_a_key_that_types_two_characters(keyboard, play, field_file, layout, keys, text, square):
    player = play("campaign", "--field", field_file(*OPEN), on=keyboard(*layout))
    player.press("Right", "Right", *keys)
    assert player.game.field.man == square
    player.press("Escape")
    player.click("Settings")
    player.click("name")
    player.press(*keys)
    assert name_of(player) == text


def test_a_key_that_types_more_than_pyglet_has_room_for_types_nothing(keyboard, play, tmp_path):
    (compose := tmp_path / "compose").write_text(f'<dead_acute> <j> : "{"j" * 200}"\n')
    display = keyboard("us", "-variant", "intl")
    player = at_the_name_box(play, on=display, XCOMPOSEFILE=str(compose))
    player.press(US_QUOTE, US_J, US_E)
    assert name_of(player) == "e"


def test_shift_and_alt_gr_make_characters_and_super_makes_none(keyboard, play):
    player = at_the_name_box(play, on=keyboard("de"))
    for modifier, key in ((ALT_GR, US_Q), (SHIFT, US_MINUS), ("super", US_E), (ALT_GR, US_E)):
        player.xdotool("keydown", modifier, "key", key, "keyup", modifier)
    assert name_of(player) == "@?€"


def test_a_shortcut_is_not_its_bare_key(play, field_file):
    player = play("campaign", "--field", field_file(*OPEN))
    aids = player.game.aids
    player.press("ctrl+s", "ctrl+a", "ctrl+q", "super+Right", "super+s", "alt+Down", "alt+e")
    # The server repeats a key that is held on after its modifier.
    player.xdotool("keydown", "super", "keydown", "Down", "keyup", "super", "sleep", 0.8)
    player.release("Down")
    assert (player.game.field.man, player.game.aids) == ((0, 0), aids)
    player.press("shift+s", "Right")
    assert (player.game.field.man, player.game.aids) == ((1, 0), {*aids, "sanity"})


@pytest.mark.parametrize(
    ("keys", "man", "lives"),
    [
        ("keydown Right keydown Down keyup Right keyup Down", (2, 2), 3),
        ("key Right Down", (1, 1), 2),
    ],
    ids=["two arrows together", "a key typed ahead of a death"],
)
def test_keys_that_come_at_once(play, field_file, keys, man, lives):
    player = play("campaign", "--field", field_file(*TWO_ARROWS))
    player.press("Next")
    assert player.game.field.man == (1, 1)
    player.process.send_signal(signal.SIGSTOP)  # So that no busy machine can part them.
    try:
        player.xdotool(*keys.split())
    finally:
        player.process.send_signal(signal.SIGCONT)
    assert (player.game.field.man, player.game.lives) == (man, lives)
