"""The man page, the desktop entry, the completions, and the command that installs them."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.running import ROOT, complaint, run
from xtmines import __version__
from xtmines.cli.commands import COMMANDS, SHELLS
from xtmines.cli.install import exec_value
from xtmines.resources import DATA

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="installs for Linux desktops")
each_command = pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.name)


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}")


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def words_of(value):
    """Read an Exec value as the Desktop Entry Specification says."""
    text = re.sub(r"\\(.)", lambda found: {"n": "\n", "\\": "\\"}[found[1]], value)
    words = re.findall(r'"((?:\\.|[^"\\])*)"|(\S+)', text)
    return [(re.sub(r"\\(.)", r"\1", inside) or bare).replace("%%", "%") for inside, bare in words]


@each_command
def test_the_man_page_has_exactly_the_arguments_of_each_command(command):
    page = (DATA / "desktop/xtmines.6").read_text().replace("\\-", "-")
    sections = re.findall(r"^\.SS (\w+)\n(.*?)(?=^\.S[SH])", page, re.MULTILINE | re.DOTALL)
    assert [name for name, _ in sections] == [other.name for other in COMMANDS]
    heads = re.findall(r"^\.TP\n\.\w+ (.*)", dict(sections)[command.name], re.MULTILINE)
    assert [re.findall(r"[\w,-]*\w", head) for head in heads] == [
        [*(a.spellings if a.is_option else ()), *a.value.split()] for a in command.arguments
    ]


@each_command
def test_the_manual_names_every_option(command):
    lines = (ROOT / "docs/commands.md").read_text(encoding="utf-8").splitlines()
    rows = " ".join(line for line in lines if line.startswith(f"| `{command.name}"))
    assert rows
    assert [a.name for a in command.arguments if a.is_option and a.name not in rows] == []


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
    assert {action.removeprefix(f"{first} ") for action in actions} <= {c.name for c in COMMANDS}


@needs("desktop-file-validate")
def test_the_menu_entry_is_valid(entry):
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""


def test_any_path_survives_the_exec_line():
    command = ['/a b/"c"/$d/`e`/f\\g/100%/h\ni', "-m", "xtmines"]
    assert words_of(exec_value(command)) == command


@pytest.mark.parametrize("shell", [pytest.param(shell, marks=needs(shell)) for shell in SHELLS])
def test_each_shell_can_read_its_script(shell):
    script = run("completion", shell).out
    assert all(a.name.lstrip("-") in script for c in COMMANDS for a in c.arguments if a.is_option)
    subprocess.run([shell, "-n"], input=script, text=True, check=True)


ASKING = {
    "bash": 'COMP_WORDS=($0); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _xtmines xtmines "${COMP_WORDS'
    '[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD-1]}"; echo "${COMPREPLY[@]}"',
    "fish": "function xtmines; end; complete -C $argv[1] | string split -f1 \\t",
}


@pytest.mark.parametrize("shell", [pytest.param(shell, marks=needs(shell)) for shell in ASKING])
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("da", "daily"),
        ("campaign --rank c", "captain corporal"),
        ("campaign --s", "--scores --seed"),
        ("duel --bot h", "hard"),
        ("sweep ex", "expert"),
        ("sweep --fa", "--fair"),
    ],
)
def test_what_a_shell_offers(shell, typed, offered):
    command = [shell, "-c", run("completion", shell).out + ASKING[shell], f"xtmines {typed}"]
    assert sorted(subprocess.check_output(command, text=True).split()) == offered.split()
