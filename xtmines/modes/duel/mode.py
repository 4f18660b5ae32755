"""What the duel gives the program."""

from __future__ import annotations

from typing import TYPE_CHECKING

from xtmines.core.offers import OFFERS
from xtmines.modes.mode import Command, Mode
from xtmines.ui.title_buttons import TitleEntry

if TYPE_CHECKING:
    from argparse import ArgumentParser
    from typing import Any

    from xtmines.core.game import Game
    from xtmines.store.scores.scoring import Scoring
    from xtmines.ui.services import ModeScreens, Services


def _game() -> type[Game]:
    from xtmines.modes.duel.rules import Duel

    return Duel


def _screens() -> ModeScreens:
    from xtmines.modes.duel.screens.descriptor import DESCRIPTOR

    return DESCRIPTOR


def _begin(services: Services) -> None:
    from xtmines.modes.duel.screens.lobby import begin

    begin(services)


def _duel_command(parser: ArgumentParser) -> None:
    from xtmines.modes.duel.commands.duel import declare

    declare(parser)


def _serve_command(parser: ArgumentParser) -> None:
    from xtmines.modes.duel.commands.serve import declare

    declare(parser)


def _scoring() -> Scoring[Any]:
    from xtmines.modes.duel.scoring import SCORING

    return SCORING


MODE = Mode(
    name="duel",
    commands=(
        Command("duel", "share one field with an opponent", _duel_command),
        Command("serve", "run a server for duels", _serve_command),
    ),
    load_game=_game,
    load_scoring=_scoring,
    load_screens=_screens,
    is_offered=lambda: OFFERS.duel,
    title_entries=(
        TitleEntry("Duel", "icon/duel", "Two players, one field: a bot or a friend.", _begin),
    ),
)
