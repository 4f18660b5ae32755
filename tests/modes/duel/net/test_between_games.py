"""Getting ready, changing the terms, the summary of the end, and seats that come free."""

from dataclasses import replace

import pytest

from tests.modes.duel.net.table import FEATURES, FINE, Table
from tests.modes.duel.test_rules import FIELD, SMALL
from xtmines.modes.duel.net.addresses import qr_rows
from xtmines.modes.duel.net.client.status import status_line
from xtmines.modes.duel.net.limits import MINUTE
from xtmines.modes.duel.net.protocol import ConnectionState
from xtmines.modes.duel.net.server.seating import Parting
from xtmines.modes.duel.terms import Terms


def ready(*clients, terms=SMALL):
    for client in clients:
        client.say("ready", terms=vars(terms))


def who_is_ready(client):
    return [each["name"] for each in client.heard("company")[-1]["players"] if each["ready"]]


def finished(table):
    ann, bo = table.meet()
    ready(ann, bo)
    bo.say("surrender")
    return ann, bo


def join(table, host, name="Cy"):
    return table.enter("join", name=name, room=host.view.room, features=FEATURES)


def test_no_clock_runs_until_both_are_ready():
    table = Table()
    ann, bo = table.meet()
    ready(bo)
    table.wait(10 * MINUTE)
    assert (ann.view.game, who_is_ready(ann)) == (0, ["Bo"])
    bo.say("ready", on=False)
    ready(ann)
    assert (ann.view.game, who_is_ready(bo)) == (0, ["Ann"])
    ready(bo)
    assert ann.view.seconds_left("a") == 25


def test_readiness_needs_an_opponent_and_does_not_outlast_a_drop():
    table = Table()
    ann = table.enter("create", name="Ann", features=FEATURES)
    ready(ann)
    assert ann.heard("refusal")[-1]["text"] == "You have no opponent yet."
    bo = join(table, ann)
    ready(bo)
    table.lobby.disconnect(bo)
    table.come_back(bo, features=FEATURES)
    assert who_is_ready(ann) == []


def test_nobody_plays_on_terms_that_they_have_not_seen():
    table = Table()
    ann, bo = finished(table)
    ready(ann, terms=FINE)
    ready(bo)  # It crossed Ann's proposal on the way.
    assert (ann.view.game, who_is_ready(ann)) == (1, ["Bo"])
    ready(ann, bo, terms=FINE)
    assert (bo.view.game, bo.view.terms, bo.view.seconds_left("a")) == (2, FINE, 10)
    ready(ann)
    assert ann.heard("refusal")[-1]["text"] == "The game has begun."
    table.wait(10_000)
    assert bo.view.misses("a") == (1, 1)
    bo.say("surrender")
    assert ann.view.record.setup.rules == 2


def test_a_proposal_does_not_hide_the_last_game_from_one_who_comes_back():
    table = Table()
    ann, bo = finished(table)
    ready(ann, terms=Terms(40, 30))
    table.lobby.disconnect(bo)
    again = table.come_back(bo, features=FEATURES)
    assert [again.heard(kind)[0]["terms"]["width"] for kind in ("welcome", "company")] == [9, 40]


def test_the_end_tells_everyone_both_hands():
    table = Table()
    ann, bo = table.pair()
    watcher = table.enter("watch", room=ann.view.room)
    first, second, *_ = mines = sorted(map(list, FIELD.bombs))
    ann.say("dig", square=[0, 0])
    for client, square in ((ann, first), (ann, second), (bo, first), (bo, [8, 8])):
        client.say("flag", square=square, on=True)
    bo.say("dig", square=second)
    assert watcher.heard("over")[0]["summary"] == {
        "mines": mines,
        "exploded": [second],
        "hands": [
            {"seat": "a", "name": "Ann", "flags": [first, second], "right": 2},
            {"seat": "b", "name": "Bo", "flags": [first, [8, 8]], "right": 1},
        ],
        "decision": second,
        "verdict": "Bo dug a mine.",
        "margin": "Ann had flagged 2 of the 8 mines, and Bo 1, with 1 wrong flag.",
    }


@pytest.mark.parametrize("is_playing", [False, True])
def test_a_seat_that_was_left_is_free_at_once_and_its_game_stays_behind(is_playing):
    table = Table()
    ann, bo = table.meet()
    ready(ann, bo)
    bo.say("say", text="mine")
    if not is_playing:
        bo.say("surrender")
    bo.say("leave")
    cy = join(table, ann)
    assert (cy.view.seat, cy.view.game, list(cy.view.chat)) == ("b", 0, [])
    assert [player.wins for player in ann.view.players.values()] == [0, 0]
    cy.say("flag", square=[0, 0], on=False)
    assert not cy.heard("flag")
    assert table.come_back(bo).view.status is ConnectionState.NO_ROOM
    ready(ann, cy)
    assert (cy.view.game, cy.view.is_playing) == (2, True)


def test_a_dropped_players_seat_is_kept_for_two_minutes_and_until_it_is_taken():
    table = Table()
    ann, bo = finished(table)
    table.lobby.disconnect(bo)
    table.wait(2 * MINUTE - 1)
    assert join(table, ann).view.status is ConnectionState.FULL
    table.wait(10 * MINUTE)
    again = table.come_back(bo, features=FEATURES)
    assert again.heard("over")
    table.lobby.disconnect(again)
    table.wait(2 * MINUTE)
    assert join(table, ann).view.seat == "b"
    assert table.come_back(bo).view.status is ConnectionState.NO_ROOM


def test_no_seat_is_taken_during_a_game_however_long_its_player_is_away():
    table, slow = Table(), replace(SMALL, seconds=120)
    ann, bo = table.meet(slow)
    ready(ann, bo, terms=slow)
    table.lobby.disconnect(bo)
    table.wait(3 * MINUTE)
    assert join(table, ann).view.status is ConnectionState.FULL
    ann.say("surrender")
    assert join(table, ann).view.status is ConnectionState.FULL


def test_one_whose_partner_leaves_before_the_game_is_paired_again():
    table = Table()
    ann, bo = (table.enter("pair", features=FEATURES) for _ in range(2))
    bo.say("leave")
    assert table.enter("pair", features=FEATURES).view.room == ann.view.room


def test_bots_are_limited_and_come_free_with_their_rooms():
    called = []
    table = Table(call_bot=lambda *call: called.append(call), bots=3, bots_an_address=2)
    visitors = [table.enter("create", address=place, bot="easy") for place in "xxxyz"]
    assert [each.is_closed for each in visitors] == [False, False, True, False, True]
    assert status_line(visitors[-1].view) == "All the bots are busy. Try again later."
    visitors[0].say("leave")
    table.wait(1)
    assert "bots" in table.enter("create", address="z", bot="hard").heard("welcome")[0]["features"]
    assert [strength.name for _, strength in called] == ["easy", "easy", "easy", "hard"]
    assert table.enter("create", bot="god").view.status is ConnectionState.UNREADABLE


@pytest.mark.parametrize("page", ["http://192.168.1.5:7492/", "", "é", "x" * 201])
def test_a_page_gets_the_qr_code_of_its_link(page):
    (welcome,) = Table().enter("create", page=page).heard("welcome")
    expected = qr_rows(f"{page}#{welcome['room']}") if page.startswith("http") else ()
    assert tuple(welcome["qr"]) == expected


@pytest.mark.parametrize(
    ("who", "kind", "facts"), [(0, "decline", {}), (1, "decline", {}), (0, "ready", {"on": False})]
)
def test_a_proposal_can_be_declined_or_withdrawn(who, kind, facts):
    ann, bo = both = Table().meet()
    ready(ann, terms=FINE)
    assert [status_line(each.view) for each in both] == [
        "You propose new terms.",
        "Ann proposes new terms.",
    ]
    both[who].say(kind, **facts)
    assert (bo.view.next_terms, bo.view.proposer, who_is_ready(bo)) == (SMALL, None, [])


def test_a_proposal_stays_its_makers_through_a_reload_and_lapses_with_a_leave():
    table = Table()
    ann, bo = table.meet()
    ready(bo, terms=FINE)
    table.lobby.disconnect(bo)
    bo = table.enter("return", room=ann.view.room, token=bo.token, features=FEATURES)
    assert status_line(bo.view) == "You propose new terms."
    bo.say("leave")
    assert (ann.view.next_terms, ann.view.proposer) == (SMALL, None)


def test_a_watcher_takes_a_seat_once_it_is_free():
    table = Table()
    ann, bo = finished(table)
    cy = table.enter("watch", name="Cy", room=ann.view.room, features=FEATURES)
    bo.say("say", text="gg")
    table.lobby.disconnect(bo)
    cy.say("sit")
    assert (status_line(cy.view).endswith("Both seats are taken."), cy.view.may_sit) == (
        True,
        False,
    )
    table.wait(2 * MINUTE)
    assert cy.view.may_sit
    cy.say("sit")
    assert (cy.view.seat, cy.view.game, list(cy.view.chat), ann.view.watchers) == ("b", 0, [], 0)
    ready(ann, cy)
    assert (cy.view.is_playing, ann.view.name("b")) == (True, "Cy")


def test_the_first_guest_reads_what_the_host_wrote_while_waiting():
    table = Table()
    ann = table.enter("create", features=FEATURES)
    ann.say("say", text="back in a minute")
    assert [line.text for line in join(table, ann).view.chat] == ["back in a minute"]


@pytest.mark.parametrize("has_played", [False, True])
def test_an_invitation_outlasts_its_hosts_sleep(has_played):
    table = Table()
    ann, bo = finished(table) if has_played else table.meet()
    bo.say("leave")
    table.lobby.disconnect(ann)
    table.wait(30 * MINUTE - 1)
    cy = join(table, ann)
    ann = table.come_back(ann, features=FEATURES)
    ready(ann, cy)
    assert cy.view.is_playing


def test_the_host_keeps_the_seat_while_the_invitation_lasts_and_no_longer():
    table = Table()
    ann, bo = table.meet()
    for client in (ann, bo):
        table.lobby.disconnect(client)
    table.wait(10 * MINUTE)
    cy = join(table, ann)
    assert (cy.view.seat, join(table, ann).view.status) == ("b", ConnectionState.FULL)
    cy.say("leave")
    table.wait(30 * MINUTE)
    assert not table.lobby.rooms


@pytest.mark.parametrize(("is_closed", "seat"), [(True, "a"), (False, "b")])
def test_joining_with_a_token_takes_back_only_a_seat_that_is_away(is_closed, seat):
    table = Table()
    ann = table.enter("create", features=FEATURES)
    if is_closed:
        table.lobby.disconnect(ann)
    assert table.enter("join", room=ann.view.room, token=ann.token).view.seat == seat
    assert not ann.is_closed


@pytest.mark.parametrize("parting", [Parting.ABANDONED, Parting.UNHEARD])
def test_a_seat_whose_welcome_never_arrived_is_free_at_once(parting):
    table = Table()
    ann, ghost = table.meet()
    table.lobby.disconnect(ghost, parting)
    bo = table.come_back(join(table, ann, "Bo"), features=FEATURES)
    assert bo.view.seat == "b"
    table.lobby.disconnect(bo, parting)  # Whoever has returned knows the token.
    assert join(table, ann).view.status is ConnectionState.FULL
