"""`xtmines duel` reads and checks its arguments with no window, and dials nothing."""

import pytest

from tests.app.running import complaint, run
from xtmines.app import launch
from xtmines.modes.duel.commands import duel
from xtmines.modes.duel.screens.plans import Plan, Way
from xtmines.modes.duel.terms import Terms

CODE = "7KQ2M-XW94C"
HERE = "127.0.0.1:9"


@pytest.fixture(autouse=True)
def openings(monkeypatch):
    opened = []
    monkeypatch.setattr(launch, "run", opened.append)
    return opened


@pytest.mark.parametrize(
    ("words", "plan"),
    [
        ("", Plan()),
        ("--size 9x9", Plan(terms=Terms(9, 9))),
        (f"--room {CODE}", Plan(room=CODE)),
        (f"--host --room {CODE}", Plan(Way.HOST, room=CODE)),
        ("--bot HARD", Plan(Way.BOT, level="hard")),
        ("--bot easy --parallel", Plan(Way.BOT, Terms(parallel=True), level="easy")),
        ("--host --port 0 --size 64X40 --density 25", Plan(Way.HOST, Terms(64, 40, 25), port=0)),
        ("--density 17.5 --seconds 5", Plan(terms=Terms(tenths=5, seconds=5))),
        ("--host --public duel.example.org", Plan(Way.HOST, public="duel.example.org")),
        (f"--join http://{HERE}/#{CODE}", Plan(Way.JOIN, address=f"http://{HERE}/", room=CODE)),
        (f"--join {HERE}", Plan(Way.PAIR, address=HERE)),
        (f"--join {HERE} --room 7kq2mxw94c", Plan(Way.JOIN, address=HERE, room=CODE)),
        (f"--join {HERE} --room {CODE} --watch", Plan(Way.WATCH, address=HERE, room=CODE)),
    ],
)
def test_arguments_become_a_plan(openings, monkeypatch, words, plan):
    monkeypatch.setattr(duel, "begin", lambda _, given: given)
    assert run("duel", *words.split()) == (0, "", "")
    assert [opening.show(None) for opening in openings] == [plan]


def test_a_nickname_stays_text(openings):
    run("duel", "--name", "\x1b[2JAnn\n<b>")
    assert openings[0].name == "[2JAnn <b>"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--bot", "expert"], "easy, medium, hard"),
        (["--bot", ""], "easy, medium, hard"),
        (["--join", ""], "an address is"),
        (["--join", "127.0.0.1:99999"], "an address is"),
        (["--join", HERE, "--room", ""], "a room code is"),
        (["--room", "abc"], "a room code is"),
        (["--host", "--size", "8x9"], "9"),
        (["--host", "--size", ""], "WIDTHxHEIGHT"),
        (["--density", "0"], "per cent"),
        (["--density", "26"], "25"),
        (["--density", "25.1"], "not 25.1"),
        (["--density", "17.55"], "such as 17 or 17.5"),
        (["--seconds", "4"], "from 5 to 120"),
        (["--public", HERE], "--public goes with --host"),
        (["--join", f"http://{HERE}/#abc"], "a room code is"),
        (["--join", f"http://{HERE}/#{CODE}", "--room", CODE], "leave out --room"),
        (["--bot", "easy", "--room", CODE], "has no room code"),
        (["--watch"], "--watch needs"),
        (["--watch", "--join", HERE], "--watch needs"),
        (["--watch", "--room", CODE], "--watch needs"),
        (["--watch", "--host"], "--watch needs"),
        (["--join", HERE, "--room", CODE, "--parallel"], "whoever opens a room"),
        (["--join", HERE, "--port", "0"], "--port goes with --host"),
        (["--port", "7"], "--port goes with --host"),
    ],
)
def test_a_wrong_argument_is_refused_before_the_window_opens(openings, words, cause):
    assert cause in complaint("duel", *words)
    assert not openings
