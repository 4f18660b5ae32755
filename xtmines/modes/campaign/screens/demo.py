"""The demo: a bot crosses one field after another, seeing only what a player sees."""

from collections import deque
from functools import partial

from xtmines.core.events import Crossed, Event, Thrown
from xtmines.core.match import start
from xtmines.core.moves import Move
from xtmines.core.setup import Setup
from xtmines.modes.campaign.bot import next_moves
from xtmines.modes.campaign.rules.game import Campaign, State
from xtmines.modes.campaign.screens.field import readouts
from xtmines.modes.campaign.screens.tour.briefs import brief_of
from xtmines.ui.panel.bar import paint_bar, whole_field_button
from xtmines.ui.panel.status import Status, lay_out, paint_readouts, paint_status
from xtmines.ui.play.field_input import FieldInput
from xtmines.ui.play.play import Manner, Play
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas

#: Seconds between moves, by the name of the pace.
_PACES = {"normal": 0.22, "fast": 0.04, "slow": 0.7}
_ADMIRING = 2.5
_CAPTION = "A bot is playing, and never guesses."


class Demo(Screen):
    """A tour that the bot plays, at a pace that the watcher chooses."""

    uses_focus = False

    def __init__(self, services: Services, setup: Setup) -> None:
        self._services = services
        match = start(Campaign, setup)
        self.game = match.game
        manner = Manner(pause_hides_field=False)
        self.play = play = Play(services, match, None, readouts.looks(self.game), manner=manner)
        self.view = play.panel.view
        self._input = FieldInput(self.view, services.desktop, lambda *_: None)
        self.parts = (*play.parts, self._input)
        self._paces = deque(_PACES)
        self._plan: deque[Move] = deque()
        self._has_thrown = False
        self._timer = services.timers.after(1, self._go_on)
        play.listeners.append(self._on_events)
        del play.commands.actions["hint"]
        play.commands.add(cursor=partial(self._paces.rotate, -1), menu=self.close)

    def _on_events(self, events: list[Event]) -> None:
        self.view.looks = readouts.looks(self.game)
        self._has_thrown = any(isinstance(event, Thrown) for event in events)
        if Crossed() in events and (order := self.game.order_for(Move("next"))):
            self.play.deal_ahead(order)

    def update(self) -> None:
        super().update()
        if not (self._timer.action or self.play.is_paused):  # A pause has just ended.
            self._wait(_PACES[self._paces[0]])

    def on_removed(self) -> None:
        super().on_removed()
        self.play.is_paused = True

    def _wait(self, seconds: float) -> None:
        self._timer.cancel()
        self._timer = self._services.timers.after(seconds, self._go_on)

    def _go_on(self) -> None:
        game = self.game
        if self.play.is_paused:
            self._timer.cancel()
        if self.play.is_paused or game.ending:
            return
        if game.state is State.CROSSED:
            self._plan.clear()
            self.play.attempt(Move("next"))
            self._wait(_ADMIRING)
        elif self._plan:
            self.play.attempt(self._plan.popleft())
            blast = self.view.seconds_to_settle if self._has_thrown else 0
            self._wait(_ADMIRING if game.level.tally else blast + _PACES[self._paces[0]])
        else:
            self._services.worker.submit(
                partial(next_moves, game.situation(), game.field.man, game.grenades), self._take
            )

    def _take(self, moves: list[Move]) -> None:
        if moves and not self._plan:
            self._plan.extend(moves)
            self._wait(0)

    def status(self) -> Status:
        if self.play.is_paused:
            return Status("Paused.", "icon/pause")
        if self.game.level.tally:
            return Status(self.game.message, "icon/eye")
        rank = self.game.level.rank
        return Status(f"{_CAPTION} This battle: {brief_of(rank).idea}", "icon/eye")

    def paint(self, canvas: Canvas) -> None:
        play, status, pace = self.play, self.status(), self._paces[0]
        places = lay_out(canvas, status=status)
        play.paint_field(canvas, places.field, self._input.paint)
        readouts.paint_side_ladder(canvas, self.view.camera.rect, self.game.rank_name)
        paint_status(canvas, places.status, status)
        figures = readouts.readouts(self.game, hides_clock=play.hides_clock)
        paint_readouts(canvas, places.readouts, figures)
        button = play.commands.button
        pause = button("Pause", "pause", "Stop, to study the field.", is_on=play.is_paused)
        change = button(f"Pace: {pace}", "cursor", "Change how fast the bot moves.")
        back = button("Back", "menu", "Back to the title screen.")
        if canvas.is_compact:
            whole = whole_field_button(self.view.camera, self._services.preferences)
            bar = [
                pause._replace(icon="icon/pause"),
                change._replace(label="Pace", detail=pace),
                whole._replace(label="Zoom"),
                back,
            ]
            paint_bar(canvas, places.buttons, bar)
        else:
            row = places.buttons.centred(560, places.buttons.height)
            widgets.button_row(canvas, row, [pause, change, back])
