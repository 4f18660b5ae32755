"""Whole duels at the page: by mouse, by keyboard and by touch, and against the window."""

import json
from contextlib import closing

import pytest
from driver.browser import PHONE
from driver.verbs import RIGHT

from tests.modes.duel.net.conftest import Screen
from tests.screens.test_duel import mines
from tests.web.steps import MIDDLE, accept, begin, moves, opened, set_terms, storing
from xtmines.core.grid import Grid
from xtmines.core.position import Position
from xtmines.modes.duel.net.connect import join
from xtmines.modes.duel.screens.screen import DuelScreen
from xtmines.modes.duel.terms import Terms
from xtmines.solver.odds import odds
from xtmines.store.records.replays import open_record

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
    ann.wait_for_text("Player B has joined.")


@pytest.mark.window
def test_a_phone_against_the_window_that_hosts(play, visit):
    terms = ("--size", "9x9", "--density", 25, "--parallel")
    ann = play("duel", "--host", "--port", 0, "--name", "Ann", *terms)
    ann.wait_for_text("Open to the network?")
    ann.click("This computer only")
    ann.wait_until(lambda: ann.duel.room and ann.duel.addresses)
    (address,), room = (ann.duel.addresses, ann.duel.room)
    bo = accept(visit(address, room, PHONE), "Bo")
    ann.wait_for_screen(DuelScreen)
    ann.click("Ready")
    bo.tap("Ready")
    ann.wait_until(lambda: ann.duel.may_dig)
    ann.click(MIDDLE)
    bo.wait_until("duel.counts.size")
    bo.page.reload()
    bo.wait_until("duel.mayDig")
    assert opened(bo) == ann.duel.board().counts

    covered = [square for square in Grid(9, 9).squares() if square not in opened(bo)]
    ann.click(covered[-1], RIGHT)
    bo.tap("Point")
    bo.tap_square(covered[0])
    ann.wait_until(lambda: ann.duel.pointers == {"b": covered[0]})
    ann.wait_until(lambda: ann.duel.flags)
    for square in covered:
        if not bo.ask("duel.over"):
            bo.tap_square(square)
    bo.wait_for_text("Ann wins. Bo dug a mine.")
    ann.wait_for_text("You win")
    assert f"Green flags: {len(ann.duel.flags)}" in bo.text
    ann.stop()
    bo.wait_for_text("The host has left.")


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
    ann.wait_until("duel.odds && view.showsOdds")
    exact = odds(Position(Grid(32, 20), opened(ann), 108))
    percents = {f"{x},{y}": 100 * chance for (x, y), chance in exact.items()}
    assert ann.ask("Object.fromEntries(duel.odds)") == pytest.approx(percents, abs=1)


def test_what_was_stored_is_used_against_a_bot_and_sound_can_be_muted(server, visit):
    ann = visit(server.address, storage_state=storing(server.address, STORED))
    ann.ask("AudioBufferSourceNode.prototype.start = () => { window.played = true; }, null")
    ann.click("Easy bot")
    ann.wait_until("duel.mayDig")
    assert ann.ask("[duel.me.name, duel.terms]") == ["Ann", json.loads(STORED["xtmines-1-terms"])]
    ann.wait_until("performance.getEntriesByName(origin + '/sounds/unmark.wav').length")
    ann.click_square((0, 0), "right")
    ann.wait_until("duel.flags.size")
    assert not ann.ask("window.played")
    ann.click("Sound off")
    ann.click_square((0, 0), "right")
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
