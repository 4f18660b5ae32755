"""Countdown's control screen, where the field and the time are set digit by digit."""

from collections.abc import Callable

from xtmines.core.setup import Setup
from xtmines.modes.countdown.rules import (
    COUNTDOWN,
    Countdown,
    countdown_setup,
)
from xtmines.ui.panel.dials import Dial, DialScreen, SizeDials
from xtmines.ui.toolkit import scrolling
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.widgets import Button

_DIAL_HEIGHT = 58


class ControlScreen(DialScreen):
    """Sets the field and the time of the next game."""

    def __init__(self, game: Countdown, start: Callable[[Setup], object]) -> None:
        self._size = SizeDials(COUNTDOWN.limits, game.size, is_fair=game.setup.switch("fair"))
        digits = len(str(COUNTDOWN.most_seconds))
        self._seconds = Dial(
            "Seconds",
            game.seconds,
            digits,
            COUNTDOWN.fewest_seconds,
            lambda: COUNTDOWN.most_seconds,
        )
        super().__init__([*self._size.dials, self._seconds])
        self._game = game
        self._start = start

    def _new(self) -> None:
        self._start(countdown_setup(self._size.size, self._seconds.value, fair=self._size.is_fair))

    def paint(self, canvas: Canvas) -> None:
        buttons = [
            Button("New", self._new, "Start a game with these numbers.", is_primary=True),
            Button("Continue", self._new if self._game.ending else self.close),
            Button("Exit", self.stack.request_quit, "Leave xtmines."),
        ]
        with scrolling.dialog(canvas, "Control", 460, buttons) as flow:
            for dial in (*self._size.dials, self._seconds):
                dial.paint(flow, self._new, _DIAL_HEIGHT)
            self.paint_usage(flow)
            self._size.paint_fairness(flow)
