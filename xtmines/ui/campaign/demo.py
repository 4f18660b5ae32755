"""The demo: a bot crosses one field after another, seeing only what a player sees."""

from collections import deque
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from xtmines.bots.walker import next_moves
from xtmines.field.grid import Square
from xtmines.games.campaign.game import Campaign, State, campaign_setup
from xtmines.games.events import Event
from xtmines.games.match import start
from xtmines.games.moves import Move
from xtmines.ui.campaign import readouts
from xtmines.ui.kit import widgets
from xtmines.ui.kit.canvas import Canvas
from xtmines.ui.kit.controls import Action
from xtmines.ui.play.field_screen import Intent
from xtmines.ui.play.play_screen import PlayScreen
from xtmines.ui.play.status import Status, lay_out, paint_readouts, paint_status

if TYPE_CHECKING:
    from xtmines.ui.app import App

#: Seconds between moves, by the name of the pace.
_PACES = {"normal": 0.22, "fast": 0.04, "slow": 0.7}
_ADMIRING = 2.5
_CAPTION = "A bot is playing. It marks the bombs that the counts give away, and never guesses."


class Demo(PlayScreen[Campaign]):
    pause_hides_field = False

    def __init__(self, app: "App") -> None:
        match = start(Campaign, campaign_setup("corporal"))
        super().__init__(app, match, None, readouts.looks(match.game))
        self._paces = deque(_PACES)
        self._plan: deque[Move] = deque()
        self._timer = app.timers.after(1, self._go_on)

    def commands(self) -> Mapping[str, Action]:
        return {
            "pause": self.toggle_pause,
            "cursor": partial(self._paces.rotate, -1),
            "menu": self.close,
        }

    def act(self, square: Square, intent: Intent) -> None:
        """The field is the bot's."""

    def on_events(self, events: list[Event]) -> None:
        self.view.looks = readouts.looks(self.game)

    def set_paused(self, is_paused: bool) -> None:
        super().set_paused(is_paused)
        self._wait(_PACES[self._paces[0]])

    def on_removed(self) -> None:
        super().on_removed()
        self.is_paused = True

    def _wait(self, seconds: float) -> None:
        self._timer.cancel()
        self._timer = self.app.timers.after(seconds, self._go_on)

    def _go_on(self) -> None:
        game = self.game
        if self.is_paused or game.ending:
            return
        if game.state is State.CROSSED:
            self._plan.clear()
            self.attempt(Move("next"))
            self._wait(1)
        elif self._plan:
            self.attempt(self._plan.popleft())
            self._wait(_ADMIRING if game.level.tally else _PACES[self._paces[0]])
        else:
            self.app.worker.submit(
                partial(next_moves, game.situation(), game.field.man), self._take
            )

    def _take(self, moves: list[Move]) -> None:
        if moves and not self._plan:
            self._plan.extend(moves)
            self._wait(0)

    def status(self) -> Status:
        if self.is_paused:
            return Status("Paused.", "icon/pause")
        return Status(self.game.message if self.game.level.tally else _CAPTION, "icon/eye")

    def paint(self, canvas: Canvas) -> None:
        places = lay_out(canvas)
        self.paint_field(canvas, places.field)
        readouts.paint_side_ladder(canvas, self.view.camera.rect, self.game.rank_name)
        paint_status(canvas, places.status, self.status())
        paint_readouts(canvas, places.readouts, readouts.readouts(self.game))
        buttons = [
            self.button("Pause", "pause", "Stop, to study the field.", is_on=self.is_paused),
            self.button(f"Pace: {self._paces[0]}", "cursor", "Change how fast the bot moves."),
            self.button("Back", "menu", "Back to the title screen."),
        ]
        widgets.button_row(canvas, places.buttons.centred(560, places.buttons.height), buttons)
