"""Launching Landmine: the automatic save, a save file, or a new board."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from xtmines.core.errors import Problem
from xtmines.core.match import Match, start
from xtmines.core.moves import Move
from xtmines.core.text import whole_number
from xtmines.modes.landmine.files.logbook import Logbook, is_save_file, open_save_file
from xtmines.modes.landmine.files.save_file import going_on
from xtmines.modes.landmine.rules import Landmine, landmine_setup
from xtmines.modes.landmine.screens.counting import count_game
from xtmines.modes.landmine.screens.screen import LandmineScreen
from xtmines.store.records.saves import Save
from xtmines.ui.play.round import find_unfinished, put_away
from xtmines.ui.services import Services
from xtmines.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from xtmines.store.scores.results import Receipt


def begin(services: Services) -> None:
    """From the title screen: the saved game, or the last board again."""
    size, mines, wild = (
        services.preferences.memory.get(f"landmine_{n}", "") for n in ("size", "mines", "wild")
    )
    setup = landmine_setup()
    with suppress(Problem):
        setup = landmine_setup(whole_number(size), whole_number(mines), wild=wild == "yes")
    begin_with(services, Logbook(), start(Landmine, setup))


def begin_with(
    services: Services,
    logbook: Logbook,
    match: Match[Landmine],
    notice: str = "",
    is_asked: bool = False,
) -> None:
    """Play `match`, unless the automatic save holds a game in progress, which is always newer.

    `is_asked` says that the command line chose the board.
    """

    def count(ended: Match[Landmine]) -> None:
        """A kill may have come between its end and the statistics."""
        nonlocal match
        count_game(services.pending_writes, services.notices, logbook, ended)
        if ended.id == match.id:
            game = match.game
            wild = game.setup.switch("wild")
            match = start(Landmine, landmine_setup(game.size, game.mines, wild=wild))

    save = None
    if saved := find_unfinished(services, logbook.slot, Landmine, on_ended=count):
        game = saved[0].game
        if is_asked and game.setup.options != match.game.setup.options:
            notice = going_on(game)
        match, save = saved
    services.notices.add(notice)
    _show(services, logbook, match, save)


def uses_of_file(services: Services, path: Path) -> list[Button]:
    if not is_save_file(path):
        return []
    logbook, match = open_save_file(path)
    go = partial(begin_with, services, logbook, match)
    return [Button("Play it", go, "", "icon/leg", "In Landmine, with its statistics.")]


def go_on(services: Services, match: Match[Landmine], save: Save) -> None:
    _show(services, _logbook_of(services, save), match, save)


def give_up(
    services: Services, match: Match[Landmine], save: Save, done: Callable[["Receipt"], object]
) -> None:
    """It is a loss in the statistics of the file that the game belongs to."""
    if not match.game.ending:
        match.play(Move("resign"))
        save.record = match.record
        services.pending_writes.write(save)  # First, so that no counted game can be played on.
    count_game(services.pending_writes, services.notices, _logbook_of(services, save), match)
    put_away(services, match, save, done)


def _logbook_of(services: Services, save: Save) -> Logbook:
    """A game whose file is forgotten or spoilt goes on with the game's own statistics."""
    logbook = Logbook(services.preferences.save_files.get(save.slot))
    try:
        if logbook.is_named:
            logbook.file.load()
    except Problem as problem:
        services.notices.add(str(problem))
        return Logbook()
    return logbook


def _show(services: Services, logbook: Logbook, match: Match[Landmine], save: Save | None) -> None:
    try:
        logbook.load_own_statistics()
    except Problem as problem:
        services.notices.add(str(problem))
    if logbook.is_named:
        services.preferences.remember_save_file(logbook.slot, logbook.file.path)
    services.stack.push(
        LandmineScreen(services, partial(begin_with, services), logbook, match, save)
    )
