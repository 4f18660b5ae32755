import itertools
import json
import os
import subprocess
import sys

import pytest

from tests.app.running import complaint, run, spawn
from tests.store.playing import best_time, enter, entry, finished, out_of_reach
from tests.store.users import OWN_GROUP
from xtmines.app.cli.main import main
from xtmines.modes.campaign.files.daily import today
from xtmines.store.disk import folders
from xtmines.store.disk.documents import encode
from xtmines.store.disk.folders import score_folder
from xtmines.store.records import validation
from xtmines.store.records.replays import kept_games
from xtmines.store.scores.results import enter_bot, finish


@pytest.fixture
def folder():
    return score_folder(None)


@pytest.fixture
def scores(capsys):
    def run(*arguments, status=0):
        assert main(["scores", *map(str, arguments)]) == status
        return capsys.readouterr().out

    return run


def test_an_empty_table_says_how_to_share_and_creates_nothing(scores, home):
    assert "sudo xtmines scores --setup" in scores()
    assert json.loads(scores("--json")) == []
    assert not list(home.iterdir())


def test_json_lists_the_best_first(scores, folder):
    enter(folder, entry(5, name="low"))
    enter(folder, entry(9, name="high"))
    keys = ("place", "name", "score", "start_rank", "rank", "date")
    assert [tuple(row[key] for key in keys) for row in json.loads(scores("--json"))] == [
        (1, "high", 9, "grunt", "corporal", "2030-01-01"),
        (2, "low", 5, "grunt", "corporal", "2030-01-01"),
    ]


def test_only_a_table_that_may_hold_a_wild_field_says_which_are_fair(scores, folder):
    enter(folder, entry(5))
    enter(folder, entry(5, table="tour"))
    assert "fair 2030-01-01" in " ".join(scores().split())
    words = " ".join(scores("--tour").split())
    assert "2030-01-01" in words and "fair" not in words and "Field" not in words


@pytest.mark.parametrize("table", ["bots", "daily", "sweep"])
def test_each_table_has_its_switch(scores, folder, table):
    enter(folder, entry(5, name="campaign player"))
    enter(folder, entry(5, name="bots player", table="bots"))
    enter(folder, entry(5, name="daily player", table="daily", day=today()))
    enter(folder, best_time(1234, name="sweep player"))
    assert f"{table} player" in scores(f"--{table}")
    assert [row["name"] for row in json.loads(scores(f"--{table}", "--json"))] == [
        f"{table} player"
    ]


def test_columns_line_up_for_wide_characters_and_accents(scores, folder):
    for score, name in [(300, "地雷原"), (20, "q\u0301x"), (1, "abcdef")]:
        enter(folder, entry(score, name=name))
    assert [line.partition("  grunt")[0] for line in scores().splitlines()[3:6]] == [
        "1  地雷原    300",
        "2  q\u0301x         20",
        "3  abcdef      1",
    ]


def test_a_planted_name_cannot_act_on_the_terminal(scores, folder):
    folder.path.mkdir()
    planted = rb"a\u001b[2J\u009b\u202eb\nc\ud800"
    line = encode(entry(5, name="@", login="@", rank="@", ended="@")).replace(b"@", planted)
    (folder.path / "campaign.scores").write_bytes(line)
    output = scores("--verify", status=1)
    assert "a[2Jb c" in output and output.replace("\n", "").isprintable()


def test_the_c_locale(folder):
    enter(folder, entry(5, name="地雷é"))
    plain_c = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "xtmines", "scores"]
    output = subprocess.run(command, env=plain_c, capture_output=True, check=True).stdout
    assert b"1  ???  " in output


def test_verify_names_the_entry_that_fails(scores, folder):
    finish(finished(), "Honest", folder)
    assert "Checked 1 entry" in scores("--verify")
    enter(folder, entry(9999, name="Cheat"))
    output = scores("--verify", status=1)
    assert "Cheat" in output and "Honest" not in output
    assert [row["name"] for row in json.loads(scores("--verify", "--json", status=1))] == ["Cheat"]


def test_showing_a_table_is_a_chance_for_a_waiting_score(scores, folder):
    with out_of_reach(folder):
        assert enter_bot(finished(), "Patient", folder).is_waiting
    assert "\n1  Patient" in scores("--bots")


def test_setup_and_then_the_table_is_the_shared_one(scores, reachable):
    assert "usermod" in scores("--setup", "--group", OWN_GROUP, "--scores", reachable)
    assert "the shared table" in scores("--scores", reachable)


def test_a_file_in_place_of_the_folder_is_one_line(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["scores", "--scores", str(tmp_path / "file")]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "not a directory" in line


def test_verify_mentions_the_lines_that_it_cannot_read(folder):
    finish(finished(), "Honest", folder)
    [path] = folder.path.glob("*.entries")
    newer = path.read_bytes().replace(b'"version":2', b'"version":3')
    path.write_bytes(b"x" * 9000 + b"\n" + path.read_bytes() + b"\r\n" + newer + b'{"torn')
    (folder.path / "sweep.scores").write_bytes(b"?\n" * 12)
    status, out, err = run("scores", "--verify", "--json")
    assert (status, json.loads(out)) == (0, [])
    sweep, campaign = sorted(err.splitlines())
    assert campaign == f"xtmines: passed over 3 unreadable lines of {path}"
    assert "12 unreadable lines" in sweep


def test_verify_keeps_to_the_table_that_is_named(scores, folder):
    enter(folder, entry(9999, name="Cheat"))
    enter_bot(finished(), "Honest", folder)
    assert "Checked 1 entry" in scores("--verify", "--bots")
    assert "Checked 2 entries" in scores("--verify", status=1)


@pytest.mark.parametrize("line", ["--group games", "--setup --json", "--setup --verify"])
def test_an_option_that_would_do_nothing_is_refused(line, folder):
    assert "--setup" in complaint("scores", *line.split())
    assert not folder.path.exists()


def test_a_record_that_takes_too_long_is_given_up(scores, folder, monkeypatch):
    finish(finished(), "Slow", folder)
    [replay] = kept_games()
    monkeypatch.setattr(validation, "thread_time", itertools.count().__next__)
    assert "limit of 10 seconds" in scores("--verify", status=1)
    assert "limit of 10 seconds" in complaint("replay", replay.path)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("scoers", "there is no folder"), ("", "holds no score tables"), ("file", "is not a folder")],
)
def test_verifying_a_mistyped_folder_is_an_error(tmp_path, monkeypatch, name, cause):
    (tmp_path / "file").touch()
    assert cause in complaint("scores", "--verify", "--scores", tmp_path / name)
    monkeypatch.setenv("XTMINES_SCORES", str(tmp_path / name))
    assert cause in complaint("scores", "--verify", "--json")


def test_showing_a_mistyped_folder_says_so_and_makes_nothing(tmp_path):
    assert run("scores", "--json", "--scores", tmp_path / "scoers") == (0, "[]\n", "")
    status, out, _ = run("scores", "--scores", tmp_path / "scoers")
    assert (status, f"there is no folder {tmp_path / 'scoers'}. Check the name" in out) == (0, True)
    assert not any(tmp_path.iterdir())


def test_a_new_player_has_nothing_to_verify(monkeypatch, tmp_path):
    monkeypatch.delenv("XTMINES_SCORES")
    monkeypatch.setattr(folders, "MACHINE_FOLDER", tmp_path / "machine")
    status, out, _ = run("scores", "--verify")
    assert (status, out[:17]) == (0, "Checked 0 entries")


def test_verify_shows_progress_on_a_terminal_and_wipes_it():
    ours, theirs = os.openpty()
    words = ("scores", "--verify", "--bots", "--scores", "tests/released/shared")
    with spawn(*words, stderr=theirs) as process:
        assert b"none failed" in process.stdout.read()
    shown = os.read(ours, 1000)
    os.close(ours)
    os.close(theirs)
    assert shown.startswith(b"\rChecking entry 1\r")
    assert shown.endswith(b"\r" + b" " * len("Checking entry 1") + b"\r")


@pytest.mark.parametrize("is_fair", [False, True])
def test_a_table_that_shows_a_wild_field_says_what_that_means(scores, folder, is_fair):
    enter(folder, entry(5, fair=is_fair))
    assert ("you may have to guess" in scores()) != is_fair
