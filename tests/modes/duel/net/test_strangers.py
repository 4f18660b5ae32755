"""Pairing, and what holds of the lobby under any order of joins, leaves, drops and returns."""

import json
import random
from dataclasses import dataclass, field

import pytest

from tests.modes.duel.net.table import FEATURES, Client, Table
from tests.modes.duel.test_rules import SMALL_PARALLEL
from xtmines.modes.duel.net.client.status import status_line
from xtmines.modes.duel.net.limits import MINUTE
from xtmines.modes.duel.net.protocol import ConnectionState
from xtmines.modes.duel.net.server.seating import Parting


def strangers(table, *names):
    return [table.enter("pair", name=name, features=FEATURES) for name in names]


def names(client):
    return sorted(player.name for player in client.view.players.values())


def test_one_whose_stranger_leaves_is_told_and_meets_the_next_with_an_empty_chat():
    table = Table()
    ann, bo = strangers(table, "Ann", "Bo")
    ann.say("say", text="for Bo")
    bo.say("leave")
    assert status_line(ann.view) == "Bo has gone. Waiting for someone else."
    ann.say("say", text="come back, Bo")
    (cy,) = strangers(table, "Cy")
    assert (names(cy), cy.heard("said"), list(ann.view.chat)) == (["Ann", "Cy"], [], [])


@pytest.mark.parametrize("leaver", [0, 1])
def test_two_who_wait_in_rooms_of_their_own_are_brought_together(leaver):
    table = Table()
    *first, cy = strangers(table, "Ann", "Bo", "Cy")
    old = cy.heard("welcome")[0]
    first.pop(leaver).say("leave")
    assert (cy.view.room, len(names(cy))) == (first[0].view.room, 2)
    assert list(table.lobby.rooms) == [cy.view.room]
    # The second welcome may have been lost with the connection.
    again = table.enter("return", room=old["room"], token=old["token"], features=FEATURES)
    assert (again.view.room, again.view.seat) == (cy.view.room, cy.view.seat)


def test_one_who_dropped_while_waiting_returns_to_whoever_came_meanwhile():
    table = Table()
    (ann,) = strangers(table, "Ann")
    table.lobby.disconnect(ann)
    (bo,) = strangers(table, "Bo")
    again = table.come_back(ann, features=FEATURES)
    assert (len(again.heard("welcome")), names(again), names(bo)) == (1, *[["Ann", "Bo"]] * 2)


def test_a_stranger_who_stays_away_is_replaced_by_one_who_waits():
    table = Table()
    ann, bo, _ = strangers(table, "Ann", "Bo", "Cy")
    table.lobby.disconnect(bo)
    table.wait(2 * MINUTE - 1)
    assert names(ann) == ["Ann", "Bo"]
    table.wait(1)
    assert names(ann) == ["Ann", "Cy"]
    assert table.come_back(bo).view.status is ConnectionState.NO_ROOM


def test_nobody_is_paired_away_from_a_result():
    table = Table()
    ann, bo = (table.enter("pair", name=name) for name in ("Ann", "Bo"))
    (cy,) = strangers(table, "Cy")
    bo.say("leave")
    assert (status_line(ann.view), names(cy)) == ("Bo surrendered. You win. Bo has left.", ["Cy"])


@dataclass(eq=False)
class Person:
    """One visit, through all its connections."""

    name: str
    client: Client
    is_online: bool = True
    is_gone: bool = False
    #: All that they ever flagged.
    flags: set = field(default_factory=set)
    #: How many of the connection's messages have been checked.
    read: int = 0

    @property
    def view(self):
        return self.client.view


class Crowd:
    def __init__(self, seed):
        self.dice, self.table = random.Random(seed), Table(watchers_a_room=2)
        self.people = []
        #: For each line, the players in the room as it was said. None for the first to wait.
        self.lines = {}
        self.had_a_pair = set()
        self.seen = set()

    def step(self):
        dice = self.dice
        present = [each for each in self.people if not each.is_gone]
        roll = dice.random()
        if roll < 0.05:
            self.table.wait(dice.choice([1000, 1000, 30_000, 2 * MINUTE, 31 * MINUTE]))
        elif roll < 0.2 or len(present) < 3:
            self.arrive()
        elif (person := dice.choice(present)).is_online:
            self.table.now += 300
            self.table.lobby.tick()
            self.act(person)
        else:
            client = self.table.come_back(person.client, features=FEATURES)
            person.client, person.is_online, person.read = client, True, 0

    def arrive(self):
        dice, name = self.dice, f"P{len(self.people)}"
        want = dice.choice(["pair", "pair", "pair", "create", "join", "join", "watch"])
        room = dice.choice([*self.table.lobby.rooms, ""])
        features = FEATURES if dice.random() < 0.8 else []
        client = self.table.enter(want, SMALL_PARALLEL, name=name, room=room, features=features)
        self.people.append(person := Person(name, client))
        if dice.random() < 0.1:
            self.table.lobby.disconnect(client, Parting.ABANDONED)
            person.is_gone = True

    def act(self, person):
        client, view = person.client, person.view
        deed = self.dice.choice(["leave", "drop", "again", "say", "say", "play", "play", "play"])
        if deed == "leave":
            client.say("leave")
        elif deed == "drop":
            self.table.lobby.disconnect(client)
            person.is_online = False
        elif deed == "again":
            person.client, person.read = self.table.come_back(client, features=FEATURES), 0
            person.view.status = ConnectionState.CONNECTED
        elif not view.seat:
            client.say("sit")
        elif deed == "say":
            text = f"line {len(self.lines)}"
            is_first = len(view.players) == 1 and view.room not in self.had_a_pair
            self.lines[text] = (view.room, None if is_first else set(names(client)))
            client.say("say", text=text)
        elif view.is_playing and self.dice.random() < 0.7:
            person.flags.add(square := (self.dice.randrange(9), self.dice.randrange(9)))
            client.say("flag", square=square, on=True)
        else:
            client.say("surrender" if view.is_playing else "ready")

    def check(self):
        for person in self.people:
            person.is_gone |= person.client.is_closed
        by_name = {each.name: each for each in self.people}
        online = [each for each in self.people if each.is_online and not each.is_gone]
        for code, room in self.table.lobby.rooms.items():
            for seat, occupant in room.occupants.items():
                holder = by_name[occupant.name]
                assert occupant.has_left or not holder.is_gone, "a seat is held by nobody"
                assert (occupant.peer is holder.client) == (holder in online)
                assert holder not in online or (holder.view.room, holder.view.seat) == (code, seat)
            if len(room.occupants) == 2:
                self.had_a_pair.add(code)
        waiting = [each.name for each in online if self.is_waiting(each.view)]
        assert len(waiting) <= 1, "two wait unpaired"
        for person in online:
            self.check_what_is_known(person)

    def is_waiting(self, view):
        is_new = not self.table.lobby.rooms[view.room].games
        return view.is_with_strangers and view.seat and view.is_vacant and is_new

    def check_what_is_known(self, person):
        view, players = person.view, set(names(person.client))
        assert view.flags <= person.flags, "another's flags are seen"
        sent = [json.loads(text) for text in person.client.texts[person.read :]]
        person.read = len(person.client.texts)
        self.seen |= {message["type"] for message in sent}
        if len(person.client.heard("welcome")) > 1:
            self.seen.add("moved")
        lines = [each.text for each in view.chat] + [m["text"] for m in sent if m["type"] == "said"]
        for room, pair in map(self.lines.get, lines):
            assert (room, pair or players) == (view.room, players), "an earlier pair's chat is seen"


@pytest.mark.parametrize("seed", range(12))
def test_the_lobby_under_any_order_of_comings_and_goings(seed):
    crowd = Crowd(seed)
    for _ in range(800):
        crowd.step()
        crowd.check()
    assert crowd.seen >= {"said", "flag", "over", "moved"}
    for _ in range(2):
        crowd.table.wait(30 * MINUTE)
    assert not crowd.table.lobby.rooms
