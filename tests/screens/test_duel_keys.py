"""In a duel with a person, every key that prints goes to the chat, and nothing digs by accident."""

import string

import pytest
from driver import actions

from tests.screens.test_duel import MIDDLE, server, table  # noqa: F401
from xtmines.modes.duel.net.limits import Rate, TokenBucket
from xtmines.modes.duel.screens.screen import DuelScreen
from xtmines.store.preferences.settings import Settings
from xtmines.ui.dialogs import Menu

#: Each begins with the key of a move, a direction, a zoom or another command.
LINES = (
    *("don't", "find it", "c u", "ffs", "xD", "d", "quick", "ok", "luck", "u dig?", "k"),
    *("=D", "+1", "-_-", "it's yours", "I do", "...", "?", "5 left?", "ça", "dé"),
)


@pytest.fixture
def ann(table):  # noqa: F811
    table[0].point_at(MIDDLE)
    return table[0]


@pytest.fixture
def bo(table):  # noqa: F811
    return table[1]


def say(ann, bo, line, gap=0.0):
    """Once Bo has the line, the server has also had any move that came before it."""
    said = len(bo.view.chat)
    for character in line:
        ann.type(character)
        ann.wait(gap)
    ann.press("Return", "Escape")
    heard = bo.until(lambda view: len(view.chat) > said).chat[-1].text
    ann.wait_until(lambda: len(ann.duel.chat) > said)
    return heard


def is_untouched(ann):
    return not (ann.duel.counts or ann.duel.flags or ann.duel.pointers)


@pytest.mark.parametrize("keys", [(), ("Right", "Right")], ids=["pointer", "cursor"])
def test_no_line_is_a_move_or_a_zoom(ann, bo, keys):
    pixels = ann.camera.pixels
    for line in LINES:
        ann.press(*keys)
        assert say(ann, bo, line) == line
    assert say(ann, bo, "damn", gap=1.5) == "damn"
    assert say(ann, bo, " so") == "so" and is_untouched(ann)
    assert ann.camera.pixels == pixels


def test_every_printable_key_opens_the_box_and_goes_into_it(ann, bo):
    for character in string.ascii_letters + string.digits + string.punctuation:
        ann.type(character)
        assert ann.on(DuelScreen).chat.draft == character
        ann.press("BackSpace", "BackSpace", "Escape")
    assert say(ann, bo, "so") == "so" and is_untouched(ann)


def test_every_action_has_a_key_that_prints_nothing_and_the_screen_names_it(ann, bo):
    assert all(key in ann.text for key in ("Arrows", "Enter", "Backspace", "F4", "PgUp", "Esc"))
    ann.press("BackSpace", "Left", "Left", "Delete", "Left", "shift+Return", "Left", "F4")
    ann.wait_until(lambda: ann.duel.pointers == {"b": (1, 4)})
    assert ann.duel.flags == {MIDDLE, (3, 4), (2, 4)}
    pixels = ann.camera.pixels
    ann.press("Prior")
    assert ann.camera.pixels > pixels
    ann.press("Next", "Return")
    ann.wait_until(lambda: ann.duel.last_dig == ("b", (1, 4)))
    bo.link.surrender()
    ann.wait_for_text("You win!")
    assert "F8" in ann.text and "F2" in ann.text
    assert [say(ann, bo, line) for line in ("o", "q")] == ["o", "q"]
    ann.press("F8")
    ann.wait_until(lambda: ann.coach.odds)


def test_an_enter_too_many_digs_nothing_and_an_arrow_brings_the_cursor_back(ann, bo):
    ann.press("Right", "Right")
    ann.type("hi")
    ann.press("Return", "Return", "Escape", "Return")
    bo.until(lambda view: view.chat)
    assert say(ann, bo, "so") == "so" and is_untouched(ann)
    ann.type("x")
    ann.press("BackSpace", "Down")
    assert (ann.cursor, ann.on(DuelScreen).chat.is_open) == ((5, 4), False)


@pytest.mark.parametrize("keys", ["Escape Return", "Escape Down Return Return", "F1 Escape"])
def test_an_enter_too_many_at_a_dialog_digs_nothing(ann, bo, keys):
    ann.press("Right", *keys.split(), "Return")
    assert (ann.screen, ann.cursor) == (DuelScreen, None)
    assert say(ann, bo, "so") == "so" and is_untouched(ann)


def test_a_held_backspace_flags_once(ann, bo, monkeypatch):
    sent = []
    monkeypatch.setattr(ann.app.stack.top.session.link, "flag", lambda *a, on: sent.append(a))
    ann.hold("BackSpace")
    ann.wait(1)
    assert sent == [(MIDDLE,)]


def test_a_sentence_typed_at_the_menu_does_nothing(ann, bo):
    bo.link.surrender()
    ann.wait_for_text("You win!")
    ann.press("Escape")
    ann.type("just a quick one")
    assert (ann.screen, ann.focused_control) == (Menu, "Back to the field")


@pytest.mark.parametrize("first", ["Point", "Surrender"])
def test_the_second_click_of_a_double_click_digs_nothing(ann, bo, first):
    ann.click(first)
    place = ann.pixel_of(MIDDLE if first == "Point" else "Play on")
    ann.click_pixels([(place, 1)] * 2)
    assert ann.on(DuelScreen).input.hovered, "the field lies under the button"
    assert say(ann, bo, "so") == "so" and not ann.duel.counts


def test_a_line_that_came_too_fast_stays_in_the_box(ann, bo, server):  # noqa: F811
    (room,) = server.lobby.rooms.values()
    room.occupants["b"].chat = TokenBucket(Rate(0, 1), 0)
    assert say(ann, bo, "one") == "one"
    ann.type("two")
    ann.press("Return")
    ann.wait_for_text("Chat more slowly.")
    assert ann.on(DuelScreen).chat.draft == "two"


def test_against_a_bot_there_is_no_chat_and_letters_act_at_once(play):
    ann = play("duel", "--bot", "easy", "--parallel")
    ann.wait_for_screen(DuelScreen)
    sent = []
    link = ann.app.stack.top.session.link
    link.flag, link.dig = (lambda square, on: sent.append("flag")), (lambda _: sent.append("dig"))
    ann.point_at((0, 0))
    ann.type("ifd")
    assert (sent, ann.on(DuelScreen).chat.is_open) == (["flag", "dig"], False)
    assert "chat" not in ann.text


def test_a_key_that_prints_nothing_can_be_bound_to_open_the_box(ann):
    ann.do(actions.change_settings, keys=Settings().bound("chat", ("insert",)).keys)
    ann.press("Insert")
    assert (ann.on(DuelScreen).chat.is_open, ann.on(DuelScreen).chat.draft) == (True, "")
