"""The way into Sweep, from the title screen or the command line."""

from typing import TYPE_CHECKING

from xtmines.games.match import Match
from xtmines.games.sweep import Sweep
from xtmines.ui.play.one_field import find_unfinished
from xtmines.ui.sweep.choices import Choices
from xtmines.ui.sweep.screen import SLOT, SweepScreen

if TYPE_CHECKING:
    from xtmines.ui.app import App


def begin(app: "App", choices: Choices | None = None) -> None:
    """Go on with a saved game of the kind asked for. One of another kind stays saved."""

    def suits(match: Match[Sweep]) -> bool:
        return choices is None or choices == Choices.of(match.game, {})

    if saved := find_unfinished(app, SLOT, Sweep, suits):
        screen = SweepScreen(app, *saved)
        screen.is_paused = screen.game.is_clock_running
        app.push(screen)
    else:
        SweepScreen.prepare(app, choices or Choices.recalled(app.memory), app.push)
