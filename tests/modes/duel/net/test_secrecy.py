"""Nothing hidden is in any message before the end."""

import json
from dataclasses import replace

from tests.modes.duel.net.table import Table
from tests.modes.duel.test_rules import FIELD, TURN
from xtmines.core.layout import Layout
from xtmines.modes.duel.rules import duel_setup


def received(layout, seed, flags_of_bo):
    """All that Ann and a watcher are sent in a game that stays in the top rows."""
    table = Table(layout)
    usual = table.new_setup
    table.new_setup = lambda terms: replace(usual(terms), seed=seed)
    ann, bo = table.pair()
    watcher = table.enter("watch", room=ann.view.room)
    for square in flags_of_bo:
        bo.say("flag", square=square, on=True)
    ann.say("dig", square=[0, 0])
    bo.say("dig", square=[3, 1])
    for square in ([0, 5], [1, 5], [0, 7], [8, 8]):
        ann.say("flag", square=square, on=True)
        ann.say("chord", square=square)
        ann.say("point", square=square)
    table.wait(TURN)
    table.lobby.disconnect(ann)
    again = table.come_back(ann)
    late = table.enter("watch", room=ann.view.room)
    assert len(again.view.board().counts) == 10
    assert again.view.is_playing
    text = "\n".join(ann.texts + again.texts + watcher.texts + late.texts)
    assert bo.token not in text
    assert ann.token not in "".join(watcher.texts + bo.texts)
    return text.replace(ann.view.room, "ROOM").replace(ann.token, "TOKEN")


def test_what_a_client_receives_does_not_depend_on_what_is_hidden():
    """Other mines under the unopened squares, another seed, other flags: the same bytes."""
    elsewhere = Layout(FIELD.grid, FIELD.bombs - {(0, 5), (0, 7)} | {(8, 8), (6, 7)})
    one, other, *_ = (seed for seed in range(2**127, 2**127 + 12) if starts(seed) == "a")
    assert received(FIELD, one, []) == received(elsewhere, other, [[1, 1], [3, 0], [6, 6]])


def starts(seed):
    table = Table()
    table.new_setup = lambda terms: duel_setup(terms, seed)
    return table.pair()[0].view.turn


def test_the_seed_comes_only_with_the_end():
    table = Table()
    table.new_setup = duel_setup
    ann, bo = table.pair()
    for client in (ann, bo):
        client.say("dig", square=[0, 0])
    bo.say("surrender")
    seed = str(ann.view.record.setup.seed)
    assert [json.loads(text)["type"] for text in ann.texts if seed in text] == ["over"]
