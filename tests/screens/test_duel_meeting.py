"""Inviting, getting ready, new terms, the end, and coming back. Every server is on loopback."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from driver.verbs import RIGHT

from tests.modes.duel.net.conftest import Screen
from tests.modes.duel.net.relay import Relay
from tests.screens.test_duel import MIDDLE, get_ready, mines, server, table, tally
from xtmines.core.board import Tile
from xtmines.modes.duel.net.client import remote
from xtmines.modes.duel.net.client.status import status_line
from xtmines.modes.duel.net.connect import join
from xtmines.modes.duel.screens.lobby import LobbyScreen
from xtmines.modes.duel.screens.screen import DuelScreen
from xtmines.modes.duel.screens.waiting import WaitingRoom
from xtmines.modes.duel.seats import Ticket, TicketFile, orphaned_tickets
from xtmines.modes.duel.terms import Terms
from xtmines.store.disk.folders import state_folder
from xtmines.store.records.replays import kept_games, open_record

__all__ = ["server", "table"]

SAMPLES = Path(__file__).parents[1] / "samples"
PARALLEL = Terms(9, 9, 25, True)


def clipped(player):
    return player.clipped


@pytest.mark.parametrize("box", ["address", "room"])
def test_a_copied_link_is_pasted_into_join_and_nothing_starts_until_both_are_ready(
    elsewhere, play, box
):
    ann = play("duel", "--host", "--port", 0, "--name", "Ann")
    ann.click("This computer only")
    ann.wait_for_text("Only this computer can open the link.")
    ann.resize(800, 600)
    ann.click("Copy")
    link = ann.platform.copied
    assert link == f"http://{ann.duel.addresses[0]}/#{ann.duel.room}"
    assert link in ann.text and not clipped(ann)
    ann.click("Friend far away?")
    assert all(way in ann.text for way in ("same Wi-Fi", "forward TCP port", "VPN", "ssh -N -L"))
    assert not clipped(ann)

    bo = play("duel", "--name", "Bo", **elsewhere)
    bo.platform.copied = link
    bo.click(box)
    bo.press("ctrl+v", "Return")
    ann.wait_for_text("You face Bo.")
    assert ann.platform.title == "Bo has joined - xtmines"
    bo.wait_for_screen(DuelScreen)
    bo.press("F2")
    ann.wait_for_text("Bo is ready.")
    assert not ann.duel.game and not clipped(ann)
    get_ready(ann)
    bo.wait_until(lambda: bo.duel.is_playing)
    assert {ann.platform.title, bo.platform.title} == {"Your turn - xtmines", "xtmines"}


def test_terms_that_change_before_the_first_game_are_called_a_proposal(server, play):
    with closing(Screen(join, server.address, "Bo", PARALLEL, new_room=True)) as bo:
        ann = play("duel", "--join", server.address, "--room", bo.until(lambda v: v.room).room)
        ann.wait_for_text("Bo is ready.")
        bo.link.ready(Terms(10, 9, 25, True))
        ann.wait_for_text("Bo proposes new terms.")
        assert "Accept" in ann.text
        get_ready(ann)
        assert ann.duel.grid == (10, 9)


def test_a_rematch_on_other_terms(table):
    ann, bo = table
    bo.link.surrender()
    ann.wait_for_text("You win!")
    ann.resize(800, 600)
    assert not clipped(ann)
    ann.click("Change terms")
    assert not clipped(ann)
    ann.press("Right", "Tab", "Tab", "Left", "Tab", "Left")
    ann.click("Propose")
    wanted = Terms(10, 9, 24, True, tenths=9, seconds=24)
    assert "Ann proposes new terms" in status_line(bo.until(lambda view: view.next_terms == wanted))
    ann.wait_for_text("10 by 9, 22 mines (24.9%), 24 seconds a dig, both at will.")
    bo.link.ready(wanted)
    ann.wait_until(lambda: ann.board.grid == (10, 9) and ann.duel.is_playing)


def test_a_third_arrival_watches_the_end_and_a_fourth_takes_the_seat_that_was_left(
    table, server, play, elsewhere
):
    ann, bo = table
    bo.link.dig(MIDDLE)
    ann.wait_until(lambda: ann.board.counts)
    first, second, *_ = mines(server)
    ann.click(first, RIGHT)
    ann.wait_until(lambda: ann.duel.flags)
    bo.link.flag(second, on=True)
    cy = play("duel", "--join", f"http://{server.address}/#{bo.view.room}", **elsewhere)
    cy.wait_for_text("Both seats in that room are taken")
    cy.click("Watch")
    cy.wait_for_screen(DuelScreen)
    bo.until(lambda view: view.flags)
    bo.close()
    cy.wait_for_text("Bo surrendered. Ann wins.")
    assert "Ann had flagged 1 of the 20 mines, and Bo 1." in cy.text
    assert [cy.duel.final_flags(seat) for seat in "ab"] == [{second}, {first}]
    ann.wait_for_text("Bo has left.")
    ann.click("Invite")
    assert f"/#{bo.view.room}" in ann.text
    with closing(Screen(join, server.address, "Di", room=bo.view.room)):
        ann.wait_for_text("Bo surrendered. Di is ready.")
        assert ann.board.tiles[first] is Tile.FLAG
        get_ready(ann)
        cy.wait_until(lambda: cy.duel.is_playing and cy.duel.name("a") == "Di")


@pytest.mark.parametrize("way", ["button", "link"])
def test_a_game_that_never_said_goodbye_gets_its_seat_back(server, play, way):
    with (
        closing(Relay(server.port)) as relay,
        closing(Screen(join, server.address, "Bo", PARALLEL, new_room=True)) as bo,
    ):
        link = f"http://{relay.address}/#{bo.until(lambda view: view.room).room}"
        ann = play("duel", "--join", link)
        get_ready(ann)
        ann.click((0, 0), RIGHT)
        ann.wait_until(lambda: ann.duel.flags)
        ann.settle()
        assert not orphaned_tickets(), "another window must not take the seat"
        relay.cut()
        ann.wait_for_text("Reconnecting")
        ann.stop()
        relay.is_down = False

        ann = play("duel", *(("--join", link) if way == "link" else ()))
        if way == "button":
            ann.press("Return")
        ann.wait_for_screen(DuelScreen)
        ann.wait_until(lambda: ann.duel.is_playing and ann.duel.flags == {(0, 0)})
        assert ann.stop() == 0
    assert not list((state_folder() / "seats").iterdir())


def test_a_ticket_that_is_no_good_gives_way_to_joining_and_goes_to_no_other_server(server, play):
    with closing(Screen(join, server.address, "Bo", new_room=True)) as bo:
        room = bo.until(lambda view: view.room).room
        for address in (server.address, "127.0.0.1:9"):
            file = TicketFile()
            file.write(Ticket(address, room, "stale"))
            file.release()
        ann = play("duel", "--join", server.address, "--room", room)
        get_ready(ann)
        ann.stop()
    assert [ticket.address for ticket, _ in orphaned_tickets()] == ["127.0.0.1:9"]


def test_an_enter_too_many_does_not_cancel_the_wait(server, play):
    ann = play("duel", "--join", server.address)
    ann.press("Return")
    assert ann.screen is WaitingRoom
    ann.wait_for_text("Waiting for an opponent")
    ann.wait(1)
    ann.press("Return")
    assert ann.screen is not WaitingRoom


def test_the_sample_ticket_opens_and_a_damaged_one_is_passed_over():
    folder = state_folder() / "seats"
    folder.mkdir(parents=True)
    shutil.copy(SAMPLES / "seat-1.json", folder)
    (folder / "damaged.json").write_text(json.dumps({"version": 1, "room": 7}))
    expected = Ticket("127.0.0.1:7492", "NX2FV-9F6CN", "A" * 22)
    assert [ticket for ticket, _ in orphaned_tickets()] == [expected]


@pytest.mark.parametrize("how", ["given up on", "left"])
def test_a_duel_whose_end_never_arrives_leaves_a_replay_of_what_was_seen(
    server, play, monkeypatch, how
):
    if how == "given up on":
        monkeypatch.setattr(remote, "PATIENCE", 0)
    with (
        closing(Relay(server.port)) as relay,
        closing(Screen(join, server.address, "Bo", PARALLEL)) as bo,
    ):
        bo.until(lambda view: view.room)
        ann = play("duel", "--join", relay.address, "--name", "Ann")
        get_ready(ann)
        ann.click(MIDDLE)
        ann.wait_until(lambda: ann.board.counts)
        ann.click(mine := mines(server)[0], RIGHT)
        ann.wait_until(lambda: ann.duel.flags)
        seen = ann.board.counts
        relay.cut()
        ann.wait_for_text("is gone" if how == "given up on" else "Reconnecting")
        ann.stop()
    (kept,) = kept_games()
    assert (kept.summary, tally()) == ("Cut off, 9x9", (0, 0))
    viewer = play("replay", kept.path)
    viewer.wait(10)
    assert "The end never arrived" in viewer.text
    board = viewer.board
    assert (board.counts, board.tiles) == (seen, {mine: Tile.FLAG})


@pytest.mark.parametrize("rules", [2, 3])
def test_the_samples_of_the_later_rules_replay(rules):
    assert open_record(SAMPLES / f"duel-rules-{rules}.xtm").setup.rules == rules


def test_terms_are_declined_and_withdrawn_by_key(table):
    ann, bo = table
    bo.link.surrender()
    ann.wait_for_text("You win!")
    bo.link.ready(Terms(10, 10))
    ann.wait_for_text("Decline")
    ann.resize(800, 600)
    assert not clipped(ann)
    ann.press("F3")
    ann.wait_until(lambda: not ann.duel.proposer)
    ann.click("Change terms")
    ann.press("Right")
    ann.click("Propose")
    ann.wait_for_text("You propose new terms.")
    assert "Withdraw" in ann.text
    ann.press("F3")
    ann.wait_until(lambda: not ann.duel.proposer)
    assert (ann.duel.next_terms, ann.duel.is_ready) == (PARALLEL, False)


@pytest.mark.parametrize("has_played", [False, True])
def test_a_watcher_takes_the_free_seat(server, play, has_played):
    with closing(Screen(join, server.address, "Bo", PARALLEL, new_room=True)) as bo:
        room = bo.until(lambda view: view.room).room
        ann = play("duel", "--join", server.address, "--room", room, "--watch", "--name", "Ann")
        if has_played:
            with closing(Screen(join, server.address, "Cy", room=room)):
                ann.wait_until(lambda: ann.duel.is_playing)
        ann.wait_for_text("Take the seat")
        ann.click("Take the seat")
        ann.wait_until(lambda: ann.duel.may_get_ready)
        bo.link.ready(PARALLEL)
        get_ready(ann)
        assert ann.duel.seat == "b"


def test_a_stranger_who_goes_is_followed_by_another(server, play):
    ann = play("duel", "--join", server.address, "--name", "Ann")
    ann.wait_for_text("Waiting for an opponent")
    with closing(Screen(join, server.address, "Bo")):
        ann.wait_for_screen(DuelScreen)
        ann.type("for Bo")
        ann.press("Return")
        ann.wait_until(lambda: ann.duel.chat)
        ann.type("also for Bo")
    ann.wait_for_text("Bo has gone. Waiting for someone else.")
    with closing(Screen(join, server.address, "Cy")):
        ann.wait_for_text("Cy is ready.")
        assert "for Bo" not in ann.text
        get_ready(ann)
    ann.wait_for_text("Meet someone else")
    with closing(Screen(join, server.address, "Di")):
        ann.press("F2")
        ann.wait_for_text("Di is ready.")


@pytest.mark.parametrize("trouble", ["cut", "silent", "cut, and won meanwhile"])
def test_a_duel_left_while_disconnected_is_counted_once_the_line_is_back(server, play, trouble):
    with (
        closing(Relay(server.port)) as relay,
        closing(Screen(join, server.address, "Bo", PARALLEL)) as bo,
    ):
        bo.until(lambda view: view.room)
        ann = play("duel", "--join", relay.address, "--name", "Ann")
        get_ready(ann)
        ann.click(MIDDLE)
        ann.wait_until(lambda: ann.board.counts)
        relay.is_silent = True
        if trouble != "silent":
            relay.cut()
            ann.wait_for_text("Reconnecting")
        ann.click("Leave")
        ann.wait_for_text(
            "surrenders it" if trouble == "silent" else "if the connection comes back"
        )
        ann.click("Leave")
        ann.wait_for_screen(LobbyScreen)
        ann.settle()
        assert [kept.summary for kept in kept_games()] == ["Cut off, 9x9"]
        if has_won := "won" in trouble:
            bo.link.dig(mines(server)[0])
            bo.until(lambda view: view.winner)
        relay.cut()
        relay.is_down = False
        bo.until(lambda view: view.winner and not view.has_opponent)
        assert bo.view.verdict == ("You dug a mine." if has_won else "Ann surrendered.")
        ann.wait_until(lambda: tally() == (has_won, not has_won))
        ann.settle()
    (kept,) = kept_games()
    assert kept.summary == ("Won, 9x9" if has_won else "Lost, 9x9")
    assert not orphaned_tickets()
