import gc
import weakref

import pytest

from tests.modes.duel.net.table import Client, Table
from tests.modes.duel.test_rules import FIELD, SMALL_PARALLEL, TURN
from xtmines.core.board import Tile
from xtmines.core.events import Died, Ended, Ending, Exploded, LevelBegan, Spread
from xtmines.core.match import resume
from xtmines.core.orders import Deal
from xtmines.modes.duel.net.client.events import Chatted, PointedAt, Rebuffed
from xtmines.modes.duel.net.client.status import room_news, status_line
from xtmines.modes.duel.net.limits import MINUTE
from xtmines.modes.duel.net.protocol import ConnectionState
from xtmines.modes.duel.rules import Duel, Missed, duel_setup
from xtmines.modes.duel.terms import Terms


@pytest.fixture
def table():
    return Table()


def kinds(client):
    return [type(event) for event in client.events]


def test_the_game_begins_when_the_second_player_sits(table):
    ann = table.enter("create", name="Ann")
    table.wait(5 * MINUTE)
    assert (status_line(ann.view), ann.view.is_playing) == ("Waiting for an opponent.", False)
    ann.say("dig", square=[0, 0])
    assert ann.events == [Rebuffed("The game has not begun.")]
    bo = table.enter("join", Terms(), room=ann.view.room.lower().replace("-", " "))
    assert (status_line(ann.view), status_line(bo.view)) == ("Your turn.", "Ann to dig.")
    assert (bo.view.seat, bo.view.name("b"), bo.view.mines) == ("b", "Player B", 8)
    assert (ann.view.may_dig, bo.view.may_dig, bo.view.turn) == (True, False, "a")


def test_a_duel_to_the_end_leaves_both_with_its_record(table):
    ann, bo = table.pair()
    table.wait(1500)
    assert bo.view.seconds_left("a") == 24
    ann.say("dig", square=[0, 0])
    assert ann.view.board() == bo.view.board()
    assert (len(bo.view.board().counts), bo.view.last_dig) == (9, ("a", (0, 0)))
    bo.say("dig", square=[3, 0])
    assert kinds(ann)[1:] == kinds(bo) == [LevelBegan, Spread, Exploded, Died, Ended]
    assert status_line(ann.view) == "Bo dug a mine. You win."
    assert status_line(bo.view) == "You dug a mine. Ann wins."
    assert bo.view.board().tiles[3, 0] is Tile.EXPLODED
    assert {"seat": "b", "name-a": "Ann", "name-b": "Bo"}.items() <= bo.view.record.notes.items()
    assert resume(Duel, ann.view.record).game.winner == ann.view.winner == "a"
    assert ann.view.record.moves[0].at == 1500


def test_flagging_every_mine_wins_and_a_repeated_flag_changes_nothing(table):
    ann, bo = table.pair()
    ann.say("dig", square=[0, 0])
    for mine in FIELD.bombs:
        assert ann.view.flags_left > 0
        ann.say("flag", square=mine, on=True)
        ann.say("flag", square=mine, on=True)
    assert status_line(bo.view) == "Ann flagged every mine first. Ann wins."
    assert len(bo.heard("over")) == 1


@pytest.mark.parametrize("kind", ["dig", "chord", "point"])
@pytest.mark.parametrize("square", [[-1, 0], [9, 9]])
def test_a_square_off_the_field_is_refused(table, kind, square):
    ann, _ = table.pair()
    ann.say(kind, square=square)
    assert "off the field" in status_line(ann.view)


def test_a_move_out_of_turn_is_refused_to_its_sender_alone(table):
    ann, bo = table.pair()
    before = list(ann.texts)
    bo.say("dig", square=[0, 0])
    assert (status_line(bo.view), ann.texts) == ("It is not your turn.", before)


def test_a_late_dig_is_a_miss_even_before_the_next_tick(table):
    ann, bo = table.pair()
    table.now += TURN
    ann.say("dig", square=[0, 0])
    assert bo.events[-1] == Missed("a")
    assert (bo.view.misses("a"), bo.view.may_dig, bo.view.board().counts) == ((1, 1), True, {})


def test_a_game_lost_by_misses_has_a_record_that_ends_so_too(table):
    ann, _ = table.pair()
    ann.say("dig", square=[0, 0])
    table.wait(5 * TURN)
    assert status_line(ann.view) == "Bo missed too many turns. You win."
    assert resume(Duel, ann.view.record).game.ending is Ending.OUT_OF_TIME


def test_pairing_meets_whoever_waits_on_their_terms(table):
    by_code = table.enter("create")
    dropped = table.enter("pair")
    table.lobby.disconnect(dropped)
    first, second, third = (table.enter("pair", t) for t in (SMALL_PARALLEL, Terms(), Terms()))
    assert first.view.room == second.view.room
    assert (second.view.terms, status_line(second.view)) == (SMALL_PARALLEL, "Dig at will.")
    assert [client.view.game for client in (by_code, dropped, third)] == [0, 0, 0]


def test_wrong_codes_and_tokens_are_told_the_same(table):
    ann, _ = table.pair()
    strangers = [
        table.enter("join", room="00000-00000"),
        table.enter("watch", room="?"),
        table.enter("return", room=ann.view.room, token=""),
        table.enter("return", room=ann.view.room, token=ann.token[:-1] + "\ud800"),
    ]
    assert len({tuple(stranger.texts) for stranger in strangers}) == 1
    assert all(each.is_closed and each.view.status is ConnectionState.NO_ROOM for each in strangers)
    assert table.enter("join", room=ann.view.room).view.status is ConnectionState.FULL
    assert ann.view.may_dig


def test_a_private_lobby_needs_the_code():
    table = Table(is_private=True)
    assert "room code" in status_line(table.enter("pair").view)
    assert table.enter("create").is_closed
    assert not table.lobby.rooms


def test_a_dropped_player_comes_back_to_field_and_flags_while_turns_are_missed(table):
    ann, bo = table.pair()
    ann.say("dig", square=[0, 0])
    ann.say("flag", square=[3, 0], on=True)
    ann.say("flag", square=[8, 8], on=True)
    bo.say("say", text="hello")
    table.lobby.disconnect(ann)
    bo.say("dig", square=[8, 8])
    assert "Ann has lost the connection" in status_line(bo.view)
    table.wait(TURN + 1000)
    ann = table.come_back(ann)
    assert ann.view.board().counts == bo.view.board().counts
    assert (ann.view.flags, ann.view.misses("a")) == ({(3, 0)}, (1, 1))
    assert (ann.view.seconds_left("b"), list(ann.view.chat)) == (24, [Chatted("b", "hello")])
    assert LevelBegan not in kinds(ann)


def test_coming_back_after_the_end_brings_the_record_once(table):
    ann, bo = table.pair()
    table.lobby.disconnect(ann)
    bo.say("surrender")
    ann = table.come_back(ann)
    assert ann.events == [Ended(Ending.GAVE_UP)]
    table.lobby.disconnect(ann)
    assert table.come_back(ann).events == []


def test_coming_back_replaces_a_connection_that_still_seems_alive(table):
    ann, bo = table.pair()
    again = table.enter("return", room=ann.view.room, token=ann.token)
    assert (ann.is_closed, ann.view.status) == (True, ConnectionState.REPLACED)
    ann.say("surrender")
    table.lobby.disconnect(ann)
    again.say("dig", square=[0, 0])
    assert status_line(bo.view) == "Your turn."


def test_leaving_surrenders_and_gives_up_the_seat(table):
    ann, bo = table.pair()
    ann.say("leave")
    assert status_line(bo.view) == "Ann surrendered. You win. Ann has left."
    assert not bo.view.may_get_ready
    bo.say("rematch")
    assert bo.events[-1] == Rebuffed("Your opponent has left.")
    assert table.come_back(ann).is_closed


def test_leaving_before_the_first_game_frees_the_seat_for_somebody_else(table):
    ann = table.enter("create", name="Ann")
    table.lobby.disconnect(ann)
    bo = table.enter("join", name="Bo", room=ann.view.room)
    bo.say("say", text="Anybody?")
    bo.say("leave")
    assert table.come_back(bo).view.status is ConnectionState.NO_ROOM
    table.come_back(ann)
    assert (status_line(ann.view), list(ann.view.chat)) == ("Waiting for an opponent.", [])
    cy = table.enter("join", name="Cy", room=ann.view.room)
    assert (cy.view.is_playing, ann.view.name("b")) == (True, "Cy")


def test_a_rematch_needs_both_and_has_a_fresh_seed(table):
    table.new_setup = duel_setup
    ann, bo = table.pair()
    ann.say("rematch")
    assert ann.events[-1] == Rebuffed("A rematch comes after the game.")
    ann.say("flag", square=[1, 1], on=True)
    ann.say("surrender")
    first = ann.view.record
    ann.say("rematch")
    assert (ann.view.may_get_ready, bo.view.may_get_ready, bo.view.game) == (False, True, 1)
    assert "Ann is ready for a rematch" in status_line(bo.view)
    bo.say("rematch")
    assert (ann.events[-1], ann.view.flags, ann.view.record) == (LevelBegan(), set(), None)
    ann.say("surrender")
    assert ann.view.players["b"].wins == 2
    assert ann.view.record.setup.seed != first.setup.seed


def test_a_watcher_sees_the_field_and_no_flags_and_cannot_act(table):
    ann, _ = table.pair()
    ann.say("dig", square=[0, 0])
    ann.say("flag", square=[3, 0], on=True)
    watcher = table.enter("watch", room=ann.view.room)
    assert watcher.view.board().counts == ann.view.board().counts
    assert (watcher.view.board().tiles, watcher.view.seat, ann.view.watchers) == ({}, None, 1)
    watcher.say("dig", square=[8, 8])
    watcher.say("say", text="top left")
    assert watcher.events[1:] == [Rebuffed("Watchers can only watch.")] * 2
    ann.say("surrender")
    assert "seat" not in watcher.view.record.notes
    assert Tile.FLAG not in watcher.view.board().tiles.values()


def test_names_and_chat_stay_text(table):
    ann = table.enter("create", name="\x1b[2J\u202eA\nnn" + "n" * 99)
    bo = table.enter("join", room=ann.view.room)
    bo.say("say", text="<b>{winner}</b>\x07\r\n\ud800" + "é" * 300)
    assert ann.heard("company")[0]["players"][0]["name"] == "[2JA " + "n" * 15
    assert ann.heard("said")[0]["text"] == "<b>{winner}</b> " + "é" * 184


def test_pointing(table):
    ann, bo = table.pair()
    bo.say("point", square=[4, 5])
    assert (ann.events[-1], ann.view.pointers) == (PointedAt("b", (4, 5)), {"b": (4, 5)})


def test_a_slow_deal_holds_up_no_other_room_and_costs_no_turn(table):
    ann, bo = table.pair(SMALL_PARALLEL)
    table.held = held = []
    table.wait(TURN - 1)
    ann.say("dig", square=[0, 0])
    bo.say("dig", square=[8, 8])
    table.held = None
    table.wait(500)
    cy, di = table.pair()
    cy.say("dig", square=[0, 0])
    assert (len(di.view.board().counts), ann.view.board().counts) == (9, {})
    (deliver,) = held
    deliver(Deal(FIELD, False))
    assert [dug["seat"] for dug in ann.heard("dug")] == ["a", "b"]
    assert Missed not in kinds(ann)


def test_a_deal_that_fails_leaves_the_turn_to_try_again(table):
    ann, _ = table.pair()
    table.held = []
    ann.say("dig", square=[0, 0])
    table.held.pop()(None)
    assert "No field could be dealt" in status_line(ann.view)
    table.held = None
    ann.say("dig", square=[0, 0])
    assert ann.view.turn == "b"


def test_a_flood_ends_only_its_own_connection_and_a_steady_pace_never_does(table):
    ann, bo = table.pair()
    for _ in range(200):
        table.wait(50)
        bo.say("point", square=[1, 1])
    assert not bo.is_closed
    for _ in range(61):
        bo.say("point", square=[1, 1])
    assert (bo.view.status, ann.view.may_dig) == (ConnectionState.FLOODING, True)


def test_chat_has_a_slower_rate(table):
    ann, bo = table.pair()
    for _ in range(6):
        bo.say("say", text="go")
    assert (len(ann.view.chat), bo.events[-1]) == (5, Rebuffed("Chat more slowly.", "go"))


def test_one_players_flag_changes_cannot_fill_the_record():
    ann, bo = Table(flag_changes=3).pair()
    for on in (True, False, True, False):
        bo.say("flag", square=[1, 1], on=on)
    ann.say("flag", square=[1, 1], on=True)
    assert status_line(bo.view) == "A game allows 3 changes of flag."
    assert ann.view.flags == bo.view.flags == {(1, 1)}


def test_limits_on_connections_rooms_and_watchers():
    table = Table(connections=5, connections_an_address=2, rooms=1, watchers_a_room=1)
    code = table.pair()[0].view.room
    assert table.enter("pair").view.status is ConnectionState.FULL
    assert table.enter("watch", room=code).view.status is ConnectionState.CONNECTED
    assert table.enter("watch", room=code).view.status is ConnectionState.FULL
    crowd = [Client(table, "somewhere") for _ in range(3)]
    assert [client.is_closed for client in crowd] == [False, False, True]
    table.lobby.disconnect(crowd[0])
    assert [Client(table, "somewhere").is_closed, Client(table).is_closed] == [False, True]


def test_one_address_cannot_take_every_connection():
    table = Table(connections_an_address=2)
    crowd = [Client(table, address) for address in ("x", "x", "x", "y", None, None, None)]
    assert [client.is_closed for client in crowd] == [False, False, True, *[False] * 4]


def test_one_address_cannot_take_every_room_by_dropping_its_connections():
    table = Table(rooms_an_address=2)
    for want in ("create", "pair"):
        table.lobby.disconnect(table.enter(want, address="x"))
    assert [table.enter("create", address=each).is_closed for each in "xy"] == [True, False]
    table.wait(2 * MINUTE)
    assert not table.enter("create", address="x").is_closed


def test_a_connection_that_never_says_hello_is_closed(table):
    client = Client(table)
    table.wait(9999)
    assert not client.is_closed
    table.wait(1)
    assert client.is_closed


def test_an_idle_room_is_closed(table):
    ann = table.enter("create")
    table.wait(30 * MINUTE - 1)
    assert not ann.is_closed
    table.wait(1)
    assert (ann.view.status, table.lobby.rooms) == (ConnectionState.IDLE, {})


def test_a_deserted_game_runs_out_and_nothing_of_it_is_kept(table):
    for client in table.pair():
        table.lobby.disconnect(client)
    room = weakref.ref(*table.lobby.rooms.values())
    duel = weakref.ref(room()._referee._duel)
    table.wait(5 * TURN)
    table.wait(2 * MINUTE - 1)
    assert table.lobby.rooms
    gc.disable()
    try:
        table.wait(1)
        assert (room(), duel()) == (None, None)
    finally:
        gc.enable()


def test_a_move_that_crosses_the_end_hides_no_news(table):
    ann, bo = table.pair()
    bo.say("surrender")
    ann.say("dig", square=[0, 0])
    bo.say("rematch")
    assert room_news(ann.view).endswith("is ready for a rematch.")
