"""Getting in and back in, over a link that is slow and breaks."""

from contextlib import closing

import pytest

from tests.modes.duel.net.conftest import Screen
from tests.modes.duel.net.relay import Relay
from tests.web.steps import SMALL, accept, begin, opened, set_terms, storing
from xtmines.modes.duel.net.connect import join

#: The socket may have died meanwhile with no word, so the page must not trust it.
LOCK_FOR_A_MINUTE = """() => {
  for (const [value, now] of [[true, Date.now()], [false, Date.now() + 60000]]) {
    Object.defineProperty(document, "hidden", {value, configurable: true});
    Date.now = () => now;
    document.dispatchEvent(new Event("visibilitychange"));
  }
}"""
NEVER_CONNECT = """() => {
  WebSocket = class extends EventTarget { static OPEN = 1; close() {} };
}"""
#: With no wait between the tries, where the browser and the page would both make one.
FAIL_A_HUNDRED_TIMES = """() => {
  const [wait, Real] = [setTimeout, WebSocket];
  window.tries = 0;
  setTimeout = (run, ms, ...rest) => wait(run, ms === 1500 || ms === 10000 ? 0 : ms, ...rest);
  WebSocket = function (address) {
    if (++tries > 100) return new Real(address);
    const socket = Object.assign(new EventTarget(), {close() {}});
    wait(() => socket.onclose());
    return socket;
  };
}"""


def meet(visitor, name):
    visitor.page.get_by_label("Your name").fill(name)
    visitor.click("Meet whoever is waiting")
    visitor.wait_until("duel.me")
    return visitor


def invite(visitor, name="Ann"):
    visitor.page.get_by_label("Your name").fill(name)
    visitor.click("Invite a friend")
    visitor.wait_until("duel.me")
    return visitor, visitor.ask("duel.room")


def test_a_seat_outlasts_a_dropped_connection_and_its_tab(relay, visit, rival):
    bo, room = rival(SMALL)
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
    second.click("Move Ann's seat to this tab")
    ann.wait_for_text("Your seat was taken up from elsewhere.")
    ann.click("Leave")
    ann.page.close()
    second.page.close()
    third = visit(relay.address, room, beside=ann)
    third.wait_until("duel.mayDig && duel.seat === 'b'")
    assert opened(third) == bo.until(lambda view: view.last_dig).board().counts


@pytest.mark.parametrize("pause", [0, 150, 300])
def test_a_second_click_on_play_seats_no_ghost(relay, visit, rival, pause):
    bo, room = rival(SMALL)
    ann = visit(relay.address, room)
    place = ann.middle_of("Play")
    ann.page.mouse.click(*place)
    ann.page.wait_for_timeout(pause)
    ann.page.mouse.click(*place)
    ann.wait_until("duel.opponent")
    assert ann.ask("duel.players.map((player) => player.presence)") == ["here", "here"]
    assert bo.until(lambda view: view.opponent).opponent.presence == "here"


def test_after_leaving_in_mid_game_the_same_room_starts_afresh(relay, visit, rival):
    bo, room = rival(SMALL)
    ann = begin(visit(relay.address, room), bo)
    cy = visit(relay.address, room)
    cy.click("Watch")
    cy.wait_until("duel.isPlaying")
    cy.click("Leave")
    ann.click("Leave", "Leave")
    ann.page.get_by_label("room code").fill(room)
    ann.click("Join")
    ann.wait_for_text("You against Bo")
    assert ann.ask("[duel.game, duel.secondsLeft(duel.seat)]") == [0, None]
    ann.click("Leave")
    bo.until(lambda view: len(view.players) == 1)
    cy.click("Play", "Ready")
    bo.link.ready(SMALL)
    cy.wait_until("duel.mayDig && duel.game === 2")


@pytest.mark.parametrize("trouble", ["cut", "cut and reloaded", "unnoticed"])
def test_leaving_with_no_connection_surrenders_once_there_is_one(relay, visit, rival, trouble):
    bo, room = rival(SMALL)
    ann = begin(visit(relay.address, room), bo)
    if trouble == "unnoticed":
        relay.is_silent = True
    else:
        relay.cut()
        ann.wait_for_text("Trying to take you back")
    ann.click("Leave")
    assert ("You are not connected." in ann.text) == relay.is_down
    ann.click("Leave")
    ann.wait_for_text("Invite a friend")
    relay.cut()
    if trouble == "cut and reloaded":
        ann.page.close()
    relay.is_down = False
    if trouble == "cut and reloaded":
        ann = visit(relay.address, beside=ann)
    assert bo.until(lambda view: view.winner).verdict == "Ann surrendered."
    ann.wait_until("localStorage['xtmines-1-leaving'] === '[]'")


def test_your_own_code_leads_back_to_your_seat(relay, visit):
    ann, room = invite(visit(relay.address))
    second = visit(relay.address, beside=ann)
    second.page.get_by_label("room code").fill(room)
    second.click("Join")
    second.wait_for_text("Move Ann's seat to this tab")
    ann.page.close()
    second.click("Other games", "Join")
    second.wait_for_text("Send this link to a friend")
    assert second.ask("[duel.seat, duel.players.length]") == ["a", 1]


def test_two_players_in_one_browser_each_get_their_own_seat(relay, visit):
    ann, room = invite(visit(relay.address))
    bo = accept(visit(relay.address, room, beside=ann), "Bo")
    for each in (ann, bo):
        each.click("Ready")
    for each, square in ((ann, (0, 0)), (bo, (1, 1))):
        each.wait_until("duel.isPlaying")
        each.click_square(square, "right")
        each.wait_until("duel.flags.size")

    def hand(visitor):
        visitor.wait_until("duel.isPlaying")
        return visitor.ask("[duel.me.name, ...duel.flags]")

    ann.page.close()
    ann = visit(relay.address, room, beside=bo)
    assert hand(ann) == ["Ann", "0,0"]
    third = visit(relay.address, room, beside=bo)
    third.click("Move Bo's seat to this tab")
    assert hand(third) == ["Bo", "1,1"]
    for each in (ann, bo, third):
        each.page.close()
    last = visit(relay.address, room, beside=bo)
    last.click("Move Ann's seat to this tab")
    assert hand(last) == ["Ann", "0,0"]


def test_a_tab_that_was_cut_off_learns_that_its_seat_has_moved(relay, visit, rival):
    bo, room = rival(SMALL)
    ann = begin(visit(relay.address, room), bo)
    ann.page.evaluate(NEVER_CONNECT)
    relay.cut()
    ann.wait_for_text("Trying to take you back")
    relay.is_down = False
    second = visit(relay.address, room, beside=ann)
    second.click("Move Ann's seat to this tab")
    ann.wait_for_text("Your seat was taken up from elsewhere.")
    ann.click("Leave")
    second.page.reload()
    second.wait_until("duel.mayDig")


def test_a_seat_that_the_first_version_stored_still_opens(server, visit):
    ann, room = invite(visit(server.address))
    token = ann.ask("JSON.parse(sessionStorage['xtmines-1-seat']).token")
    stored = {"xtmines-1-seats": f'[{{"room":"{room}","token":"{token}"}}]'}
    other = visit(server.address, room, storage_state=storing(server.address, stored))
    other.wait_until("duel.me?.name === 'Ann'")


def test_an_invitation_is_tried_for_longer_than_a_game(server, visit):
    with closing(Relay(server.port)) as relay:
        ann, room = invite(visit(relay.address))
        ann.page.evaluate(FAIL_A_HUNDRED_TIMES)
        relay.cut()
        bo = accept(visit(server.address, room), "Bo")
        bo.wait_for_text("Ann has lost the connection, and may come back.")
        relay.is_down = False
        ann.wait_until("tries > 100")
        ann.wait_for_text("You against Bo")


def test_a_stranger_who_goes_is_missed_and_the_next_reads_nothing(server, relay, visit):
    ann = meet(visit(relay.address), "Ann")
    bo = meet(visit(relay.address), "Bo")
    ann.wait_for_text("You against Bo")
    ann.page.keyboard.type(" a secret\nand half of anoth")
    bo.wait_for_text("Ann: a secret")
    assert not ann.ask("duel.me.ready"), "the space pressed Ready"
    bo.click("Leave")
    ann.wait_for_text("Bo has gone. Waiting for the next visitor")
    meet(bo, "Cy")
    ann.wait_for_text("You against Cy")
    assert "secret" not in ann.text + bo.text and not ann.ask("line.value")

    with closing(Screen(join, server.address, "Di", SMALL)) as di:
        di.until(lambda view: view.room)
        bo.page.close()
        ann.wait_for_text("Cy has lost the connection")
        ann.click("Meet someone else")
        ann.wait_for_text("You against Di")


def test_two_who_wait_after_a_drop_are_brought_together(server, relay, visit):
    ann = meet(visit(relay.address), "Ann")
    (room,) = server.lobby.rooms.values()
    relay.cut()
    ann.wait_for_text("Trying to take you back")
    while server.call(lambda: room.peers):
        ann.page.wait_for_timeout(20)
    bo = meet(visit(server.address), "Bo")
    relay.is_down = False
    for each in (ann, bo):
        each.wait_until("duel.opponent?.presence === 'here'")
        each.page.reload()
    ann.wait_for_text("You against Bo")
    bo.wait_for_text("You against Ann")


def test_terms_are_declined_withdrawn_and_credited_truly(relay, visit):
    ann, room = invite(visit(relay.address))
    bo = accept(visit(relay.address, room), "Bo")

    def propose(width):
        ann.click("Change terms")
        set_terms(ann, Width=width)
        ann.click("Propose")
        bo.wait_for_text(f"New terms: {width} by 20")

    for answer in (lambda: bo.click("Decline"), lambda: ann.click("Withdraw")):
        propose(10)
        answer()
        for each in (ann, bo):
            each.wait_until("!duel.proposer")
            assert "The proposal is off" in each.text and "32 by 20" in each.text
    propose(11)
    for each in (ann, bo):
        each.page.reload()
    ann.wait_for_text("You propose new terms to Bo.")
    bo.wait_for_text("Ann proposes new terms.")
    bo.click("Accept")
    ann.click("Ready")
    bo.wait_until("duel.isPlaying && duel.terms.width === 11")


def test_every_way_to_the_next_game_has_a_key(relay, visit):
    ann, bo = (meet(visit(relay.address), name) for name in ("Ann", "Bo"))
    ann.wait_until("duel.opponent")
    for key, outcome in (("F2", "duel.me.ready"), ("F3", "!duel.me.ready")):
        ann.press(key)
        ann.wait_until(outcome)
    for answerer in (ann, bo):
        ann.click("Change terms")
        set_terms(ann, Width=10)
        ann.click("Propose")
        answerer.wait_until("duel.proposer")
        answerer.press("F3")
        answerer.wait_until("!duel.proposer")
        ann.wait_until("!duel.proposer")
    cy = visit(relay.address, ann.ask("duel.room"))
    cy.click("Watch")
    cy.wait_until("duel.players.length")
    bo.click("Leave")
    cy.wait_for_text("Take the seat")
    cy.press("F2")
    cy.wait_until("duel.opponent")
    cy.page.close()
    ann.wait_for_text("Meet someone else")
    ann.press("F2")
    ann.wait_for_text("Waiting for the next visitor")


def test_a_watcher_takes_an_empty_seat_and_keeps_it(relay, visit, rival):
    bo, room = rival(SMALL)
    ann = begin(visit(relay.address, room), bo)
    cy = visit(relay.address, room)
    cy.page.get_by_label("Your name").fill("Cy")
    cy.click("Watch")
    cy.wait_until("duel.isPlaying")
    assert not cy.button("Take the seat").is_visible()
    ann.click("Leave", "Leave")
    cy.click("Take the seat")
    cy.wait_for_text("You against Bo")
    cy.page.reload()
    cy.click("Ready")
    bo.link.ready(SMALL)
    cy.wait_until("duel.mayDig && duel.me.name === 'Cy'")
