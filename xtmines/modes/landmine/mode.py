"""What Landmine gives the program."""

from __future__ import annotations

from typing import TYPE_CHECKING

from xtmines.modes.mode import Command, Mode
from xtmines.ui.title_buttons import TitleEntry

if TYPE_CHECKING:
    from argparse import ArgumentParser
    from pathlib import Path
    from typing import Any

    from xtmines.core.game import Game
    from xtmines.formats.codes import Codes
    from xtmines.store.scores.scoring import Scoring
    from xtmines.ui.services import ModeScreens, Services
    from xtmines.ui.toolkit.widgets import Button


def _game() -> type[Game]:
    from xtmines.modes.landmine.rules import Landmine

    return Landmine


def _codes() -> Codes[Any]:
    from xtmines.modes.landmine.codes import LandmineCodes

    return LandmineCodes()


def _screens() -> ModeScreens:
    from xtmines.modes.landmine.screens.descriptor import DESCRIPTOR

    return DESCRIPTOR


def _begin(services: Services) -> None:
    from xtmines.modes.landmine.screens.launch import begin

    begin(services)


def _landmine_command(parser: ArgumentParser) -> None:
    from xtmines.modes.landmine.commands import declare

    declare(parser)


def _scoring() -> Scoring[Any]:
    from xtmines.modes.landmine.scoring import SCORING

    return SCORING


def _uses_of_file(services: Services, path: Path) -> list[Button]:
    from xtmines.modes.landmine.screens.launch import uses_of_file

    return uses_of_file(services, path)


MODE = Mode(
    name="landmine",
    commands=(Command("landmine", "walk across a small field on two legs", _landmine_command),),
    load_game=_game,
    load_codes=_codes,
    load_scoring=_scoring,
    load_screens=_screens,
    uses_of_file=_uses_of_file,
    title_entries=(
        TitleEntry(
            "Landmine", "icon/leg", "Cross a small field on two legs, with no clock.", _begin
        ),
    ),
)
