"""`xtmines replay --json`, binary replays, and a replay's board as a field."""

import json
import random
import sys
from functools import partial
from pathlib import Path

import ms_toollib
import pytest

from tests.app.running import complaint, run, spawn
from tests.formats.test_files import damaged
from tests.modes.duel.test_rules import duel, flag_all
from tests.modes.sweep.foreign.binaries import avf, evf, mvf, rmv
from tests.modes.sweep.foreign.films import BOARD, random_game, rawvf
from tests.modes.sweep.foreign.test_rawvf import WIN
from xtmines.core.errors import Problem
from xtmines.core.match import start
from xtmines.core.moves import Move
from xtmines.core.record import parse_record
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.sweep.foreign import binary
from xtmines.modes.sweep.foreign.export import format_rawvf
from xtmines.modes.sweep.foreign.rawvf import parse_rawvf
from xtmines.modes.sweep.foreign.reading import read_any_field, read_replay
from xtmines.modes.sweep.rules import Sweep, sweep_setup
from xtmines.store.records.saves import Save

TESTS = Path(__file__).parents[1]
RECORDS = sorted([*TESTS.glob("samples/*.xtm"), *TESTS.glob("released/home/data/xtmines/*/*.xtm")])
WRITERS = {
    "avf": avf,
    "mvf": mvf,
    "evf": partial(evf, version=3),
    "rmv1": partial(rmv, version=1),
    "rmv2": partial(rmv, version=2, size=24),
}


def foreign(script, header):
    return parse_rawvf(rawvf(script, header).encode())


FOREIGN = foreign(WIN, "Time: 3\nStatus: won")


@pytest.fixture
def file(tmp_path):
    def write(content, name="sent"):
        (tmp_path / name).write_bytes(
            content if isinstance(content, bytes) else str(content).encode()
        )
        return tmp_path / name

    return write


def summary(path):
    status, out, err = run("replay", path, "--json")
    assert (status, err) == (0, "")
    return json.loads(out)


def test_a_day_that_no_calendar_has_is_no_date(file):
    assert summary(file(rawvf(WIN, "Timestamp: 12.25.2018")))["date"] is None


def test_the_summary_of_a_foreign_game(file):
    header = "Program: Tester\nVersion: 2\nPlayer: \x1b[1mAnn\nTimestamp: 7.4.2018.19:45"
    assert summary(file(rawvf(f"dig 0 0, {WIN}", header))) == {
        "game": "sweep",
        "format": "rawvf",
        "program": "Tester 2",
        "player": "[1mAnn",
        "date": "2018-04-07",
        "result": "won",
        "width": 7,
        "height": 4,
        "mines": 2,
        "milliseconds": 4000,
        "clicks": 5,
        "bbbv": 4,
        "bbbv_solved": 4,
        "guesses": 0,
        "needless_guesses": 0,
    }


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.name)
def test_every_games_record_has_a_summary(path):
    facts, record = summary(path), parse_record(path.read_bytes())
    assert facts["game"] == record.setup.game
    if record.deals:
        layout = record.deals[-1].layout
        assert (facts["width"], facts["height"], facts["mines"]) == (
            *layout.grid,
            len(layout.bombs),
        )
    if facts["game"] in ("sweep", "countdown", "duel"):
        assert facts["clicks"] > 0
        assert bool(facts["bbbv"]) == bool(record.deals)


@pytest.mark.parametrize(("seat", "result"), [("a", "lost"), ("b", "won"), (None, "won")])
def test_a_duel_names_its_players_and_its_winner(file, seat, result):
    match = duel()
    notes = match.record.notes
    notes |= {"name-a": "Alex", "name-b": "Alex"} | ({"seat": seat} if seat else {})
    match.play(Move("dig", (0, 0), "a"))
    assert summary(file(match.record))["winner"] is None
    flag_all(match, "b")
    facts = summary(file(match.record))
    assert (facts["players"], facts["winner"]) == (["Alex", "Alex 2"], "Alex 2")
    assert facts["result"] == result


def test_a_mission_has_a_summary_but_gives_no_field_away(file):
    path = file(start(Campaign, daily.setup_of(daily.today(), "mission")).record)
    assert (summary(path)["of_the_day"], summary(path)["edition"]) == ("mission", "tour")
    assert "would give away the field of a mission" in complaint("sweep", "--field", path)


def test_the_summary_needs_no_display_and_no_pyglet(file, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    out, imports = spawn("replay", file(rawvf(WIN)), "--json").communicate()
    assert json.loads(out)["result"] == "won"
    assert b"foreign.rawvf" in imports
    assert b"pyglet" not in imports
    assert b"ms_toollib" not in imports


def test_a_doubt_goes_to_standard_error(file):
    status, out, err = run("replay", file(rawvf("dig 0 0, =won")), "--json")
    assert (status, json.loads(out)["result"]) == (0, "unfinished")
    assert "sent: it says that the game was won" in err


@pytest.mark.parametrize("version", range(5))
def test_a_round_trip_through_evf_keeps_the_board_3bv_and_time(file, version):
    match = random_game(version, marks=False, slips=0)
    ours = summary(file(match.record))
    data = evf(parse_rawvf(format_rawvf(match.record).encode()), version, 5 + 12 * version)
    theirs = summary(file(data))
    kept = ("width", "height", "mines", "bbbv", "milliseconds", "clicks", "result", "guesses")
    assert {key: theirs[key] for key in kept} == {key: ours[key] for key in kept}
    assert (theirs["format"], theirs["program"], theirs["player"]) == ("evf", "Tester 2", "Ann")
    video = ms_toollib.EvfVideo("", data)
    video.parse()
    video.analyse()
    video.current_time = 1e9
    assert (video.bbbv_solved, video.cl) == (ours["bbbv"], ours["clicks"])


def test_an_mvf_file(file):
    script = "dig 0 0, mark 4 0, mc+mr 3 0, chord 4 1, dig 4 2, dig 4 2, dig 6 3"
    path = file(mvf(foreign(script, "Time: 6\nStatus: won")))
    assert summary(path) == {
        "game": "sweep",
        "format": "mvf",
        "program": "Minesweeper Clone",
        "player": "Ann",
        "date": "2008-03-09",
        "result": "won",
        "width": 7,
        "height": 4,
        "mines": 2,
        "milliseconds": 6000,
        "clicks": 7,
        "bbbv": 4,
        "bbbv_solved": 4,
        "guesses": 0,
        "needless_guesses": 0,
    }
    assert str(read_any_field(path)) + "\n" == BOARD.replace("0", ".")


@pytest.mark.parametrize("name", WRITERS)
def test_a_won_game_in_each_format(file, name):
    facts = summary(file(WRITERS[name](FOREIGN)))
    dates = {"avf": "2018-04-17", "mvf": "2008-03-09", "evf": None}
    assert (facts["result"], facts["milliseconds"], facts["clicks"]) == ("won", 3000, 4)
    assert (facts["player"], facts["date"]) == ("Ann", dates.get(name, "2023-11-14"))


@pytest.mark.parametrize("name", WRITERS)
def test_a_lost_game_with_question_marks_and_an_early_flag(file, name):
    script = "mark 4 0, dig 0 0, chord 3 0, mark 4 3, mark 4 3, mark 4 3, dig 4 3"
    facts = summary(file(WRITERS[name](foreign(script, "Time: 5\nStatus: lost\nMarks: On"))))
    assert (facts["format"], facts["result"]) == (name[:3], "blown up")
    assert (facts["milliseconds"], facts["clicks"], facts["bbbv_solved"]) == (5000, 7, 2)


@pytest.mark.parametrize(
    ("name", "player", "encoding"),
    [
        ("avf", "Jürgen Müller", "cp1252"),
        ("avf", "Иван", "cp1251"),
        ("avf", "王嘉宁", "gbk"),
        ("mvf", "Conceição", "cp1252"),
        ("mvf", "李璐", "gbk"),
        ("evf", "Änn", "utf-8"),
        ("evf", "Änn", "cp1252"),
        ("rmv1", "Дмитрий", "cp1251"),
    ],
)
def test_a_name_is_read_in_its_code_page(file, name, player, encoding):
    assert summary(file(WRITERS[name](FOREIGN, name=player.encode(encoding))))["player"] == player


def test_what_the_library_is_known_not_to_read_is_named(file):
    shifted = avf(foreign("dig 0 0, sc+lr 3 0", "Time: 1"))
    assert "Shift-click" in complaint("replay", file(shifted))
    assert "0.97" in complaint("replay", file(mvf(FOREIGN).replace(b" 5", b" 7", 1)))


@pytest.mark.parametrize("name", ["avf", "evf", "rmv", "mvf"])
def test_without_the_library_the_format_is_named(file, tmp_path, monkeypatch, name):
    (tmp_path / "ms_toollib.py").write_text("raise ModuleNotFoundError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    line = complaint("replay", file(b"\0" * 50, f"game.{name}"))
    assert name.upper() in line
    assert "pip install ms_toollib" in line


@pytest.mark.parametrize(
    ("library", "why"),
    [
        ("raise ImportError('DLL load failed')", "installed but does not load"),
        ("import os; os.abort()", "cannot read it as EVF"),
        ("import time; time.sleep(60)", "within the limit of 1 seconds"),
        pytest.param(
            f"import time; bytes({2 * binary.MEMORY}); time.sleep(60)",
            "cannot read it as EVF",
            marks=pytest.mark.skipif(sys.platform == "darwin", reason="macOS limits no memory"),
        ),
    ],
    ids=["unloadable", "abort", "time", "memory"],
)
def test_a_library_that_runs_wild_costs_one_line(file, tmp_path, monkeypatch, library, why):
    (tmp_path / "ms_toollib.py").write_text(library)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    if "seconds" in why:
        monkeypatch.setattr(binary, "SECONDS", 1)
    assert why in complaint("replay", file(b"\0" * 50, "game.evf"))


def test_the_real_library_aborts_and_leaves_nothing_behind(file, tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    mine_off_the_field = avf(FOREIGN)[:10] + b"\x63" * 40
    assert "cannot read it as AVF" in complaint("replay", file(mine_off_the_field, "game.avf"))
    assert list(Path().iterdir()) == []


def test_a_damaged_binary_replay_plays_or_gets_one_harmless_line(file):
    rng, refused = random.Random(6), 0
    samples = {"evf": evf(FOREIGN, 4), "avf": avf(FOREIGN), "mvf": mvf(FOREIGN)}
    for name, sample in [*samples.items(), ("rmv", rmv(FOREIGN, 1))] * 5:
        try:
            assert read_replay(file(damaged(sample, rng), f"game.{name}")).moves
        except Problem as problem:
            assert str(problem).isprintable()
            refused += 1
    assert 0 < refused < 20


def test_a_field_comes_from_any_replay(file):
    assert str(read_any_field(file(rawvf("")))) + "\n" == BOARD.replace("0", ".")
    match = random_game(1)
    assert read_any_field(file(f"Hi,\n{match.record}Bye\n")) == match.game.field.layout


def test_a_field_that_can_still_score_is_not_given_away(file):
    match = start(Sweep, sweep_setup("expert"))
    match.play(Move("dig", (5, 5)))
    assert "can still score" in complaint("sweep", "--field", file(match.record))
    save = Save("sweep", match.record)
    save.keep(match.record)
    forged = file(f"{match.record}0 resign;\n")
    assert "fields of a saved game" in complaint("sweep", "--field", forged)
    assert (summary(forged)["bbbv"], summary(forged)["guesses"]) == (None, None)
    save.discard()
    assert read_any_field(forged) == match.game.field.layout
