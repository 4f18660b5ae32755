"""Whole duels at the page: by mouse, by keyboard and by touch, and against the window."""

import json
from contextlib import closing

import pytest
from driver.browser import PHONE
from driver.verbs import RIGHT

from tests.net.conftest import Screen
from tests.net.relay import Relay
from tests.screens.test_duel import mines
from xtmines.field.grid import Grid
from xtmines.field.position import Position
from xtmines.games.duel_terms import Terms
from xtmines.logic.odds import odds
from xtmines.net.ways import join
from xtmines.store.records.replays import open_record

MIDDLE = (4, 4)
MARKUP = "<img src=x><b>"
#: As the first version of the page stores it. Later ones must still read this.
STORED = {
    "xtmines-1-name": '"Ann"',
    "xtmines-1-mute": "true",
    "xtmines-1-terms": (
        '{"width":9,"height":10,"percent":12,"tenths":5,"seconds":99,"parallel":true}'
    ),
    "xtmines-1-seats": '[{"room":"7KQ2M-XW94C","token":"AAAAAAAAAAAAAAAAAAAAAA"}]',
}
#: The socket may have died meanwhile with no word, so the page must not trust it.
LOCK_FOR_A_MINUTE = """() => {
  for (const [value, now] of [[true, Date.now()], [false, Date.now() + 60000]]) {
    Object.defineProperty(document, "hidden", {value, configurable: true});
    Date.now = () => now;
    document.dispatchEvent(new Event("visibilitychange"));
  }
}"""


def storing(address, items):
    stored = [{"name": name, "value": value} for name, value in items.items()]
    return {"cookies": [], "origins": [{"origin": f"http://{address}", "localStorage": stored}]}


def accept(visitor, name):
    visitor.page.get_by_label("Your name").fill(name)
    visitor.click("Play")
    visitor.wait_until("duel.opponent")
    return visitor


def set_terms(visitor, *, parallel=False, **sliders):
    for name, value in sliders.items():
        visitor.page.get_by_role("slider", name=name).fill(str(value))
    visitor.page.get_by_label("Parallel").set_checked(parallel)


def opened(visitor):
    counts = visitor.ask("Object.fromEntries(duel.counts)")
    return {tuple(json.loads(f"[{key}]")): count for key, count in counts.items()}


def moves(server):
    """Every move that the server has taken."""
    (room,) = server.lobby.rooms.values()
    entries = server.call(lambda: list(room._referee._record.entries))
    return [(each.move.verb, each.move.square) for each in entries if hasattr(each, "move")]


@pytest.fixture
def rival(server):
    """Opens a room for Bo, who needs no screen and is always ready."""
    screens = []

    def sit(terms):
        screens.append(bo := Screen(join, server.address, "Bo", terms, new_room=True))
        return bo, bo.until(lambda view: view.room).room

    yield sit
    for screen in screens:
        screen.close()


def begin(visitor, bo):
    accept(visitor, "Ann").click("Ready")
    bo.until(lambda view: view.is_playing)
    visitor.wait_until("duel.isPlaying")
    return visitor


def test_laptop_against_phone_with_a_reload_a_watcher_and_a_rematch(server, visit, tmp_path):
    ann = visit(server.address, permissions=["clipboard-read", "clipboard-write"])
    ann.page.get_by_label("Your name").fill("Ann")
    ann.click("Change")
    set_terms(ann, Width=9, Height=9, Mines=25, Seconds=120)
    ann.click("Use these", "Invite a friend", "Copy link")
    ann.wait_for_text("Copied")
    link, _, room = ann.ask("navigator.clipboard.readText()").partition("#")
    assert link == f"http://{server.address}/"
    assert ann.page.get_by_role("img", name="QR code").is_visible()

    bo = accept(visit(server.address, room, PHONE), MARKUP)
    ann.wait_until(f"document.title.includes('{MARKUP} has joined')")
    cy = visit(server.address, room)
    cy.click("Play")
    cy.wait_for_text("Both seats in that room are taken")
    cy.click("Watch")
    bo.tap("Ready")
    ann.wait_for_text(f"{MARKUP} is ready.")
    assert not ann.ask("duel.game")
    ann.click("Ready")
    for each in (ann, bo, cy):
        each.wait_until("duel.isPlaying")

    dig = {ann: ann.click_square, bo: bo.tap_square}
    first, second = (ann, bo) if ann.ask("duel.mayDig") else (bo, ann)
    assert "Your turn" in first.page.title() and "Your turn" not in second.page.title()
    dig[second](MIDDLE)
    second.wait_for_text("It is not your turn.")
    covered = cy.colour_at(MIDDLE)
    dig[first](MIDDLE)
    second.wait_until("document.title.includes('Your turn')")
    cy.wait_until("duel.counts.size")
    assert sum(cy.colour_at(MIDDLE)) < sum(covered)

    hidden = mines(server)
    bo.hold_square(hidden[0])
    bo.tap("Chat")
    bo.page.get_by_label("Say something").fill(MARKUP)
    bo.tap("Send")
    ann.wait_for_text(f"{MARKUP}: {MARKUP}")
    assert ann.page.locator("img").count() == 0
    bo.page.reload()
    bo.wait_until("duel.isPlaying")
    assert (bo.ask("[duel.seat, duel.flags.size]"), opened(bo)) == (["b", 1], opened(ann))
    assert bo.ask("document.documentElement.scrollWidth") == 390
    assert bo.button("Chat").is_visible()  # With no count: the old lines are no news.

    for mine in hidden:
        ann.click_square(mine, "right")
    ann.wait_for_text("You win. Ann flagged every mine first.")
    for each in (bo, cy):
        each.wait_for_text("Ann wins.")
        assert "20/20" in each.text and " 1/20" in each.text.replace("\n", " ")
    with ann.page.expect_download() as download:
        ann.click("Menu", "Save the replay")
    download.value.save_as(tmp_path / "duel.xtm")
    assert open_record(tmp_path / "duel.xtm").notes["name-a"] == "Ann"

    bo.tap("Change terms")
    set_terms(bo, Width=12, Mines=17.5, Seconds=60, parallel=True)
    bo.tap("Propose")
    ann.wait_for_text("New terms: 12 by 9, 18 mines\xa0(17.5%), 60")
    ann.click("Accept")
    cy.wait_until("duel.game === 2 && camera.columns === 12 && !duel.counts.size")
    bo.tap("Menu", "Leave", "Leave")
    ann.wait_for_text(f"{MARKUP} has left.")
    cy.click("Leave", "Play")
    ann.wait_for_text("You against Player B")


@pytest.mark.window
def test_a_phone_against_the_window_that_hosts(play, visit):
    terms = ("--size", "9x9", "--density", 25, "--parallel")
    ann = play("duel", "--host", "--port", 0, "--name", "Ann", *terms)
    ann.wait_for_text("Open to the network?")
    ann.click("This computer only")
    ann.wait_until("screen.duel.room and screen.duel.addresses")
    (address,), room = ann.ask("screen.duel.addresses, screen.duel.room")
    bo = accept(visit(address, room, PHONE), "Bo")
    ann.wait_for_screen("DuelScreen")
    ann.click("Ready")
    bo.tap("Ready")
    ann.wait_until("screen.duel.may_dig")
    ann.click(MIDDLE)
    bo.wait_until("duel.counts.size")
    bo.page.reload()
    bo.wait_until("duel.mayDig")
    assert opened(bo) == ann.ask("screen.duel.board().counts")

    covered = [square for square in Grid(9, 9).squares() if square not in opened(bo)]
    ann.click(covered[-1], RIGHT)
    bo.tap("Point")
    bo.tap_square(covered[0])
    ann.wait_until(f"screen.duel.pointers == {{'b': {covered[0]}}}")
    ann.wait_until("screen.duel.flags")
    for square in covered:
        if not bo.ask("duel.over"):
            bo.tap_square(square)
    bo.wait_for_text("Ann wins. Bo dug a mine.")
    ann.wait_for_text("You win")
    assert f"Green flags: {ann.ask('len(screen.duel.flags)')}" in bo.text
    ann.stop()
    bo.wait_for_text("The host has left.")


def test_the_keyboard_alone_plays_and_typing_is_never_a_move(server, visit, rival):
    bo, room = rival(Terms(9, 9, 25, True, seconds=120))
    ann = visit(server.address, room, reduced_motion="reduce")
    ann.page.keyboard.type("Ann\n")
    ann.wait_until("document.activeElement.innerText === 'Ready'")
    ann.press("Enter")
    bo.until(lambda view: view.is_playing)
    ann.wait_until("duel.mayDig")

    ann.page.mouse.move(*ann.place_of(MIDDLE))
    ann.page.keyboard.type("did you dig\ngood\n")
    bo.until(lambda view: [said.text for said in view.chat] == ["did you dig", "good"])
    ann.press("Escape", "d", "f", "Backspace", "Backspace", "Escape")
    assert moves(server) == []

    def walk_to(square):
        x, y = ann.ask("view.cursor")
        across, down = square[0] - x, square[1] - y
        ann.press(*["ArrowRight"] * across, *["ArrowLeft"] * -across)
        ann.press(*["ArrowDown"] * down, *["ArrowUp"] * -down)

    ann.press("ArrowLeft", "d")
    ann.wait_for_text("0, column 5, row 5")
    counts, hidden, grid = opened(ann), set(mines(server)), Grid(9, 9)
    number = max(counts, key=lambda each: len({*grid.neighbours(each)} - hidden - {*counts}))
    beside = sorted(hidden.intersection(grid.neighbours(number)))
    for mine in beside:
        walk_to(mine)
        ann.press("Space")
    walk_to(number)
    ann.press("c")
    ann.wait_until("!view.meant")
    ann.press("x")
    bo.until(lambda view: view.pointers == {"b": number})
    assert moves(server) == [("dig", MIDDLE), *(("mark", m) for m in beside), ("chord", number)]

    ann.page.keyboard.type("ihalf a ")
    bo.link.surrender()
    ann.wait_for_text("You win. Bo surrendered.")
    ann.press("F2")
    ann.wait_until("duel.me.ready")
    bo.link.ready(bo.view.next_terms)
    ann.wait_until("duel.game === 2")
    ann.page.keyboard.type("deed\n")
    bo.until(lambda view: view.chat[-1].text == "half a deed")
    assert moves(server) == []

    ann.page.keyboard.type("cut")
    ann.click_square((0, 0), "right")
    ann.page.keyboard.type(" short\n")
    bo.until(lambda view: view.chat[-1].text == "cut short")
    assert ann.ask("[...duel.flags]") == ["0,0"]


def test_a_letter_is_a_move_only_alone_and_at_whichever_moved_last(server, visit, rival):
    bo, room = rival(Terms(9, 9, 25, True, seconds=120))
    ann = visit(server.address, room)
    # The pause ends when the test says so, however busy the machine is.
    ann.ask("setTimeout = (run, ms) => { if (ms === 800) window.endPause = run; }, null")
    begin(ann, bo)
    ann.page.mouse.move(*ann.place_of(MIDDLE))
    lines = ["don't", "c u", "ffs", "xD", "d", "-1", "I do"]
    for line in lines:
        ann.press("ArrowLeft", *line, "Enter", "Escape")
        ann.ask("endPause()")
    ann.press("d", "Escape")
    ann.ask("endPause()")
    bo.until(lambda view: [said.text for said in view.chat] == lines)
    assert moves(server) == []

    ann.press("f", "ArrowUp", "f")
    ann.page.mouse.move(*ann.place_of((7, 7)))
    ann.press("f")
    ann.click_square((8, 8), "right")
    ann.page.mouse.move(*ann.place_of((8, 0)))
    ann.press("d", "d")
    ann.ask("endPause()")
    ann.wait_until("duel.counts.size")
    flagged = [(0, 4), (0, 3), (7, 7), (8, 8)]
    assert moves(server) == [*(("mark", square) for square in flagged), ("dig", (8, 0))]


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
    ann.page.get_by_role("button", name="Chat").tap()
    ann.page.get_by_label("Say something").tap()
    ann.tap_square((17, 8))
    ann.hold_square((18, 8))
    ann.wait_until("duel.flags.has('18,8')")
    assert {verb for verb, _ in moves(server)} == {"mark"}

    ann.tap_square((17, 8))
    ann.wait_until("duel.counts.has('17,8')")
    ann.tap("Show the whole field")
    assert not ann.ask("camera.isZoomed")


def test_the_mouse_chords_lets_go_elsewhere_and_surrenders_and_the_odds_are_the_games(
    server, visit, rival
):
    bo, room = rival(Terms(32, 20, 17, True, seconds=120))
    ann = begin(visit(server.address, room), bo)
    ann.page.mouse.move(*ann.place_of((1, 1)))
    ann.page.mouse.down()
    ann.page.mouse.move(*ann.place_of((2, 1)))
    ann.page.mouse.up()
    ann.click_square((16, 10))
    ann.wait_until("duel.counts.size")
    assert moves(server) == [("dig", (16, 10))]
    ann.click_square(max(counts := opened(ann), key=counts.get))
    ann.wait_for_text("A chord there needs")
    for square in sorted({*Grid(32, 20).squares()} - {*mines(server)})[::17]:
        bo.link.dig(square)
    bo.link.chat("done")
    ann.wait_for_text("Bo: done")
    ann.click("Surrender", "Play on")
    assert ann.ask("duel.isPlaying")
    ann.click("Surrender", "Surrender", "Odds")
    chances, elsewhere = ann.ask("[Object.fromEntries(view.odds.chances), view.odds.elsewhere]")
    exact = odds(Position(Grid(32, 20), opened(ann), 108))
    assert {(x, y): chances.get(f"{x},{y}", elsewhere) for x, y in exact} == pytest.approx(exact)


def test_a_seat_outlasts_a_dropped_connection_and_its_tab(server, visit, rival):
    bo, room = rival(Terms(9, 9, 25, True, seconds=120))
    with closing(Relay(server.port)) as relay:
        ann = begin(visit(relay.address, room), bo)
        ann.click_square((0, 0), "right")
        ann.wait_until("duel.flags.size")
        relay.cut()
        ann.wait_for_text("Trying to take you back")
        bo.link.dig((8, 8))
        relay.is_down = False
        ann.wait_until("duel.mayDig && duel.counts.has('8,8')")

        with ann.page.expect_websocket():
            ann.page.evaluate(LOCK_FOR_A_MINUTE)
        bo.link.chat("still there?")
        ann.wait_for_text("Bo: still there?")

        second = visit(relay.address, room, beside=ann)
        second.click("Move my seat to this tab")
        ann.wait_for_text("Your seat was taken up from elsewhere.")
        ann.page.close()
        second.page.close()
        third = visit(relay.address, room, beside=ann)
        third.wait_until("duel.mayDig && duel.seat === 'b'")
        assert opened(third) == bo.until(lambda view: view.last_dig).board().counts


def test_what_was_stored_is_used_against_a_bot_and_sound_can_be_muted(server, visit):
    ann = visit(server.address, storage_state=storing(server.address, STORED))
    ann.ask("AudioBufferSourceNode.prototype.start = () => { window.played = true; }, null")
    ann.click("Easy bot")
    ann.wait_until("duel.mayDig")
    assert ann.ask("[duel.me.name, duel.terms]") == ["Ann", json.loads(STORED["xtmines-1-terms"])]
    ann.wait_until("performance.getEntriesByName(origin + '/sounds/chat.wav').length")
    ann.page.keyboard.type("hush\n")
    ann.wait_for_text("Ann: hush")
    assert not ann.ask("window.played")
    ann.click("Sound off")
    ann.page.keyboard.type("loud\n")
    ann.wait_until("window.played")


def test_strangers_are_paired_whatever_their_storage_holds(server, visit):
    rubbish = dict(zip(STORED, ("7", "{", '{"width":999,"percent":"x"}', "[null]"), strict=True))
    ann = visit(server.address, storage_state=storing(server.address, rubbish))
    ann.click("Meet whoever is waiting")
    ann.wait_for_text("Waiting for the next visitor")
    with closing(Screen(join, server.address, "Bo", Terms())):
        ann.wait_for_text("You against Bo")
    assert ann.ask("duel.terms.width") == 64


def test_trouble_is_put_in_words(server, visit):
    ann = visit(server.address, "7KQ2M")
    ann.wait_for_text("That link is cut short or mistyped.")
    ann.page.get_by_label("room code").fill("7KQ2M-XW94C")
    ann.click("Join")
    ann.wait_for_text("There is no such room.")
    ann.click("Invite a friend")
    ann.wait_until("duel.me")
    server.close()
    ann.wait_for_text("Goodbye.")
    ann.click("Leave", "Invite a friend")
    ann.wait_for_text("The server does not answer.")
    ann.page.route("**/server.json", lambda request: request.fulfill(status=502))
    ann.click("Invite a friend")
    ann.wait_for_text("The server is down or busy.")
