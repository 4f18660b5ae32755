"""Windows and macOS, simulated: another `sys.platform`, and none of Unix's own modules."""

import json
import subprocess
import sys

import pytest

from tests.app.running import ROOT
from tests.store.playing import finished
from xtmines.store.disk.folders import score_folder
from xtmines.store.scores.results import finish


@pytest.fixture(params=["win32", "darwin"])
def elsewhere(request):
    def start(*words):
        command = [sys.executable, "-m", "tests.app.elsewhere", request.param, *map(str, words)]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(command, cwd=ROOT, text=True, **pipes)

    return start


def output(process, typed=""):
    out, err = process.communicate(typed)
    assert (process.returncode, err) == (0, "")
    return out


def test_every_module_imports(elsewhere):
    assert {"xtmines.platform.desktop.window", "xtmines.store.scores.sharing"} < set(
        output(elsewhere()).split()
    )


def test_the_text_commands_run(elsewhere, tmp_path):
    (tmp_path / "position").write_text("2x1x1\n1H\n")
    finish(finished(), "Name", score_folder())
    assert "commands:" in output(elsewhere("--help"))
    assert output(elsewhere("deal", "--rank", "grunt")).count("*") == 60
    assert "mine" in output(elsewhere("analyse", tmp_path / "position"))
    assert "Checked 1 entry" in output(elsewhere("scores", "--verify"))


def test_a_bot_enters_its_score(elsewhere, tmp_path):
    moves = "".join(f"{timed.move}\n" for timed in finished().record.moves)
    answers = output(elsewhere("campaign", "--headless", "--scores", tmp_path), moves)
    assert json.loads(answers.splitlines()[-1])["place"] == 1
    assert "grunt" in output(elsewhere("scores", "--bots", "--scores", tmp_path))


def test_the_server_starts(elsewhere):
    with elsewhere("serve", "--port", 0) as server:
        first_line = server.stdout.readline()
        server.kill()
    assert first_line.startswith("Serving duels on ws://127.0.0.1:")


def test_no_sudo_is_advised_where_nothing_can_be_shared(elsewhere):
    assert "sudo" not in output(elsewhere("scores"))


@pytest.mark.parametrize("line", ["install", "scores --setup"])
def test_what_needs_unix_says_so(elsewhere, line):
    process = elsewhere(*line.split())
    assert (process.communicate()[1].count("\n"), process.returncode) == (1, 2)
