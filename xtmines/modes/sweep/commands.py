"""`xtmines sweep`."""

import argparse

from xtmines.core.errors import Problem
from xtmines.modes.sweep.rules import PRESETS, parse_board
from xtmines.modes.sweep.screens.choices import Choices
from xtmines.modes.sweep.screens.launch import begin
from xtmines.terminal.arguments import (
    read_integer,
    read_path,
    suggest,
)
from xtmines.ui.services import Opening


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Dig out every square that has no mine."
    suggest(
        PRESETS,
        parser.add_argument(
            "board",
            metavar="BOARD",
            nargs="?",
            help="either beginner, intermediate or expert, "
            "or width, height and mines as in 40x20x150",
        ),
    )
    parser.add_argument("--fair", action="store_true", help="no guess is needed (up to 25%% mines)")
    field = parser.add_mutually_exclusive_group()
    field.add_argument(
        "--game",
        metavar="N",
        type=read_integer,
        help="play this tournament game, the same for everyone",
    )
    field.add_argument(
        "--field",
        metavar="FILE",
        type=read_path,
        help="play this field file or MBF file, or the board of any replay",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> Opening:
    choices = None
    is_dealt = args.board is not None or args.fair or args.game is not None
    if args.field and is_dealt:
        raise Problem("--field fixes the field, so it cannot go with a board or --fair")
    if args.field:
        choices = Choices.from_file(args.field)
    elif is_dealt:
        size = Choices.size if args.board is None else parse_board(args.board)
        choices = Choices(size, args.fair, args.game).checked()
    return Opening(lambda services: begin(services, choices))
