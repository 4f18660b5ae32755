"""The compact layout: scrolling, the size of text, and that its checker finds faults."""

import re
import tomllib

import pytest
from driver import actions

from tests.screens.layout import PHONES, SMALL_WINDOWS, phone_faults, resize
from tests.screens.monkey import Monkey
from tests.store.playing import sweep
from xtmines.app.menus.keys import KeysScreen
from xtmines.core.resources import DATA
from xtmines.platform.frame import bounding_box
from xtmines.store.disk.folders import score_folder
from xtmines.store.preferences.keys import DEFAULT_BINDINGS
from xtmines.store.preferences.settings import TEXT_SIZES, parse_settings
from xtmines.store.records.replays import kept_games
from xtmines.store.scores.results import finish
from xtmines.ui.dialogs import Question, nothing
from xtmines.ui.screen import Screen
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.widgets import Button


class Painted(Screen):
    def __init__(self, paint):
        self.paint = paint


def show(player, screen):
    player.do(lambda app: app.stack.push(screen))


def in_view(player):
    return [c.name for c in player.canvas.controls if c.contains(c.rect.centre)]


@pytest.fixture
def phone(play):
    player = play()
    player.do(actions.go_home)
    resize(player, 390, 664, 2)
    return player


@pytest.fixture
def keys(phone):
    phone.click("Settings")
    phone.click("Keys")
    return phone


def test_the_arrows_reach_every_row_and_bring_it_into_view(keys):
    keys.press("Tab", "Tab")
    for action in DEFAULT_BINDINGS:
        assert keys.focused_control == action
        assert {action, "Back"} <= set(in_view(keys))
        keys.press("Down")
    assert keys.focused_control in ("Back", "Reset all")


def test_a_row_that_is_scrolled_behind_a_button_cannot_be_pressed(keys):
    back = keys.controls["Back"]
    assert any(min(keys.controls[row].within(back)[2:]) > 0 for row in DEFAULT_BINDINGS)
    keys.click("Back")
    assert keys.screen.__name__ == "SettingsScreen"


def test_a_list_keeps_its_place_under_a_dialog(keys):
    last = list(DEFAULT_BINDINGS)[-1]
    keys.click(last)
    keys.click("Clear")
    assert keys.screen is KeysScreen and last in in_view(keys)
    assert phone_faults(keys) == {}


def test_a_pane_draws_nothing_beyond_its_edges(phone):
    def paint(canvas):
        with scrolling.pane(canvas, Rect(10, 100, 300, 200)) as flow:
            flow.take(30)
            flow.text("many words " * 200)
            canvas.fill(Rect(20, 0, 5, 900), canvas.colours.accent)

    show(phone, Painted(paint))
    _, top, _, bottom = bounding_box(piece.box for piece in phone.canvas.pieces)
    assert 90 * 2 < top < 100 * 2 and 300 * 2 < bottom < 310 * 2


def test_a_flick_glides_on_and_comes_to_rest(keys):
    (pane,) = keys.canvas.overflowing
    keys.do(lambda _: pane.glide(1000))
    keys.wait(3)
    assert 250 < pane.offset < 300
    assert keys.app.display.next_frame == float("inf")


def test_a_long_question_scrolls_and_keeps_its_answers_in_view(phone):
    answers = [Button(f"The answer {number}", nothing) for number in range(4)]
    show(phone, Question("A title too long for pixel capitals", "Many words. " * 300, answers))
    assert phone.canvas.overflowing and len(in_view(phone)) == 4
    assert phone_faults(phone) == {}


def test_a_long_notice_fits(phone):
    phone.do(lambda app: app.notices.add("cannot write " + "a/long/path/" * 30))
    assert phone_faults(phone) == {}
    assert phone.canvas.area.contains(phone.controls["notice"][:2])


def test_a_tablet_gets_large_targets(play):
    player = play()
    player.do(actions.go_home)
    player.platform.has_touch = True
    resize(player, 1180, 820, 2)
    player.click("Settings")
    sides = [min(rect[2:]) * player.canvas.scale / 2 for rect in player.controls.values()]
    assert min(sides) >= 44


@pytest.mark.parametrize("density", [1, 1.1, 1.25, 2.625, 3])
def test_no_letter_is_under_fourteen_pixels(phone, density, monkeypatch):
    sizes, font = [], phone.platform.font
    monkeypatch.setattr(phone.platform, "font", lambda px, **k: sizes.append(px) or font(px, **k))
    resize(phone, 390, 844, density)
    heading = dict(phone.canvas.places)["New campaign"]
    assert min(sizes) >= 14 * density and heading.height >= 14


@pytest.mark.parametrize("size", TEXT_SIZES[1:])
def test_larger_text_is_kept_and_its_button_stays_in_view(play, size):
    player = play()
    player.do(actions.go_home)
    player.resize(1366, 768)
    player.click("Settings")
    player.click(f"{size}%")
    assert player.canvas.scale == size / 100
    assert f"{size}%" in in_view(player) and player.clipped == []
    player.stop()
    assert play().settings.text_size == size


def test_a_small_screen_says_that_text_can_grow_no_more(phone):
    phone.click("Settings")
    assert "as large as" not in phone.text
    phone.do(actions.change_settings, text_size=200)
    assert "as large as" in phone.text and phone_faults(phone) == {}


@pytest.mark.parametrize(
    ("window", "sizes"),
    [((390, 844), []), ((844, 390), []), ((500, 900), ["100%", "125%"])],
)
def test_only_sizes_of_text_that_make_a_difference_are_offered(phone, window, sizes):
    resize(phone, *window)
    phone.click("Settings")
    assert [name for name in phone.controls if name.endswith("%")] == sizes


def test_a_size_of_text_from_another_window_can_be_taken_back(phone):
    phone.do(actions.change_settings, text_size=200)
    phone.click("Settings")
    phone.click("100%")
    assert phone.settings.text_size == 100


@pytest.mark.parametrize("window", [(390, 844), (844, 390)])
def test_a_notice_leaves_a_tall_dialog_its_title_and_moves_no_answer(phone, window):
    resize(phone, *window)
    show(phone, Question("Long", "Many words. " * 400, [Button("Yes", nothing)]))
    answer = phone.controls["Yes"]
    phone.do(lambda app: app.services.notices.add("That went wrong."))
    assert dict(phone.canvas.places)["Long"].y >= phone.controls["notice"].bottom
    assert phone.controls["Yes"] == pytest.approx(answer)


def test_a_notice_covers_no_button_beside_a_title(phone):
    resize(phone, 844, 390)
    phone.click("Settings")
    phone.do(lambda app: app.services.notices.add("That went wrong."))
    assert phone.controls["notice"].right <= phone.controls["Back"].x


def test_a_dial_asks_for_a_keyboard_of_digits_that_can_rub_them_out(phone):
    phone.go_to("Landmine")
    phone.click("More")
    phone.click("Board")
    boxes = phone.canvas.frame().text_boxes
    assert [(box.text, box.is_numeric) for box in boxes][:1] == [("15", True)]


def test_a_size_of_text_is_read_as_people_type_it():
    assert parse_settings('text_size = "150 %"')[0].text_size == 150
    settings, (complaint,) = parse_settings("text_size = 14")
    assert settings.text_size == 100 and "one of 100, 125, 150, 200" in complaint


def test_a_dial_is_turned_by_two_buttons_or_typed(phone):
    phone.go_to("Landmine")
    resize(phone, 1280, 900)
    phone.click("Board")
    resize(phone, 390, 664)
    phone.click("Size")
    phone.type("12")
    for button in ("Size +1", "Size +1", "Size -1", "New game"):
        phone.click(button)
    assert phone.game.size == 13


def test_the_checker_finds_each_kind_of_fault(phone):
    def paint(canvas):
        widgets.button(canvas, Rect(0, 0, 100, 30), Button("small", nothing))
        widgets.button(canvas, Rect(380, 100, 60, 44), Button("out", nothing))
        canvas.text("one", Rect(0, 200, 100, 20))
        canvas.text("two", Rect(4, 204, 100, 20))
        with scrolling.pane(canvas, Rect(0, 300, 300, 100)) as flow:
            flow.take(900)
            canvas.text("far too long", flow.take(20).cut_left(30)[0])
            place = flow.take(44)
            widgets.button(canvas, place, Button("", nothing, name="under"))
            widgets.button(canvas, place, Button("", nothing, name="above"))

    show(phone, Painted(paint))
    assert set(phone_faults(phone)[PHONES[0]]) == {
        "too small: small, 100x30",
        "control off the window: out",
        "text off the window: out",
        "text over text: one / two",
        "clipped: far too long",
        "control over control: under / above",
    }


def test_the_wheel_and_the_page_keys_scroll(keys):
    (pane,) = keys.canvas.overflowing
    keys.scroll(2)
    after_the_wheel = pane.offset
    keys.press("Next")
    assert 0 < after_the_wheel < pane.offset - pane.rect.height / 2
    keys.press("Prior", "Prior")
    assert pane.offset == 0


def test_a_finger_scrolls_a_list_without_pressing_its_row(keys):
    (pane,) = keys.canvas.overflowing
    x, y = keys.pixel_of("down_left")
    keys.pan((x, y), (x, y - 300))
    assert keys.screen is KeysScreen and pane.offset > 100


def test_a_grey_button_says_why_when_it_is_tapped(phone):
    phone.go_to("Replays")
    phone.tap("Delete")
    assert "There is no game in this list." in phone.text
    phone.wait(6)
    assert "There is no game in this list." not in phone.text


def test_a_long_list_of_replays_turns_its_pages_and_deletes(phone):
    for _ in range(23):
        finish(sweep(), "Ada", score_folder())
    phone.go_to("Replays")
    assert phone_faults(phone) == {}
    phone.click("Older")
    assert {"game 1", "game 3", "Back"} <= set(in_view(phone))
    phone.click("Delete")
    phone.click("One by one")
    assert phone_faults(phone) == {}
    phone.click("game 3")
    phone.click("really delete")
    assert len(kept_games()) == 22


def test_every_page_of_help_fits(phone):
    for file in (DATA / "help").glob("*.toml"):
        for page in tomllib.loads(file.read_text(encoding="utf-8"))["page"]:
            phone.app.services.navigator.open_help("campaign", page["title"], file.name)
            assert phone_faults(phone, SMALL_WINDOWS[-3:-1]) == {}, (file.name, page["title"])


def test_a_folded_week_names_its_days(phone):
    Monkey(phone, 0).go_to(["!company", "#week"])
    resize(phone, 390, 844)
    phone.wait_for_text("Won-lost")
    assert re.search(r"Mon \d", phone.text)
