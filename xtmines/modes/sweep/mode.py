"""What Sweep gives the program."""

from __future__ import annotations

from typing import TYPE_CHECKING

from xtmines.modes.mode import Command, Exporter, Mode
from xtmines.ui.title_buttons import TitleEntry

if TYPE_CHECKING:
    from argparse import ArgumentParser
    from collections.abc import Callable
    from pathlib import Path
    from typing import Any

    from xtmines.core.game import Game
    from xtmines.core.record import Record
    from xtmines.formats.codes import Codes
    from xtmines.store.scores.definitions import Table
    from xtmines.store.scores.scoring import Scoring
    from xtmines.terminal.dealing import Dealing
    from xtmines.ui.score_tabs import Tab
    from xtmines.ui.services import ModeScreens, Services
    from xtmines.ui.toolkit.widgets import Button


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


def _scoring() -> Scoring[Any]:
    from xtmines.modes.sweep.scoring import SCORING

    return SCORING


def _tables() -> tuple[Table, ...]:
    from xtmines.modes.sweep.tables import TABLES

    return TABLES


def _tabs(services: Services) -> list[Tab]:
    from xtmines.modes.sweep.screens.best_times import make_tabs

    return make_tabs(services)


def _read_replay(path: Path, warn: Callable[[str], object]) -> Record:
    from xtmines.modes.sweep.foreign.reading import read_replay

    return read_replay(path, warn)


def _export(services: Services, fetch: Callable[[], Record]) -> None:
    from xtmines.modes.sweep.screens.exporting import export_replay

    export_replay(services, fetch)


def _uses_of_file(services: Services, path: Path) -> list[Button]:
    from xtmines.modes.sweep.screens.from_file import uses_of_file

    return uses_of_file(services, path)


MODE = Mode(
    name="sweep",
    commands=(Command("sweep", "dig out every square that has no mine", _sweep_command),),
    load_game=_game,
    load_codes=_codes,
    load_scoring=_scoring,
    load_tables=_tables,
    make_tabs=_tabs,
    read_replay=_read_replay,
    exporter=Exporter(
        "Export as RAWVF",
        "Write a game of Sweep to a file that other players of Minesweeper replays open.",
        _export,
    ),
    load_screens=_screens,
    uses_of_file=_uses_of_file,
    title_entries=(
        TitleEntry("Sweep", "tile/flag", "The classic: dig out every square with no mine.", _begin),
    ),
    load_dealing=_dealing,
)
