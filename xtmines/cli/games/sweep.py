"""The descriptor of Sweep."""

from __future__ import annotations

from argparse import Namespace
from typing import TYPE_CHECKING, Any

from xtmines.arguments import (
    FAIR,
    Argument,
    read_integer,
    read_path,
)
from xtmines.cli.games.rounds import give_up_round
from xtmines.errors import Problem
from xtmines.ui.services import Command, GameDescriptor, Opening, Services, TitleEntry

if TYPE_CHECKING:
    from xtmines.games.match import Match
    from xtmines.store.records.saves import Save
    from xtmines.ui.replay.presenter import Presenter

_ARGUMENTS = (
    Argument("board", "BOARD", "beginner, intermediate, expert or WxHxM"),
    FAIR,
    Argument(
        "--game", "N", "play this tournament game, the same for all", read_integer, group="field"
    ),
    Argument(
        "--field",
        "FILE",
        "play this field file, MBF file or replay's board",
        read_path,
        group="field",
    ),
)


def _run(args: Namespace) -> Opening:
    from xtmines.games.sweep import parse_board
    from xtmines.ui.sweep.choices import Choices
    from xtmines.ui.sweep.starting import begin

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


def _show(services: Services) -> None:
    from xtmines.ui.sweep.starting import begin

    begin(services)


def _resume(services: Services, match: Match[Any], save: Save) -> None:
    from xtmines.ui.sweep.starting import go_on

    go_on(services, match, save)


def _load_presenter() -> Presenter[Any]:
    from xtmines.ui.sweep.readouts import PRESENTER

    return PRESENTER


DESCRIPTOR = GameDescriptor(
    "sweep",
    (Command("sweep", _run, "dig out every square that has no mine", _ARGUMENTS),),
    (TitleEntry("Sweep", "tile/flag", "The classic: dig out every square with no mine.", _show),),
    _load_presenter,
    "sweep.toml",
    _resume,
    give_up_round,
)
