"""`xtmines install`: the menu entry, icons, man page and completions, for this user alone."""

import argparse
import os
import re
import sys
from contextlib import suppress

from xtmines.app.cli.completion import script
from xtmines.core.errors import Problem
from xtmines.core.resources import DATA
from xtmines.core.text import counted
from xtmines.store.disk.files import remove, write_atomically
from xtmines.store.disk.folders import data_folder

_DESKTOP = DATA / "desktop"
_ICON_THEME = "icons/hicolor"
_ZSH_FUNCTIONS = "zsh/site-functions"
_COMPLETIONS = {
    "bash": "bash-completion/completions/xtmines",
    "zsh": f"{_ZSH_FUNCTIONS}/_xtmines",
    "fish": "fish/vendor_completions.d/xtmines.fish",
}


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Install the menu entry, icons, man page and shell completions for this user."
    )
    parser.add_argument("--remove", action="store_true", help="take them away again")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if sys.platform in ("win32", "darwin"):
        raise Problem("install is for the desktops of Linux and BSD; the game runs without it")
    share = data_folder().parent
    files = {share / name: content for name, content in _contents().items()}
    if args.remove:
        present = [path for path in files if os.path.lexists(path)]
        for path in present:
            remove(path)
        print(f"Removed {counted(len(present), 'file')} from {share}. Your games and scores stay.")
    else:
        for path, content in files.items():
            write_atomically(path, content, durable=False)
            print(path)
        print(f"For zsh, put {share / _ZSH_FUNCTIONS} in your fpath.")
    # Desktops look for new icons when this folder's time changes.
    with suppress(OSError):
        os.utime(share / _ICON_THEME)
    return 0


def _contents() -> dict[str, bytes]:
    """Each file, by its place under the user's data folder."""
    entry = (_DESKTOP / "xtmines.desktop").read_text(encoding="utf-8")
    entry = entry.replace("\nExec=xtmines", f"\nExec={exec_value(_launcher())}")
    return {
        "applications/xtmines.desktop": entry.encode(errors="surrogateescape"),
        "man/man6/xtmines.6": (_DESKTOP / "xtmines.6").read_bytes(),
        **{
            f"{_ICON_THEME}/{icon.stem}x{icon.stem}/apps/xtmines.png": icon.read_bytes()
            for icon in sorted((_DESKTOP / "icons").glob("*.png"))
        },
        **{name: script(shell).encode() for shell, name in _COMPLETIONS.items()},
    }


def _launcher() -> list[str]:
    """A menu has neither our PATH nor our virtual environment, so name this very Python."""
    # With -P, a folder called xtmines in the player's home cannot stand in for the package.
    command = [sys.executable, "-P", "-m", "xtmines"]
    is_checkout = (DATA.parent / "pyproject.toml").exists()
    return ["env", f"PYTHONPATH={DATA.parent}", *command] if is_checkout else command


def exec_value(command: list[str]) -> str:
    """A command as a desktop entry spells it: quoted as for a shell, then escaped once more."""

    def spelled(word: str) -> str:
        if re.fullmatch(r"[\w./=-]+", word):
            return word
        return '"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"'

    escapes = {"\\": "\\\\", "%": "%%", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
    return " ".join(map(spelled, command)).translate(str.maketrans(escapes))
