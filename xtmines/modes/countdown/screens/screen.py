"""Countdown in play: the paw, the `?` button, and the clock that runs out."""

from contextlib import suppress

from xtmines.core.errors import Problem
from xtmines.core.events import Ending
from xtmines.core.match import Match, start
from xtmines.core.setup import Setup
from xtmines.core.text import counted, whole_number
from xtmines.modes.countdown.rules import Countdown, countdown_setup
from xtmines.modes.countdown.screens import readouts
from xtmines.modes.countdown.screens.control import ControlScreen
from xtmines.platform.input import KeyPress
from xtmines.store.records.saves import Save
from xtmines.ui.digging.mouse_options import MouseOptionsDialog
from xtmines.ui.digging.readouts import wild_warning
from xtmines.ui.digging.solitaire import DiggingRound
from xtmines.ui.panel.status import Status
from xtmines.ui.play.round import find_unfinished
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.widgets import Button

_SLOT = "countdown"
_PAW_ZOOM = 2.5


def begin(services: Services, setup: Setup | None = None) -> None:
    """Go on with a saved game of the kind asked for. One of another kind stays saved."""

    def suits(saved: Setup) -> bool:
        return setup is None or setup.options == saved.options

    if saved := find_unfinished(
        services, _SLOT, Countdown, lambda match: suits(match.game.setup), may_suit=suits
    ):
        go_on(services, *saved)
    else:
        services.stack.push(_starting(services, setup or _recalled(services)))


def go_on(services: Services, match: Match[Countdown], save: Save) -> None:
    services.stack.push(CountdownScreen(services, match, save))


def _starting(services: Services, setup: Setup) -> "CountdownScreen":
    match = start(Countdown, setup)
    return CountdownScreen(services, match, Save(_SLOT, match.record))


def _recalled(services: Services) -> Setup:
    board, seconds, fair = (
        services.preferences.memory.get(f"countdown_{name}", "")
        for name in ("board", "seconds", "fair")
    )
    with suppress(Problem):
        return countdown_setup(board, whole_number(seconds) or 0, fair=fair == "yes")
    return countdown_setup()


class CountdownScreen(Screen):
    """A game of Countdown."""

    uses_focus = False

    def __init__(self, services: Services, match: Match[Countdown], save: Save) -> None:
        self._services = services
        self.game = match.game
        self._digging = digging = DiggingRound(
            services,
            match,
            save,
            readouts.looks(self.game),
            self._menu_entries,
            self._on_end,
            pause_hides_field=False,
        )
        self.play, self.input, self._round = digging.play, digging.input, digging.round
        self.view, self.parts = self.input.view, self._round.parts
        self._round.remember_options(fair="no")
        self.play.commands.add(new_game=self.new_game)
        self.play.is_paused = True
        self._seconds_left = self.game.seconds_left

    def new_game(self) -> None:
        game = self.game
        self._start(countdown_setup(game.size, game.seconds, fair=game.setup.switch("fair")))

    def _start(self, setup: Setup) -> None:
        new = _starting(self._services, setup)
        self._round.go_over_to(self, new, new.input)

    def _open_control(self) -> None:
        self.on_away()
        self.stack.push(ControlScreen(self.game, self._start))

    def on_key(self, press: KeyPress, action: str) -> bool:
        """A key that acts on a square ends the pause and acts, as a click does."""
        if self.play.is_paused and self.input.cursor and action in ("confirm", "force"):
            self.play.set_paused(False)
        return super().on_key(press, action)

    def update(self) -> None:
        super().update()
        before, self._seconds_left = self._seconds_left, self.game.seconds_left
        if before != self._seconds_left and 0 < self._seconds_left <= readouts.LAST_SECONDS:
            self._services.sounds.play("tick")

    def _on_end(self) -> None:
        if self.game.ending is Ending.WON:
            self._services.sounds.play("win")
        self._round.submit_soon()

    def status(self) -> Status:
        game = self.game
        if self.play.is_paused:
            first = "" if game.first_dig else f" The first dig is safe. {wild_warning(game)}"
            text = f"Paused. The clock runs once you <<click|tap>> a square or the paw.{first}"
            text = self._services.preferences.with_keys(text).rstrip()
            news = self.play.panel.news
            return news._replace(text=f"Paused. {news.text}") if news else Status(text, "icon/paw")
        if news := self.play.news:
            return news
        if game.ending is Ending.WON:
            spare = counted(game.seconds_left, "second")
            return Status(f"The field is clear, with {spare} to spare.", "icon/trophy")
        if game.ending is Ending.OUT_OF_TIME:
            return Status(game.message, "icon/skull", is_warning=True)
        return self._digging.usual_status()

    def counters(self) -> tuple[str, str]:
        digits = len(str(self.game.rules.most_seconds))
        seconds = "-" * digits if self._hides_clock else f"{self.game.seconds_left:0{digits}}"
        return f"{self.game.flags_left:03}", seconds

    @property
    def _hides_clock(self) -> bool:
        return self.play.hides_clock and self.game.seconds_left > readouts.LAST_SECONDS

    def paint(self, canvas: Canvas) -> None:
        figures = readouts.readouts(self.game, hides_clock=self._hides_clock)
        rect = self._digging.paint(canvas, self.counters(), self.status(), figures, self._buttons())
        rect = rect.centred(2 * rect.height + widgets.GAP, rect.height)
        paw, control = rect.inset(0 if canvas.is_compact else 2).columns(2, widgets.GAP)
        tip = "Stop the clock, or start it."
        widgets.button(
            canvas, paw, self.play.commands.button("", "pause", tip, is_on=self.play.is_paused)
        )
        canvas.icon("icon/paw", paw.centre, _PAW_ZOOM)
        widgets.button(canvas, control, self._control_button()._replace(label="", name="?"))
        canvas.heading("?", control, 4, canvas.colours.text)

    def _control_button(self) -> Button:
        return Button("Control screen", self._open_control, "Set the field and the time.")

    def _buttons(self) -> list[Button]:
        tip = "Another field like this one."
        new_game = self.play.commands.button(
            "New game", "new_game", tip, is_primary=bool(self.game.ending)
        )
        spelt_out = [self._control_button()] * self._services.desktop.sizing.is_compact
        return [new_game, self._round.hint_button(), *spelt_out]

    def _menu_entries(self) -> list[Button]:
        mouse = Button(
            "Mouse", lambda: self.stack.push(MouseOptionsDialog(self._services.preferences))
        )
        entries = [self._control_button(), Button("New game", self.new_game)]
        return entries + [mouse] * (not self._services.desktop.is_touch)
