"""`xtmines landmine`."""

import argparse

from xtmines.core.match import start
from xtmines.modes.landmine.files.logbook import Logbook
from xtmines.modes.landmine.rules import Landmine, landmine_setup
from xtmines.modes.landmine.screens.launch import begin_with
from xtmines.terminal.arguments import (
    read_integer,
    read_path,
)
from xtmines.ui.services import Opening


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Walk across a small field on two legs."
    parser.add_argument(
        "-s",
        "--size",
        metavar="N",
        type=read_integer,
        help="squares a side, from 3 to 30 (default 15)",
    )
    parser.add_argument(
        "-m",
        "--mines",
        metavar="N",
        type=read_integer,
        help="mines, from 1 up to half the squares (default 15%%)",
    )
    parser.add_argument(
        "--wild", action="store_true", help="promise a route only: the field may force a guess"
    )
    parser.add_argument(
        "savefile",
        metavar="SAVEFILE",
        nargs="?",
        type=read_path,
        help="the game to resume, and where Save game writes",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> Opening:
    logbook = Logbook(args.savefile)
    if args.savefile:
        match, notice = logbook.file.open_game(args.size, args.mines, wild=args.wild)
    else:
        match, notice = start(Landmine, landmine_setup(args.size, args.mines, wild=args.wild)), ""
    is_asked = args.size is not None or args.mines is not None
    return Opening(lambda services: begin_with(services, logbook, match, notice, is_asked))
