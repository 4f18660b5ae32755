"""Writing a game of Sweep as RAWVF, from its menu or from the list of replays."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from xtmines.core.digging.solitaire import Solitaire
from xtmines.core.match import Match
from xtmines.core.record import Record
from xtmines.modes.sweep.foreign.export import export_rawvf
from xtmines.ui.play.exporting import export
from xtmines.ui.services import Services
from xtmines.ui.toolkit.widgets import Button


def rawvf_button(services: Services, match: Match[Solitaire], player: str) -> Button:
    if not (match.game.ending and match.game.first_dig):
        return Button("Export as RAWVF", None, "Once the game has ended: the file shows the mines.")
    notes = {"name": player, **match.record.notes}
    record = replace(match.record, notes=notes, entries=[*match.record.entries])
    tip = "Write this game to a file that other players of Minesweeper replays open."
    return Button("Export as RAWVF", partial(export_replay, services, lambda: record), tip)


def export_replay(services: Services, fetch: Callable[[], Record]) -> None:
    export(services, lambda: export_rawvf(fetch()), "Exported as RAWVF")
