"""What Countdown gives the program."""

from __future__ import annotations

from typing import TYPE_CHECKING

from xtmines.modes.mode import Command, Mode
from xtmines.ui.title_buttons import TitleEntry

if TYPE_CHECKING:
    from argparse import ArgumentParser
    from typing import Any

    from xtmines.core.game import Game
    from xtmines.formats.codes import Codes
    from xtmines.store.scores.scoring import Scoring
    from xtmines.ui.services import ModeScreens, Services


def _game() -> type[Game]:
    from xtmines.modes.countdown.rules import Countdown

    return Countdown


def _codes() -> Codes[Any]:
    from xtmines.modes.countdown.codes import CountdownCodes

    return CountdownCodes()


def _screens() -> ModeScreens:
    from xtmines.modes.countdown.screens.descriptor import DESCRIPTOR

    return DESCRIPTOR


def _begin(services: Services) -> None:
    from xtmines.modes.countdown.screens.screen import begin

    begin(services)


def _countdown_command(parser: ArgumentParser) -> None:
    from xtmines.modes.countdown.commands import declare

    declare(parser)


def _scoring() -> Scoring[Any]:
    from xtmines.modes.countdown.scoring import SCORING

    return SCORING


MODE = Mode(
    name="countdown",
    commands=(Command("countdown", "dig out a field before it blows up", _countdown_command),),
    load_game=_game,
    load_codes=_codes,
    load_scoring=_scoring,
    load_screens=_screens,
    title_entries=(
        TitleEntry("Countdown", "icon/paw", "Dig out the field before it all blows up.", _begin),
    ),
)
