"""Countdown's control screen, where the field and the time are set digit by digit."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from xtmines.games.countdown import (
    FEWEST_SECONDS,
    LIMITS,
    MOST_SECONDS,
    Countdown,
    countdown_setup,
)
from xtmines.games.setup import Setup
from xtmines.games.sizes import FAIR_PERCENT
from xtmines.ui.kit import widgets
from xtmines.ui.kit.canvas import Align, Canvas
from xtmines.ui.kit.lettering import Style
from xtmines.ui.kit.widgets import BUTTON_HEIGHT, Button
from xtmines.ui.play.dials import DIAL_USAGE, Dial, DialScreen, SizeDials

if TYPE_CHECKING:
    from xtmines.ui.app import App

_DIAL_HEIGHT = 58


class ControlScreen(DialScreen):
    def __init__(self, app: "App", game: Countdown, start: Callable[[Setup], object]) -> None:
        self._size = SizeDials(LIMITS, game.size, is_fair=game.setup.switch("fair"))
        digits = len(str(MOST_SECONDS))
        self._seconds = Dial("Seconds", game.seconds, digits, FEWEST_SECONDS, lambda: MOST_SECONDS)
        super().__init__(app, [*self._size.dials, self._seconds])
        self._game = game
        self._start = start

    def _new(self) -> None:
        self._start(countdown_setup(self._size.size, self._seconds.value, fair=self._size.is_fair))

    def paint(self, canvas: Canvas) -> None:
        room = widgets.dialog(canvas, "Control", 540, 480)
        for dial in (*self._size.dials, self._seconds):
            row, room = room.cut_top(_DIAL_HEIGHT, 12)
            dial.paint(canvas, row, self._new)
        usage, fair, answers = room.rows((18, 30, BUTTON_HEIGHT), 14)
        canvas.text(DIAL_USAGE, usage, Style.SMALL, canvas.colours.text_dim, Align.CENTRE)
        label = f"Fair: never a guess, with up to {FAIR_PERCENT}% mines"
        place = fair.centred(canvas.width_of(label) + 44, fair.height)
        widgets.checkbox(canvas, place, label, self._size.is_fair, self._size.toggle_fair)
        buttons = [
            Button("New", self._new, "Start a game with these numbers.", is_primary=True),
            Button("Continue", self._new if self._game.ending else self.close),
            Button("Exit", self.app.quit, "Leave xtmines. The game stays saved."),
        ]
        widgets.button_row(canvas, answers, buttons)
