"""Nothing digs by accident: no typing, no double click or tap, and no gesture."""

import pytest
from driver.browser import LAPTOP, PHONE

from tests.screens.test_duel import mines
from tests.web.steps import MIDDLE, SMALL, begin, moves, opened, sync
from xtmines.core.grid import Grid
from xtmines.modes.duel.net.limits import Rate
from xtmines.modes.duel.net.server import room as net_room
from xtmines.modes.duel.terms import Terms

LINES = ["=D", "d", "it's yours", "I do", "fd", "c u", "xD", "-1", "+1", "o", " d", "Enter"]


def test_the_keyboard_alone_plays_with_keys_that_print_nothing(server, visit, rival):
    bo, room = rival(SMALL)
    ann = visit(server.address, room, reduced_motion="reduce")
    ann.page.keyboard.type("Ann\n")
    ann.wait_until("document.activeElement.innerText === 'Ready'")
    ann.press("Enter")
    bo.until(lambda view: view.is_playing)
    ann.wait_until("duel.mayDig")

    def walk_to(square):
        x, y = ann.ask("view.cursor")
        across, down = square[0] - x, square[1] - y
        ann.press(*["ArrowRight"] * across, *["ArrowLeft"] * -across)
        ann.press(*["ArrowDown"] * down, *["ArrowUp"] * -down)

    ann.press("ArrowLeft", "Enter")
    ann.wait_for_text("0, column 5, row 5")
    counts, hidden, grid = opened(ann), set(mines(server)), Grid(9, 9)
    number = max(counts, key=lambda each: len({*grid.neighbours(each)} - hidden - {*counts}))
    beside = sorted(hidden.intersection(grid.neighbours(number)))
    for mine in beside:
        walk_to(mine)
        ann.press("Backspace")
    walk_to(number)
    ann.press("Enter", "F4")
    bo.until(lambda view: view.pointers == {"b": number})
    assert moves(server) == [("dig", MIDDLE), *(("mark", m) for m in beside), ("chord", number)]

    side = ann.ask("camera.side")
    ann.press("PageUp")
    assert ann.ask("camera.side") > side
    ann.press("PageDown")
    assert ann.ask("camera.side") == side

    ann.page.keyboard.type("half a ")
    bo.link.surrender()
    ann.wait_for_text("You win. Bo surrendered.")
    ann.press("F8", "F2")
    ann.wait_until("view.showsOdds")
    ann.wait_until("duel.me.ready")
    bo.link.ready(SMALL)
    ann.wait_until("duel.game === 2")
    ann.page.keyboard.type("deed\n")
    bo.until(lambda view: view.chat and view.chat[-1].text == "half a deed")
    assert moves(server) == []

    ann.press("Escape", "ArrowLeft")
    ann.page.keyboard.type("cut")
    ann.click_square((0, 0), "right")
    ann.page.keyboard.type(" short\n")
    bo.until(lambda view: view.chat[-1].text == "cut short")
    ann.page.keyboard.type("oops")
    ann.click_square((1, 0), "right")
    ann.press("Backspace", "Enter", "Enter", "Escape", "Enter")
    bo.until(lambda view: view.chat[-1].text == "oop")
    sync(ann, bo)
    assert moves(server) == [("mark", (0, 0)), ("mark", (1, 0))]


def test_every_key_that_prints_goes_whole_to_the_chat(server, relay, visit, rival):
    bo, room = rival(SMALL)
    ann = begin(visit(relay.address, room), bo)
    side = ann.ask("camera.side")
    ann.page.mouse.move(*ann.place_of(MIDDLE))
    for line in LINES:
        ann.press("ArrowLeft", *line, "Enter", "Enter", "Escape", "Enter")
    ann.press("ArrowLeft", "d")
    ann.page.wait_for_timeout(1000)
    ann.press(*"amn", "Enter")
    said = [*map(str.strip, LINES), "damn"]
    bo.until(lambda view: [each.text for each in view.chat] == said)
    assert (moves(server), ann.ask("camera.side"), bo.view.pointers) == ([], side, {})
    assert "Enter digs Backspace flags F4 points" in ann.text


def test_against_a_bot_there_is_no_chat_and_letters_act_at_once(server, visit):
    ann = visit(server.address)
    ann.click("Easy bot")
    ann.wait_until("duel.mayDig")
    ann.page.reload()
    ann.wait_until("duel.mayDig")
    assert not ann.page.get_by_label("Say something").is_visible()
    ann.page.mouse.move(*ann.place_of((0, 0)))
    ann.press("f", "ArrowDown", "ArrowDown", " ", "q", "ArrowDown", "x", "D")
    ann.wait_until("duel.over || duel.counts.has('0,2')")
    own = [move for move in moves(server) if move[1] in ((0, 0), (0, 1), (0, 2))]
    assert own[:3] == [("mark", (0, 0)), ("mark", (0, 1)), ("dig", (0, 2))]


def test_a_sentence_typed_at_an_open_menu_goes_whole_to_the_chat(server, visit, rival):
    bo, room = rival(SMALL)
    ann = begin(visit(server.address, room), bo)
    ann.click("Menu")
    ann.page.keyboard.type("back in a minute\n")
    bo.until(lambda view: view.chat and view.chat[-1].text == "back in a minute")


def test_a_line_that_is_refused_stays_in_the_box(server, relay, visit, rival, monkeypatch):
    monkeypatch.setattr(net_room, "CHAT_RATE", Rate(0, 5))
    bo, room = rival(SMALL)
    ann = begin(visit(relay.address, room), bo)
    ann.page.keyboard.type("1\n2\n3\n4\n5\nsix\n")
    ann.wait_for_text("Chat more slowly.")
    assert ann.page.get_by_label("Say something").input_value() == "six"


def test_a_clicked_button_does_not_keep_the_keys(server, visit, rival):
    bo, room = rival(SMALL)
    ann = begin(visit(server.address, room), bo)
    ann.click("Sound on")
    ann.press("Space", "Backspace", "Escape", "ArrowLeft")
    ann.click("Point")
    ann.press("Enter")
    bo.until(lambda view: view.pointers)
    ann.click("Menu", "Sound off")
    ann.press("Enter", "Enter")
    sync(ann, bo)
    assert (ann.button("Sound on").is_visible(), moves(server)) == (True, [])


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["click", "tap"])
def test_the_second_half_of_a_double_press_does_nothing(server, relay, visit, rival, device):
    bo, room = rival(SMALL)
    ann = begin(visit(relay.address, room, device), bo)
    once = ann.tap if device is PHONE else ann.click
    twice = ann.double_tap if device is PHONE else lambda at: ann.page.mouse.dblclick(*at)
    for way in (["Menu", "Back to the field"], ["Menu", "Surrender", "Play on"]):
        once(*way[:-1])
        x, y = ann.middle_of(way[-1])
        assert ann.ask(f"camera.squareAt(...view.placeOf({{clientX: {x}, clientY: {y}}}))")
        twice((x, y))
    twice(ann.middle_of("Point"))
    twice(ann.place_of(MIDDLE))
    bo.until(lambda view: view.pointers == {"b": MIDDLE})
    once("Menu")
    twice(ann.middle_of("Leave"))
    once("Play on")
    sync(ann, bo)
    assert moves(server) == []
    twice(ann.place_of(MIDDLE))
    sync(ann, bo)
    assert moves(server) == [("dig", MIDDLE)]


def test_shift_with_the_right_button_is_left_to_the_browser(server, visit, rival):
    bo, room = rival(SMALL)
    ann = begin(visit(server.address, room), bo)
    ann.page.keyboard.down("Shift")
    ann.click_square((0, 0), "right")
    ann.click_square((1, 0))
    sync(ann, bo)
    assert moves(server) == [("mark", (1, 0))]


def test_no_gesture_but_a_tap_on_a_large_square_digs(server, visit, rival):
    bo, room = rival(Terms(32, 20, 17, True, seconds=120))
    ann = begin(visit(server.address, room, PHONE), bo)
    ann.wait_for_text("Tap the field to zoom in")
    ann.tap_square((16, 10))
    assert ann.ask("camera.side") >= 35
    x, y = ann.place_of((16, 10))

    ann.touch([(x, y)], [(x - 30, y)], [(x - 72, y + 36)])
    assert ann.place_of((16, 10)) == pytest.approx((x - 72, y + 36), abs=1)
    ann.touch([(x, y)], [(x + 40, y)], [(x, y)])
    ann.touch([(x - 40, y), (x + 40, y)])
    ann.touch([(x - 40, y), (x + 40, y)], [(x - 60, y), (x + 60, y)])
    assert ann.ask("camera.side") == pytest.approx(54, abs=2)
    ann.hold_square((17, 10), seconds=0.3)
    ann.tap("Flag", "Point")
    ann.tap_square((17, 9))
    ann.tap_square((17, 9))
    ann.wait_until("duel.flags.has('17,9')")
    ann.tap("Flag")
    ann.tap("Chat")
    ann.page.get_by_label("Say something").tap()
    ann.tap_square((17, 8))
    ann.hold_square((18, 8))
    ann.wait_until("duel.flags.has('18,8')")
    assert {verb for verb, _ in moves(server)} == {"mark"}

    ann.tap_square((17, 8))
    ann.wait_until("duel.counts.has('17,8')")
    ann.tap("Show the whole field")
    assert not ann.ask("camera.isZoomed")


def test_a_pinch_digs_nothing_wherever_its_second_finger_lands(server, visit, rival):
    bo, room = rival(Terms(32, 20, 17, True, seconds=120))
    ann = begin(visit(server.address, room, PHONE), bo)
    ann.tap_square((16, 10))
    first = ann.place_of((16, 10))
    for second in (ann.middle_of("Show the whole field"), (200, 20), ann.middle_of("Menu")):
        for one, other in ((first, second), (second, first)):
            ann.gesture(("touchStart", [one]), ("touchStart", [one, other]), ("touchEnd", []))
    sync(ann, bo)
    assert (moves(server), ann.ask("camera.isZoomed")) == ([], True)


def test_a_lit_button_stays_lit_for_its_game(server, relay, visit, rival):
    bo, room = rival(SMALL)
    ann = begin(visit(relay.address, room, PHONE), bo)
    ann.double_tap(ann.middle_of("Flag"))
    ann.tap("Point")
    ann.page.reload()
    ann.wait_until("duel.mayDig")
    ann.tap_square((0, 0))
    bo.until(lambda view: view.pointers)
    ann.page.close()
    ann = visit(relay.address, room, beside=ann)
    ann.wait_until("duel.mayDig")
    ann.tap_square((1, 1))
    ann.wait_until("duel.flags.size")
    assert moves(server) == [("mark", (1, 1))]
    bo.link.surrender()
    ann.tap("Rematch")
    bo.link.ready(SMALL)
    ann.wait_until("duel.game === 2")
    assert ann.button("Flag").get_attribute("aria-pressed") == "false"
