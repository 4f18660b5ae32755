"""Clients that follow the protocol's page as it was released, from its frozen conversations."""

import json
from pathlib import Path

import pytest

from tests.modes.duel.net.table import FEATURES, FINE, Client, Table
from tests.modes.duel.test_rules import SMALL, TURN

SAMPLES = Path(__file__).parents[3] / "samples"
#: Drawn afresh each time, or no longer sent.
UNCOMPARED = {"room", "token", "qr", "record", "features", "fixed"}


def conversation(name):
    return [(line[0], json.loads(line[2:])) for line in (SAMPLES / name).read_text().splitlines()]


def as_known(value, known):
    """Without the keys that the released message lacks, which a reader ignores."""
    if isinstance(known, dict):
        return {key: as_known(value[key], known[key]) for key in known.keys() - UNCOMPARED}
    if isinstance(known, list):
        return [as_known(*both) for both in zip(value, known, strict=True)]
    return value


@pytest.mark.parametrize("name", ["duel-protocol-1.txt", "duel-protocol-1-features.txt"])
def test_a_released_conversation_goes_as_it_did(name):
    table, messages = Table(), conversation(name)
    left, features = Client(table), messages[0][1].get("features", [])
    for way, message in messages:
        if way == ">":
            table.lobby.receive(left, json.dumps(message))
        if message["type"] == "welcome":
            right = table.enter("join", name="Right", room=left.view.room, features=features)
        elif message["type"] == "ready":
            right.say("ready", terms=message["terms"])
        elif message["type"] == "lapsed":
            table.wait(TURN)
    said = [message for way, message in messages if way == "<" and message["type"] != "closed"]
    if features:
        del said[4]  # `company` with both ready, which no client needs before the game's own.
    heard = list(map(json.loads, left.texts))
    assert as_known(heard, said) == as_known(said, said)


def test_one_that_lists_no_ready_is_ready_at_once_whatever_the_terms():
    table = Table()
    ann = table.enter("create", features=FEATURES)
    plain = table.enter("join", room=ann.view.room)
    assert not ann.view.game
    ann.say("ready", terms=vars(FINE))
    assert plain.heard("field")[0]["terms"] == vars(FINE)


@pytest.mark.parametrize("want", ["join", "watch", "pair"])
def test_terms_are_whole_for_one_that_lists_nothing(want):
    table = Table()
    ann = table.enter("pair", FINE)
    other = table.enter(want, SMALL, room=ann.view.room)
    assert other.heard("welcome")[0]["terms"] == other.heard("company")[0]["terms"] == vars(FINE)
    assert table.enter("create").heard("welcome")[0]["terms"] == vars(SMALL)
