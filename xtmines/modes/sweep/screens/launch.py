"""Launching Sweep: a saved game that suits what was asked for, or else a new one."""

from xtmines.core.match import Match
from xtmines.core.setup import Setup
from xtmines.modes.sweep.rules import Sweep
from xtmines.modes.sweep.screens.choices import Choices
from xtmines.modes.sweep.screens.screen import SLOT, SweepScreen
from xtmines.store.records.saves import Save
from xtmines.ui.play.round import find_unfinished
from xtmines.ui.services import Services


def go_on(services: Services, match: Match[Sweep], save: Save) -> None:
    screen = SweepScreen(services, match, save)
    screen.play.is_paused = screen.game.is_clock_running
    services.stack.push(screen)


def begin(services: Services, choices: Choices | None = None) -> None:
    """Go on with a saved game of the kind asked for. One of another kind stays saved."""

    def suits(match: Match[Sweep]) -> bool:
        return choices is None or choices == Choices.of(match.game, {})

    def may_suit(setup: Setup) -> bool:
        if choices is None or setup.switch("chosen"):
            return True
        number = setup.seed if "start-x" in setup.options else None
        kind = (setup.word("board"), setup.switch("fair"), number)
        return not choices.field and kind == (str(choices.size), choices.fair, choices.game_number)

    if saved := find_unfinished(services, SLOT, Sweep, suits, may_suit=may_suit):
        go_on(services, *saved)
    else:
        SweepScreen.prepare(
            services, choices or Choices.recalled(services.preferences.memory), services.stack.push
        )
