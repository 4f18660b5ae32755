"""What Sweep gives the program."""

from __future__ import annotations

from typing import TYPE_CHECKING

from xtmines.modes.mode import Command, Mode

if TYPE_CHECKING:
    from argparse import ArgumentParser
    from typing import Any

    from xtmines.core.game import Game
    from xtmines.formats.codes import Codes
    from xtmines.ui.services import ModeScreens


def _game() -> type[Game]:
    from xtmines.modes.sweep.rules import Sweep

    return Sweep


def _codes() -> Codes[Any]:
    from xtmines.modes.sweep.codes import SweepCodes

    return SweepCodes()


def _screens() -> ModeScreens:
    from xtmines.modes.sweep.screens.descriptor import DESCRIPTOR

    return DESCRIPTOR


def _sweep_command(parser: ArgumentParser) -> None:
    from xtmines.modes.sweep.commands import declare

    declare(parser)


MODE = Mode(
    name="sweep",
    commands=(Command("sweep", "dig out every square that has no mine", _sweep_command),),
    load_game=_game,
    load_codes=_codes,
    load_screens=_screens,
)
