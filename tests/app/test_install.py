"""The desktop entry, and the command that installs it."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.app.running import complaint, run
from xtmines import __version__
from xtmines.app.cli.commands import COMMANDS
from xtmines.app.cli.install import exec_value

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="installs for Linux desktops")


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}")


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def words_of(value):
    """Read an Exec value as the Desktop Entry Specification says."""
    text = re.sub(r"\\(.)", lambda found: {"n": "\n", "\\": "\\"}[found[1]], value)
    words = re.findall(r'"((?:\\.|[^"\\])*)"|(\S+)', text)
    return [(re.sub(r"\\(.)", r"\1", inside) or bare).replace("%%", "%") for inside, bare in words]


def test_installing_twice_and_removing(home):
    (home / "data/applications").mkdir(parents=True)
    (home / "data/applications/other.desktop").write_text("")
    assert run("install").status == run("install").status == 0
    assert files_in(home / "data") >= {
        "applications/xtmines.desktop",
        "man/man6/xtmines.6",
        "icons/hicolor/48x48/apps/xtmines.png",
        "bash-completion/completions/xtmines",
        "zsh/site-functions/_xtmines",
        "fish/vendor_completions.d/xtmines.fish",
    }
    assert run("install", "--remove").status == run("install", "--remove").status == 0
    assert files_in(home) == {"data/applications/other.desktop"}


def test_a_folder_that_cannot_be_written_is_named(home):
    (home / "data").write_text("a file where the folder should be")
    assert f"cannot write {home}/data" in complaint("install")


@pytest.fixture
def entry(home, tmp_path, monkeypatch):
    """The desktop entry, installed by a Python with an awkward path."""
    awkward = tmp_path / "my 100% $é venv"
    awkward.symlink_to(Path(sys.executable).parents[1])
    monkeypatch.setattr("sys.executable", str(awkward / "bin" / Path(sys.executable).name))
    run("install")
    return home / "data/applications/xtmines.desktop"


def test_the_menu_entry_starts_the_game_from_anywhere(entry, tmp_path):
    first, *actions = re.findall("^Exec=(.*)", entry.read_text("utf-8"), re.MULTILINE)
    (tmp_path / "xtmines.py").write_text("raise SystemExit('a namesake in the way')")
    command = [*words_of(first), "--version"]
    said = subprocess.check_output(command, cwd=tmp_path, env={"PATH": "/usr/bin:/bin"}, text=True)
    assert said == f"xtmines {__version__}\n"
    assert {action.removeprefix(f"{first} ") for action in actions} <= set(COMMANDS)


@needs("desktop-file-validate")
def test_the_menu_entry_is_valid(entry):
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""


def test_any_path_survives_the_exec_line():
    command = ['/a b/"c"/$d/`e`/f\\g/100%/h\ni', "-m", "xtmines"]
    assert words_of(exec_value(command)) == command
