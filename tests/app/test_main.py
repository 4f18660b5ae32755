"""Arguments, exit statuses, and surroundings that misbehave."""

import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.app.running import ROOT, XTMINES, complaint, run, spawn
from xtmines import __version__
from xtmines.app.cli import deal
from xtmines.app.cli.commands import COMMANDS, parse_arguments
from xtmines.app.cli.crash import LARGEST_LOG

unix_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals and devices")


def test_version():
    assert run("--version") == (0, f"xtmines {__version__}\n", "")


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_is_listed_and_has_help(name):
    assert f"  {name} " in run("--help").out
    status, out, _ = run(name, "--help")
    assert status == 0
    assert out.startswith(f"usage: xtmines {name} [-h]")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", {"run": None}),
        ("campaign --rank King --seed=0", {"rank": "King", "seed": 0, "field": None}),
        ("landmine -s 9 -m 4 a.save", {"size": 9, "mines": 4, "savefile": Path("a.save")}),
        ("landmine -s -3", {"size": -3, "mines": None, "savefile": None}),
        ("sweep --fair expert --game 3", {"board": "expert", "fair": True, "game": 3}),
        ("countdown --seconds 9", {"board": None, "seconds": 9}),
        ("duel --host --size 9x9", {"host": True, "bot": None, "size": "9x9", "port": None}),
        ("serve --port 0", {"bind": "127.0.0.1", "port": 0}),
        ("scores --setup", {"setup": True, "group": None, "scores": None}),
        ("replay a.xtm", {"file": Path("a.xtm")}),
    ],
)
def test_what_a_command_is_given(line, expected):
    given = vars(parse_arguments(line.split()))
    assert {name: given[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["analyze"], "did you mean 'analyse'?"),
        (["zzz"], "choose from campaign, daily"),
        ([""], "no command ''"),
        (["--frob"], "--frob"),
        (["daily", "\x1b[2J\nmore"], "unrecognized"),
        (["campaign", "--head"], "--head"),
        (["campaign", "--rank"], "expected one argument"),
        (["campaign", "--headless", "--rank", "god"], "choose from grunt"),
        (["campaign", "--headless", "--rank", ""], "choose from grunt"),
        (["campaign", "--seed", "-1"], "from 0 to"),
        (["campaign", "--seed", "9" * 5000], "from 0 to"),
        (["campaign", "--scores", ""], "must be a path"),
        (["landmine", "-s", "big"], "whole number, not 'big'"),
        (["duel", "--host", "--bot", "easy"], "not allowed with"),
        (["serve", "--port", "65536"], "from 0 to 65535"),
        (["replay"], "FILE"),
        (["completion", "csh"], "bash, zsh, fish"),
    ],
)
def test_a_wrong_argument_gets_one_line(words, why):
    assert why in complaint(*words)


@pytest.mark.parametrize(
    "line",
    [
        "--help",
        "--version",
        "scores",
        "scores --verify",
        "deal --rank grunt",
        "analyse missing",
        "campaign --headless",
        "serve --bind 127.0.0.1 --port {taken}",
    ],
)
def test_text_commands_import_no_window(line):
    with socket.create_server(("127.0.0.1", 0)) as other:
        words = line.format(taken=other.getsockname()[1]).split()
        command = [sys.executable, "-X", "importtime", *XTMINES[1:], *words]
        done = subprocess.run(command, cwd=ROOT, input="hint", capture_output=True, text=True)
    imports = done.stderr
    assert "xtmines.app.cli.commands" in imports
    assert "pyglet" not in imports
    assert "xtmines.ui.toolkit" not in imports
    assert "xtmines.platform" not in imports


def test_a_closed_pipe_is_quiet():
    with spawn("deal", "--rank", "grunt", "--count", 10_000) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@unix_only
def test_ctrl_c_is_quiet():
    with spawn("campaign", "--headless") as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)


@unix_only
@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("--help >/dev/full", 1, "xtmines: cannot write the output: no space left on device\n"),
        ("deal --rank grunt >&-", 0, ""),
        ("deal --rank god 2>&-", 2, ""),
        ("deal --rank god 2>/dev/full", 2, ""),
        ("campaign --headless <&- >/dev/null", 0, ""),
        ("analyse /dev/zero", 2, "xtmines: /dev/zero is larger than the limit of 256 KiB\n"),
    ],
)
def test_streams_that_are_closed_full_or_endless(line, status, said):
    command = ["sh", "-c", f'"$@" {line}', "sh", *XTMINES]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (status, "", said)


@unix_only
def test_the_c_locale(tmp_path):
    strict = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    path = tmp_path / "à position"
    path.write_text("1x1x0\né", encoding="utf-8")
    with spawn("analyse", path, env=os.environ | strict) as process:
        said = process.communicate()[1]
    assert (process.returncode, said.count(b"\n")) == (2, 1)
    assert rb"line 2 has '\xe9'" in said


@pytest.fixture
def crash(monkeypatch):
    """Run a command that fails unexpectedly, and return the log that it names."""

    def crash(text="two\nlines"):
        def fail(args):
            raise RuntimeError(text)

        monkeypatch.setattr(deal, "run", fail)
        status, _, said = run("deal")
        assert (status, said.count("\n")) == (1, 1)
        return Path(said.strip().partition("the details are in ")[2])

    return crash


def test_unexpected_errors_are_added_to_the_log(crash, home):
    assert crash("first") == crash() == home / "state/xtmines/errors.log"
    assert crash().read_text().count("Traceback") == 3


def test_the_log_stays_small_and_keeps_the_newest(crash):
    for number in range(5):
        log = crash("é" * (LARGEST_LOG // 3 * number) + f" error {number}")
        assert sum(path.stat().st_size for path in log.parent.iterdir()) <= LARGEST_LOG
        assert f"error {number}" in log.read_text()


def test_the_log_falls_back_to_the_temp_folder(crash, home, tmp_path, monkeypatch):
    (home / "state").write_text("a file where the folder should be")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    log = crash()
    assert log.parent == tmp_path
    assert "RuntimeError" in log.read_text()


@unix_only
def test_a_full_disk_sends_the_log_to_the_temp_folder(crash, home, tmp_path, monkeypatch):
    (home / "state/xtmines").mkdir(parents=True)
    (home / "state/xtmines/errors.log").symlink_to("/dev/full")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert crash().parent == tmp_path
