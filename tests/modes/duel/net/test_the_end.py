"""What clients are told of a game's end, and of the misses that lead to one."""

import pytest

from tests.modes.duel.net.table import FEATURES, Table
from tests.modes.duel.test_rules import FIELD, SMALL, SMALL_PARALLEL, TURN
from xtmines.core.board import Tile
from xtmines.core.position import Position
from xtmines.modes.duel.net.client.status import status_line
from xtmines.modes.duel.net.server import finished_game
from xtmines.solver.odds import WorkLimitExceeded, odds

WITH_ODDS = ["odds"]
#: After a dig at (0, 0) and then here, a flag on (4, 1) makes a chord dig (3, 0) and open zeros.
NUMBER, WRONG = (4, 0), (5, 0)


def fatal_chord(table):
    ann = table.enter("create", SMALL_PARALLEL, name="Ann", features=WITH_ODDS)
    bo = table.enter("join", name="Bo", room=ann.view.room)
    for square in ((0, 0), NUMBER):
        ann.say("dig", square=square)
    ann.say("flag", square=WRONG, on=True)
    bo.say("flag", square=(8, 8), on=True)
    before = dict(ann.view.counts)
    ann.say("chord", square=NUMBER)
    return ann, bo, before


def test_a_fatal_chord_leaves_the_field_flags_and_odds_of_the_decision():
    table = Table()
    ann, bo, before = fatal_chord(table)
    table.lobby.disconnect(ann)
    again = table.enter("return", room=ann.view.room, token=ann.token, features=WITH_ODDS)
    chances = odds(Position(FIELD.grid, before, 8, frozenset()))
    for client in (ann, again):
        board, (summary,) = client.view.board(), (each["summary"] for each in client.heard("over"))
        assert board.counts == client.view.counts == before
        assert (board.tiles[WRONG], summary["decision"]) == (Tile.WRONG_BOMB, list(NUMBER))
        assert [hand["flags"] for hand in summary["hands"]] == [[list(WRONG)], [[8, 8]]]
        assert summary["margin"].endswith("and Ann 0, with 1 wrong flag.")
        percents = {(x, y): percent for x, y, percent in client.heard("odds")[0]["percents"]}
        assert percents == pytest.approx({s: 100 * each for s, each in chances.items()}, abs=1)
        assert 0 < percents[3, 0] < 100
    assert not bo.heard("odds")


def test_odds_that_are_too_tangled_are_null(monkeypatch):
    def give_up(position):
        raise WorkLimitExceeded

    monkeypatch.setattr(finished_game, "odds", give_up)
    assert fatal_chord(Table())[0].heard("odds") == [{"type": "odds", "game": 1, "percents": None}]


def test_odds_that_come_after_the_next_game_has_begun_are_not_sent():
    jobs = []
    ann, bo, _ = fatal_chord(Table(in_background=lambda *job: jobs.append(job)))
    for client in (ann, bo):
        client.say("rematch")
    ((work, deliver),) = jobs
    deliver(work())
    assert (ann.view.game, ann.heard("odds")) == (2, [])


def test_both_hear_of_both_misses_and_of_the_last_chance():
    table = Table()
    ann, bo = table.pair(SMALL_PARALLEL)
    for is_last in (False, True):
        table.wait(TURN)
        for client in (ann, bo):
            assert [each["seat"] for each in client.heard("lapsed")[-2:]] == ["a", "b"]
            assert client.view.is_last_chance(client.view.seat) is is_last
    table.wait(TURN)
    assert ann.view.margin == "Both clocks ran out together, and the lot fell on you."


@pytest.mark.parametrize(
    ("first", "second", "known"),
    [
        ("Alex", "alex ", ["Alex", "alex 2"]),
        ("x" * 30, "x" * 25, ["x" * 20, "x" * 18 + " 2"]),
        ("Player B", "", ["Player B", "Player B 2"]),
        ("You", "You", ["You 2", "You 3"]),
    ],
)
def test_two_players_never_share_a_name(first, second, known):
    table = Table()
    host = table.enter("create", name=first)
    table.enter("join", name=second, room=host.view.room).say("surrender")
    assert [each["name"] for each in host.heard("company")[-1]["players"]] == known
    assert host.heard("over")[0]["summary"]["verdict"] == f"{known[1]} surrendered."


def test_the_result_outlasts_a_newcomers_arrival_and_a_reload():
    table = Table()
    ann, bo = table.meet()
    for client in (ann, bo):
        client.say("ready", terms=vars(SMALL))
    bo.say("leave")
    table.enter("join", name="Cy", room=ann.view.room, features=FEATURES)
    again = table.enter("return", room=ann.view.room, token=ann.token, features=FEATURES)
    assert ann.view.record
    assert status_line(again.view) == "Bo surrendered. You win. Cy has joined."
