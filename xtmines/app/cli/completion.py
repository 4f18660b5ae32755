"""`xtmines completion`: the shells' scripts, and the answer to the Tab that they pass on."""

from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from typing import Any, cast

from argcomplete import autocomplete, shellcode
from argcomplete.completers import DirectoriesCompleter, FilesCompleter

from xtmines.core.text import quoted
from xtmines.terminal.arguments import read_path, suggest

SHELLS = ("bash", "zsh", "fish")


def declare(parser: ArgumentParser) -> None:
    parser.description = "Print the completion script for a shell."
    suggest(
        SHELLS,
        parser.add_argument(
            "shell", metavar="SHELL", type=_read_shell, help="one of bash, zsh or fish"
        ),
    )
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    print(script(args.shell), end="")
    return 0


def script(shell: str) -> str:
    return str(shellcode(["xtmines"], use_defaults=False, shell=shell))


def answer_shell(parser: ArgumentParser) -> None:
    """Gives a shell's script the words to offer, and ends the process."""
    autocomplete(parser, always_complete_options="long", default_completer=cast(Any, _paths))


def _paths(action: Action, **request: Any) -> list[str]:
    if action.type is not read_path:
        return []
    completer = DirectoriesCompleter() if action.metavar == "DIR" else FilesCompleter()
    return list(completer(**request))


def _read_shell(word: str) -> str:
    if word.lower() not in SHELLS:
        raise ArgumentTypeError(f"must be one of {', '.join(SHELLS)}, not {quoted(word)}")
    return word.lower()
