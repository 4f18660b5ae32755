"""What Sweep gives the program."""

from __future__ import annotations

from typing import TYPE_CHECKING

from xtmines.modes.mode import Command, Mode
from xtmines.ui.title_buttons import TitleEntry

if TYPE_CHECKING:
    from argparse import ArgumentParser
    from typing import Any

    from xtmines.core.game import Game
    from xtmines.formats.codes import Codes
    from xtmines.terminal.dealing import Dealing
    from xtmines.ui.services import ModeScreens, Services


def _game() -> type[Game]:
    from xtmines.modes.sweep.rules import Sweep

    return Sweep


def _codes() -> Codes[Any]:
    from xtmines.modes.sweep.codes import SweepCodes

    return SweepCodes()


def _screens() -> ModeScreens:
    from xtmines.modes.sweep.screens.descriptor import DESCRIPTOR

    return DESCRIPTOR


def _begin(services: Services) -> None:
    from xtmines.modes.sweep.screens.launch import begin

    begin(services)


def _sweep_command(parser: ArgumentParser) -> None:
    from xtmines.modes.sweep.commands import declare

    declare(parser)


def _dealing() -> Dealing:
    from xtmines.modes.sweep.dealing import SweepDealing

    return SweepDealing()


MODE = Mode(
    name="sweep",
    commands=(Command("sweep", "dig out every square that has no mine", _sweep_command),),
    load_game=_game,
    load_codes=_codes,
    load_screens=_screens,
    title_entries=(
        TitleEntry("Sweep", "tile/flag", "The classic: dig out every square with no mine.", _begin),
    ),
    load_dealing=_dealing,
)
