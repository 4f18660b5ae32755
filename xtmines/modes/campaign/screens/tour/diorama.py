"""A briefing's picture: a small battle with labels, which the bot then crosses."""

from collections import deque
from functools import partial

from xtmines.core.moves import Move
from xtmines.modes.campaign.rules.game import State
from xtmines.modes.campaign.screens.scenery.battle import battle_looks
from xtmines.modes.campaign.screens.tour.briefs import Brief
from xtmines.ui.field.view import FieldView
from xtmines.ui.preferences import Preferences
from xtmines.ui.screen import Part
from xtmines.ui.sounds import Sounds
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.timers import Timer, Timers
from xtmines.ui.toolkit.worker import Worker

#: Seconds: to take in the picture, at either end of the crossing, and for each move.
_STILL = 1.8
_MOVE = 0.2
#: Then the picture rests, and costs nothing.
_SHOWINGS = 3
_LABEL = 22
#: Labels are placed for squares of about this side. On smaller ones they give way outwards.
_ROOMY = 30


def plan_crossing(brief: Brief) -> list[Move]:
    """The bot's moves across the picture."""
    # On the worker: the bot would hold up the briefing's first frame.
    from xtmines.modes.campaign.bot import next_moves

    match = brief.begin()
    game = match.game
    while game.state is State.PLAYING and (
        moves := next_moves(game.situation(), game.field.man, game.grenades)
    ):
        for move in moves:
            match.play(move)
    return [timed.move for timed in match.record.moves]


class Diorama(Part):
    """Shows a battle's idea by playing it in small, in silence."""

    def __init__(
        self, brief: Brief, preferences: Preferences, sounds: Sounds, timers: Timers, worker: Worker
    ) -> None:
        self._timers = timers
        self._brief = brief
        self._match = brief.begin()
        self.view = FieldView(
            self._match.game.board(),
            battle_looks(brief.rank),
            preferences,
            sounds,
            timers,
            is_silent=True,
        )
        self._crossing: list[Move] = []
        self._to_come: deque[Move] = deque()
        self._showings = 0
        self._timer: Timer | None = None
        if not preferences.settings.reduced_motion:
            self._showings = _SHOWINGS
            worker.submit(partial(plan_crossing, brief), self._crossing.extend)

    def on_top(self) -> None:
        self._wait(_STILL)

    def _wait(self, seconds: float) -> None:
        self._stop()
        if self._showings:
            self._timer = self._timers.after(seconds, self._go_on)

    def _stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    on_covered = on_removed = _stop

    def _go_on(self) -> None:
        if self._match.game.state is not State.PLAYING:
            self._showings -= 1
            self._match = self._brief.begin()
            self.view.reset(self._match.game.board())
            self._wait(_STILL)
            return
        self._to_come = self._to_come or deque(self._crossing)
        if self._to_come:
            events = self._match.play(self._to_come.popleft())
            self.view.show(self._match.game.board(), events)
        self._wait(max(_MOVE, self.view.seconds_to_settle) if self._to_come else _STILL)

    def fill(self, flow: Flow, tallest: float) -> None:
        canvas, grid = flow.canvas, self.view.board.grid
        side = min(flow.width / grid.width, tallest / grid.height)
        overhang = _LABEL * max(0, min(1, 2 - 2 * side / _ROOMY))
        whole = flow.take(side * grid.height + 2 * overhang + 4, 16 - overhang / 3)
        self.view.camera.size_squares(int(side * canvas.scale), grid)
        self.view.paint_ground(canvas, whole)
        for number in self.view.board.sighted:
            self.view.brush.show_sight(number)
        for text, x, y in self._brief.labels:
            width = canvas.width_of(text, Style.BOLD) + 14 - overhang / 4
            across, down = self.view.camera.rect_of((x, y)).centre
            across = max(whole.x + width / 2, min(across, whole.right - width / 2))
            down += overhang * (2 * y / (grid.height - 1) - 1)
            tag = Rect(across, down, 0, 0).centred(width, _LABEL - overhang / 8)
            widgets.well(canvas, tag, canvas.colours.accent)
            canvas.text(text, tag, Style.BOLD, align=Align.CENTRE)
        self.view.paint_actors(canvas)
        canvas.shake = (0, 0)  # The words around it are being read.
