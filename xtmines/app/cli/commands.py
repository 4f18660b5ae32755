"""The list of commands, and the parser that is made from it."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from typing import NoReturn

from xtmines import __version__
from xtmines.app.modes import MODES
from xtmines.core.errors import Problem
from xtmines.core.text import quoted

_OF_MODES = {command.name: command for mode in MODES for command in mode.commands}
#: Each with its line in `xtmines --help`.
COMMANDS = {
    **{name: command.summary for name, command in _OF_MODES.items()},
    "scores": "print the high-score table",
    "replay": "watch a recorded game",
    "deal": "print fields",
    "analyse": "print the odds of a mine on each hidden square",
    "backup": "write all your files into one zip",
    "restore": "merge such a zip into your files",
    "site": "write the game as a static web site",
    "install": "install the menu entry, man page and completions",
    "completion": "print the completion script for a shell",
}


def _declare(name: str, parser: ArgumentParser) -> None:
    """Has the command's module add its description, its arguments and `run`.

    `run` takes the parsed arguments, and returns an exit status or an `Opening`. No other
    command's module is imported, so that text commands start quickly.
    """
    match name:
        case "scores":
            from xtmines.app.cli.scores import declare
        case "replay":
            from xtmines.app.cli.replay import declare
        case "deal":
            from xtmines.app.cli.deal import declare
        case "analyse":
            from xtmines.app.cli.analyse import declare
        case "backup":
            from xtmines.app.cli.backup import declare_backup as declare
        case "restore":
            from xtmines.app.cli.backup import declare_restore as declare
        case "site":
            from xtmines.app.cli.site import declare
        case "install":
            from xtmines.app.cli.install import declare
        case "completion":
            from xtmines.app.cli.completion import declare
        case _:
            _OF_MODES[name].declare(parser)
            return
    declare(parser)


class _Parser(ArgumentParser):
    """Raises `Problem` where argparse would print its usage and exit."""

    def error(self, message: str) -> NoReturn:
        raise Problem(f"{message.removeprefix('argument ')} (see '{self.prog} --help')")


def parse_arguments(argv: Sequence[str]) -> Namespace:
    """The arguments, with `run` the function to call: None for no command. Raises `Problem`."""
    if argv and not argv[0].startswith("-"):
        return command_parser(argv[0]).parse_args(argv[1:])
    return _top_parser().parse_args(argv)


def command_parser(name: str) -> ArgumentParser:
    if name not in COMMANDS:
        from difflib import get_close_matches  # 2 ms that no other launch needs.

        close = get_close_matches(name.lower()[:40], COMMANDS, n=1)
        advice = f"did you mean '{close[0]}'?" if close else f"choose from {', '.join(COMMANDS)}"
        raise Problem(f"there is no command {quoted(name)}; {advice}")
    parser = _Parser(prog=f"xtmines {name}", allow_abbrev=False)
    _declare(name, parser)
    return parser


def _top_parser() -> ArgumentParser:
    listing = "".join(f"  {name:<12}{summary}\n" for name, summary in COMMANDS.items())
    parser = _Parser(
        prog="xtmines",
        usage="%(prog)s [-h] [--version] [COMMAND ...]",
        description="Cross a hidden minefield by logic alone, and rise from grunt to god.\n"
        "With no command, the title screen opens.",
        epilog=f"commands:\n{listing}\n'xtmines COMMAND --help' lists the options of a command.",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"xtmines {__version__}")
    parser.set_defaults(run=None)
    return parser


def completion_parser(typed: Sequence[str]) -> ArgumentParser:
    """Every command, with the arguments of the one that the typed words begin with."""
    parser = _top_parser()
    commands = parser.add_subparsers()
    for name, summary in COMMANDS.items():
        subparser = commands.add_parser(name, help=summary, allow_abbrev=False)
        if name in typed[:1]:
            _declare(name, subparser)
    return parser
