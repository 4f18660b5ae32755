"""How Countdown looks and what it reads out, in play and in replays."""

from xtmines.core.text import minutes
from xtmines.modes.countdown.rules import Countdown
from xtmines.ui.digging.readouts import board_readout, flags_readout, safe_readout
from xtmines.ui.field.looks import Looks
from xtmines.ui.panel.status import Readout
from xtmines.ui.presenter import Presenter

#: The clock ticks aloud from here down.
LAST_SECONDS = 10


def looks(game: Countdown) -> Looks:
    return Looks("countdown", is_digging=True)


def readouts(game: Countdown, *, hides_clock: bool = False) -> list[Readout]:
    is_late = game.is_clock_running and game.seconds_left <= LAST_SECONDS
    left = "-:--" if hides_clock else minutes(game.seconds_left)
    time = Readout(f"Time, of {minutes(game.seconds)}", left, "icon/clock", is_vital=True)
    return [
        board_readout(game, str(game.size)),
        flags_readout(game),
        safe_readout(game),
        time._replace(is_urgent=is_late),
    ]


PRESENTER = Presenter(looks, readouts)
