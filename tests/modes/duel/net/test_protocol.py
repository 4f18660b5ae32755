import contextlib
import json
import random
import re
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.modes.duel.net.table import FINE, Client, Table
from tests.modes.duel.test_rules import SMALL, SMALL_PARALLEL
from xtmines.core.errors import Problem
from xtmines.dealer import deal
from xtmines.modes.duel.net.addresses import new_code, parse_code
from xtmines.modes.duel.net.client.status import status_line
from xtmines.modes.duel.net.client.updates import read_update
from xtmines.modes.duel.net.client.view import DuelView
from xtmines.modes.duel.net.limits import MINUTE
from xtmines.modes.duel.net.protocol import ConnectionState, Reply, Request, TurnedAway
from xtmines.modes.duel.net.wire import encode, parse_reply, parse_request
from xtmines.modes.duel.rules import duel_setup

ROOT = Path(__file__).parents[4]
SAMPLE = (ROOT / "tests" / "samples" / "duel-protocol.txt").read_text().splitlines()
REQUESTS = [line[2:] for line in SAMPLE if line.startswith(">")]
REPLIES = [line[2:] for line in SAMPLE if line.startswith("<")]
JUNK = [None, True, -1, 0, 8, 10**30, 1.5, "", "a", "\x1b\ud800", [], [[]], [1], [99, 99], {}]


def mangled(value, dice):
    """The JSON value with one part, at any depth, replaced or left out."""
    if not (value and isinstance(value, dict | list)) or dice.random() < 0.1:
        return dice.choice(JUNK)
    copy = value.copy()
    key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
    copy[key] = mangled(value[key], dice)
    if dice.random() < 0.1:
        del copy[key]
    return copy


@pytest.mark.parametrize(
    ("lines", "parse", "kinds"), [(REQUESTS, parse_request, Request), (REPLIES, parse_reply, Reply)]
)
def test_the_sample_holds_every_message_and_the_manual_names_it(lines, parse, kinds):
    messages = [parse(line) for line in lines]
    for message, line in zip(messages, lines, strict=True):
        assert json.loads(encode(message)) == json.loads(line)
    assert {type(message) for message in messages} == set(get_args(kinds))
    manual = (ROOT / "docs/reference/duel-protocol.md").read_text()
    for message in messages:
        row = re.findall(rf"^\| `{type(message).__name__.lower()}` .*", manual, re.MULTILINE)
        assert any(all(f"`{key}`" in line for key in vars(message)) for line in row), message


@pytest.mark.parametrize(
    "data",
    [
        "",
        "[" * 4000,
        "[1]",
        b'{"type":"leave"}',
        '{"type":[]}',
        '{"type":"welcome"}',
        '{"type":"dig","square":[0,0]}',
        '{"type":"hello","want":"pair"}',
        '{"type":"hello","version":1,"want":"\\ud800"}',
        '{"type":"hello","version":1,"want":"pair","terms":{"width":9.5}}',
        '{"type":"hello","version":true,"want":"pair"}',
        '{"type":"hello","version":1,"want":"pair","terms":{"width":9000}}',
        '{"type":"hello","version":1,"want":"pair","terms":{"percent":NaN}}',
    ],
)
def test_a_malformed_message_closes_its_connection(data):
    table = Table()
    client = Client(table)
    table.lobby.receive(client, data)
    assert (client.is_closed, client.view.status) == (True, ConnectionState.UNREADABLE)
    assert not table.lobby.rooms


@pytest.mark.parametrize(("version", "older"), [(0, "Your game"), (2, "The server")])
def test_another_version_is_named_whatever_its_shape(version, older):
    client = Client(Table())
    client.say("hello", version=version, want=["something", "new"])
    assert client.view.status is ConnectionState.OTHER_VERSION
    assert f"{older} needs an update" in status_line(client.view)
    with pytest.raises(TurnedAway) as raised:
        read_update(json.dumps({"type": "welcome", "version": 2 - version}))
    assert str(raised.value) == status_line(client.view)


def test_room_codes():
    codes = {new_code() for _ in range(1000)}
    assert len(codes) == 1000
    assert len(set("".join(codes)) - {"-"}) == 32
    assert all(parse_code(code) == code for code in codes)
    assert parse_code(" o1abc ilxyz\n") == "01ABC-11XYZ"
    with pytest.raises(Problem, match="10 letters and digits"):
        parse_code("ABCDE")


@given(st.text(max_size=30))
def test_any_text_is_a_code_or_is_refused(text):
    with contextlib.suppress(Problem):
        assert re.fullmatch(r"\w{5}-\w{5}", parse_code(text))


def random_request(dice):
    moves = [line for line in REQUESTS if "square" in line]
    request = json.loads(dice.choice(REQUESTS[1:] if dice.random() < 0.4 else moves))
    if "square" in request:
        request["square"] = [dice.randrange(-1, 10), dice.randrange(9)]
    return mangled(request, dice) if dice.random() < 0.05 else request


def random_arrival(table, clients, dice):
    known = [client for client in clients if client.heard("welcome")]
    facts = {"room": "", "token": ""}
    if known:
        other = dice.choice(known[-6:])
        facts = {"room": other.view.room, "token": other.token}
    facts["features"] = dice.choice([[], ["ready"], ["odds"], ["ready", "odds"]])
    want = dice.choice(["create", "pair", "pair", "pair", "join", "watch", "return"])
    return table.enter(want, dice.choice([SMALL, SMALL_PARALLEL, FINE]), **facts)


@pytest.mark.parametrize("seed", range(8))
def test_fuzzing_harms_no_other_room_and_leaves_nothing_behind(seed):
    dice, table = random.Random(seed), Table()
    table.dealer = deal
    table.new_setup = lambda terms: duel_setup(terms, dice.getrandbits(128))
    bystander = table.enter("create")
    heard, everyone, clients = list(bystander.texts), [], []
    for _ in range(1200):
        clients = [client for client in clients if not client.is_closed]
        roll = dice.random()
        if roll < 0.08 or not clients:
            clients.append(random_arrival(table, everyone, dice))
            everyone.append(clients[-1])
        elif roll < 0.1:
            table.lobby.disconnect(clients.pop(dice.randrange(len(clients))))
        elif roll < 0.2:
            table.wait(dice.randrange(6000))
        else:
            table.lobby.receive(dice.choice(clients), json.dumps(random_request(dice)))
    assert bystander.texts == heard
    assert any(client.view.record for client in everyone)
    for client in everyone:
        is_unread = client.view.status is ConnectionState.UNREADABLE
        assert not is_unread or client.heard("closed")[0]["reason"] == "unreadable"
    for _ in range(2):
        table.wait(30 * MINUTE)
    assert not table.lobby.rooms
    assert all(client.is_closed for client in clients)


@pytest.mark.parametrize("seed", range(4))
def test_no_message_from_a_server_breaks_the_view(seed):
    dice, view = random.Random(seed), DuelView()
    for _ in range(1500):
        reply = json.loads(dice.choice(REPLIES))
        with contextlib.suppress(TurnedAway):
            view.apply(
                read_update(json.dumps(mangled(reply, dice) if dice.random() < 0.7 else reply))
            )
        board = view.board()
        assert all(map(board.grid.holds, [*board.counts, *board.tiles, *view.pointers.values()]))
        assert set(board.counts.values()) <= set(range(9))
        texts = [status_line(view), view.name("a"), view.room, *(line.text for line in view.chat)]
        assert "".join(texts).isprintable()
