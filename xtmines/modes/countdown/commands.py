"""`xtmines countdown`."""

import argparse

from xtmines.modes.countdown.rules import countdown_setup
from xtmines.modes.countdown.screens.screen import begin
from xtmines.terminal.arguments import (
    read_integer,
)
from xtmines.ui.services import Opening


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Dig out a field before it blows up."
    parser.add_argument(
        "board",
        metavar="WxHxM",
        nargs="?",
        help="width (2 to 30), height (2 to 16) and mines (up to half the squares)",
    )
    parser.add_argument(
        "--seconds", metavar="N", type=read_integer, help="the time allowed, from 1 to 9999"
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> Opening:
    asked = {"board": args.board, "seconds": args.seconds}
    given = {name: value for name, value in asked.items() if value is not None}
    setup = countdown_setup(**given) if given else None
    return Opening(lambda services: begin(services, setup))
