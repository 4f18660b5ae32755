"""Pressing Tab in real shells, with the scripts that `xtmines install` writes."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.app.running import ROOT, run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="installs for Linux desktops")

STARTS = {
    "bash": (["--norc"], "source $XDG_DATA_HOME/bash-completion/completions/xtmines"),
    "zsh": (
        ["-f"],
        "fpath+=($XDG_DATA_HOME/zsh/site-functions); autoload compinit; compinit -uD",
    ),
}


def needs(shell):
    missing = pytest.mark.skipif(not shutil.which(shell), reason=f"needs {shell}")
    return pytest.param(shell, marks=missing)


@pytest.fixture(autouse=True)
def installed(home, tmp_path, monkeypatch):
    run("install")
    (tmp_path / "here/my folder").mkdir(parents=True)
    (tmp_path / "here/my game.xtm").touch()
    monkeypatch.chdir(tmp_path / "here")
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}:{os.environ['PATH']}")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("TERM", "dumb")


def words_after_tab(shell, typed):
    """Types the line and Tab in a terminal, and then has the shell print the line's words."""
    options, start = STARTS[shell]
    ours, theirs = os.openpty()
    terminal = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen(["setsid", "-wc", shell, *options, "-i"], **terminal) as process:
        keys = f"{start}\nxtmines {typed}\t\x01printf '%s\\n' >../words \nexit\n"
        os.write(ours, keys.encode())
        try:
            process.wait(60)
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
    return Path("../words").read_text().splitlines()


@pytest.mark.parametrize("shell", [*map(needs, STARTS)])
@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("da", "daily"),
        ("campaign --rank=ki", "--rank=king"),
        ("sweep --fa", "--fair"),
        ("scores sweep --fa", "--fa"),
        ("replay my\\ g", "my game.xtm"),
        ("scores --scores my", "my folder"),
        ("duel --name my", "my"),
    ],
)
def test_what_tab_completes(shell, typed, completed):
    assert words_after_tab(shell, typed)[-1].removesuffix("/") == completed


@pytest.mark.parametrize("shell", [needs("fish")])
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("da", ["daily"]),
        ("campaign --rank c", ["captain", "corporal"]),
        ("campaign --s", ["--scores", "--seed", "--stars"]),
        ("duel --bot h", ["hard"]),
        ("sweep ex", ["expert"]),
        ("scores sweep --fa", []),
        ("replay my", ["my folder/", "my game.xtm"]),
        ("scores --scores my", ["my folder/"]),
    ],
)
def test_what_fish_offers(shell, typed, offered):
    command = [shell, "-c", "complete -C $argv[1]", f"xtmines {typed}"]
    lines = subprocess.check_output(command, text=True).splitlines()
    assert sorted(line.partition("\t")[0] for line in lines) == offered
