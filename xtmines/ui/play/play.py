"""A game for one player on the screen: its moves, clock, pause, coach and save."""

from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from xtmines.core.errors import Problem
from xtmines.core.events import Ended, Event
from xtmines.core.game import SECOND, Game
from xtmines.core.gestures.playing import play_gesture
from xtmines.core.layout import Layout
from xtmines.core.match import Match
from xtmines.core.moves import Move
from xtmines.core.offers import OFFERS
from xtmines.core.orders import Order
from xtmines.core.situation import Situation
from xtmines.dealer import deal
from xtmines.platform.input import KeyPress
from xtmines.store.records.saves import Save
from xtmines.ui.field.looks import Looks
from xtmines.ui.panel.field_panel import FieldPanel, Overlay
from xtmines.ui.panel.status import Status
from xtmines.ui.play.autosave import Autosave
from xtmines.ui.play.commands import Commands
from xtmines.ui.play.halt import Halt
from xtmines.ui.play.stopwatch import Stopwatch
from xtmines.ui.play.submission import submit
from xtmines.ui.screen import Part
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Control
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.notices import told

G = TypeVar("G", bound=Game)

#: The running clock is saved this often, in milliseconds, and at each second shown.
_SAVE_INTERVAL = 500
_SMALLEST_CURTAIN = 190
#: What still works while a pause hides the field.
_WHILE_PAUSED = (
    "pause",
    "menu",
    "help",
    "scores",
    "new_game",
    "again",
    "save",
    "quit",
    "mute",
    "full_screen",
)


class Manner(NamedTuple):
    """The ways in which one game's play differs from another's."""

    #: False stops the clock for good.
    is_timed: bool = True
    pause_hides_field: bool = True
    #: A move that the rules refuse makes no sound, and is no warning.
    refuses_quietly: bool = False
    #: A quick field is dealt on the spot, rather than behind the worker's other jobs.
    is_slow_to_deal: Callable[[Order], bool] = lambda _: True


USUAL_MANNER = Manner()


class Guard:
    """Has a say in each move of a game. This one allows them all."""

    def may_play(self, panel: FieldPanel) -> bool:
        """Asked before each move. It tells the player why, if it says no."""
        return True

    def confirm(self) -> None:
        """Once a move is in the save. By raising `Problem` it has the move taken back."""

    def on_events(self, events: list[Event]) -> None:
        """Hears what each move, and time, brings about."""


class Play(Part, Generic[G]):
    """Runs a match: plays its moves on a field panel, keeps its time, and pauses it."""

    def __init__(
        self,
        services: Services,
        match: Match[G],
        save: Save | None,
        looks: Looks,
        guard: Guard | None = None,
        manner: Manner = USUAL_MANNER,
        on_refused: Callable[[Move], object] | None = None,
    ) -> None:
        """With no `save`, nothing is stored. `on_refused` hears of each move against the rules."""
        self._services = services
        self.match = match
        self.game = match.game
        self._guard = guard or Guard()
        self._manner = manner
        self._on_refused = on_refused
        self.autosave: Autosave | None = None
        if save:
            self.autosave = Autosave(
                match,
                save,
                services.pending_writes,
                services.timers,
                services.worker,
                partial(submit, services),
                self._guard.confirm,
            )
        self.panel = FieldPanel(
            self.game.board(),
            looks,
            services.preferences,
            services.sounds,
            services.timers,
            services.worker,
            refuses_quietly=manner.refuses_quietly,
        )
        self.commands = Commands(services.preferences, self._is_barred)
        self.commands.add(
            pause=self.toggle_pause,
            hint=self.ask_for_hint,
            quit=services.stack.request_quit,
        )
        #: For the screen's own list.
        self.parts = (self, self.panel, self.commands)
        #: They hear of each move, and of what time brings about.
        self.listeners: list[Callable[[list[Event]], object]] = []
        self.is_paused = False
        #: The game is paused during one, and stays so, since the player may be away making room.
        self._halt = Halt(services.timers, services.notices)
        self._is_covered = self._is_removed = False
        self._stopwatch = Stopwatch(self.game.now, lambda: services.timers.now)
        self._saved_at = self.game.now
        self._to_next_tick = SECOND
        #: Moves made while the worker deals the field that the first of them needs.
        self._waiting: deque[Move] = deque()
        self._dealt: Order | None = None

    @property
    def _is_stopped(self) -> bool:
        """A pause that leaves the field in sight stops no move, and ends with the first."""
        return self.is_paused and self._manner.pause_hides_field

    def ask_for_hint(self) -> None:
        """Asking again goes through the proof. What the field already tells is shown for free."""
        game, coach, buy = self.game, self.panel.coach, partial(self.attempt, Move("hint"))
        coach.place *= not coach.is_looking_back
        if not game.is_in_play or self._waiting:
            buy()  # The rules say why not.
            return
        situation, advice = game.situation(), coach.advice
        is_repeated = advice and coach.is_hinting and advice.situation == situation
        self.panel.remark = None
        if not (is_repeated and coach.turn(1)):
            coach.offer_hint(situation, game.board().ticks, buy, partial(self._is_still, situation))

    def _is_still(self, situation: Situation) -> bool:
        is_in_sight = not (self._is_removed or self._is_covered)
        return is_in_sight and not self.game.ending and self.game.situation() == situation

    def attempt(self, move: Move) -> None:
        if move.square is None:
            self.panel.close_post_mortem()  # It was chosen on no board.
        if self._is_stopped and move.verb != "resign":
            return
        order = self.game.order_for(move)
        if self._waiting:
            self._waiting.append(move)
        elif order and order != self._dealt and self._manner.is_slow_to_deal(order):
            self._waiting.append(move)
            self.deal_ahead(order)
        else:
            self._play(move)

    def perform(self, moves: Iterable[Move]) -> None:
        """Play the moves of one gesture, and show them as one."""
        if not (self.is_paused or self._waiting):
            self._run(partial(play_gesture, self.match, moves))

    def deal_ahead(self, order: Order) -> None:
        """The dealer remembers its last fields, so the game's own call will be quick."""
        self._services.worker.submit(partial(deal, order), lambda _: self._on_dealt(order))

    def _on_dealt(self, order: Order) -> None:
        self._dealt = order
        while self._waiting and not self._is_removed:
            self._play(self._waiting.popleft())

    def _play(self, move: Move) -> None:
        self._run(partial(self.match.play, move), move)

    def _run(self, play: Callable[[], list[Event] | None], move: Move | None = None) -> None:
        if self.panel.close_post_mortem() or not self._guard.may_play(self.panel):
            self._waiting.clear()
            return
        self.update()
        if self._halt.is_on and not (move and move.verb == "resign"):
            return
        entries = self._place_to_go_back_to()
        try:
            events = play()
        except Problem as problem:
            self.panel.refuse(str(problem))
            if move and self._on_refused:
                self._on_refused(move)
            return
        if events is None or not self._save(entries):
            return
        self.is_paused &= self._manner.pause_hides_field
        if self.autosave:
            self.autosave.sync_soon()
        self._show(events)

    def switch(self, move: Move) -> None:
        """Play a move that only sets an option: also in a pause, and with nothing to tell."""
        entries = self._place_to_go_back_to()
        with suppress(Problem):  # A record that is full takes no more moves.
            self.match.play(move)
        if self.game.is_clock_running:
            self._save(entries)
        self.panel.view.show(self.game.board(), [])

    def _place_to_go_back_to(self) -> int | None:
        """In the record, should the disk refuse what comes next. None if play may go on."""
        is_strict = self.autosave and self.autosave.is_strict
        return len(self.match.record.entries) if is_strict else None

    def _save(self, entries: int | None) -> bool:
        """False if the disk refused, and all since `entries` has been taken back unseen."""
        if not self.autosave:
            return True
        self._saved_at = self.game.now
        if entries is None:
            self.autosave.write()
            return True
        try:
            self.autosave.write_or_take_back(entries)
        except Problem as problem:
            self._on_refused_by_disk(problem, self.autosave.save)
            return False
        if len(self.match.record.entries) > entries:
            self._halt.end()
        return True

    def _on_refused_by_disk(self, problem: Problem, save: Save) -> None:
        self._waiting.clear()
        self._stopwatch = Stopwatch(self.game.now, lambda: self._services.timers.now)
        self._saved_at, self._to_next_tick = self.game.now, self.game.milliseconds_to_tick
        self._halt.tell(problem)
        if self.game.is_clock_running:
            self.is_paused = True
            self._halt.begin(save)
        else:
            self.panel.refuse(f"Not played, since it cannot be saved: {self._halt.cause}")

    def _show(self, events: list[Event]) -> None:
        self.panel.show(self.game.board(), events)
        for listener in self.listeners:
            listener(events)
        self._guard.on_events(events)
        if any(isinstance(event, Ended) for event in events):
            self.is_paused = False

    @property
    def is_ticking(self) -> bool:
        is_stopped = self.is_paused or self._is_covered or not self._manner.is_timed
        return self.game.is_clock_running and not is_stopped

    @property
    def hides_clock(self) -> bool:
        """A game that can run out of time shows its last seconds all the same."""
        is_running = self.game.is_clock_running and not self.is_paused
        return is_running and self._services.preferences.settings.hide_clock

    def update(self) -> None:
        entries = self._place_to_go_back_to()
        events = self.match.advance(self._stopwatch.read(was_running=self.is_ticking))
        # A second that has been shown is saved, so that a kill never gives it back.
        before, self._to_next_tick = self._to_next_tick, self.game.milliseconds_to_tick
        is_due = self._to_next_tick > before or self.game.now - self._saved_at >= _SAVE_INTERVAL
        if (events or is_due) and self._save(entries) and events:
            self._show(events)

    def set_paused(self, is_paused: bool) -> None:
        self.update()
        if not is_paused:
            self._halt.ask_disk()
        if self._halt.is_on:
            return
        self.is_paused = is_paused
        if self.game.now != self._saved_at:
            self._save(self._place_to_go_back_to())

    def toggle_pause(self) -> None:
        self.set_paused(not self.is_paused)

    def toggle_odds(self, dealt: Layout | None = None, *, is_crossed: bool = False) -> None:
        """`dealt` is a walking game's field before any blast."""
        if self.game.ending or is_crossed:
            self.panel.toggle_odds(self.game.situation(), dealt)
        else:
            self.panel.refuse("The odds are shown once play on the field is over.")

    def on_top(self) -> None:
        self.update()
        self._is_covered = False

    def on_covered(self) -> None:
        self.update()
        self._is_covered = True

    def on_away(self) -> None:
        if self._manner.is_timed and (self.game.is_clock_running or self._waiting):
            self.set_paused(True)

    def on_removed(self) -> None:
        self._is_removed = True
        entries = self._place_to_go_back_to()
        self.match.advance(self._stopwatch.read(was_running=self.is_ticking))
        if self.autosave:
            if entries is not None and self.game.now != self._saved_at:
                self._save(entries)
            self.autosave.close()
        self._halt.stop_asking()

    def _is_barred(self, action: str) -> bool:
        return self.is_paused and self._manner.pause_hides_field and action not in _WHILE_PAUSED

    def on_key(self, press: KeyPress, action: str) -> bool:
        if self.is_paused and action in ("pause", "confirm", "force"):
            self.set_paused(False)
            return True
        return self._is_barred(action)

    @property
    def news(self) -> Status | None:
        """What outranks the game's own message."""
        if self._halt.is_on:
            text = f"The clock has stopped, since the game cannot be saved: {self._halt.cause}"
            return Status(told(text), "over/no-go", is_warning=True)
        if self.is_paused:
            text = "Paused. <<Press {pause} or click|Tap>> the field to go on."
            return Status(self._services.preferences.with_keys(text), "icon/pause")
        return self.panel.news

    def paint_field(self, canvas: Canvas, area: Rect, *overlays: Overlay) -> None:
        """The field with all that is on it, or the curtain of a pause."""
        if self.is_ticking:
            canvas.repaint_in((self.game.milliseconds_to_tick + 2) / SECOND)
        # A menu stops the clock too, so it must not leave the field to be studied.
        is_hidden = self.is_paused or (self._is_covered and self.game.is_clock_running)
        if is_hidden and self._manner.pause_hides_field:
            camera = self.panel.view.camera
            camera.fit(canvas, area)
            self._paint_curtain(canvas, camera.view if camera.is_roaming else camera.rect)
        else:
            self.panel.paint(canvas, area, *overlays)

    def _paint_curtain(self, canvas: Canvas, rect: Rect) -> None:
        rect = rect.centred(max(rect.width, _SMALLEST_CURTAIN), rect.height)
        widgets.panel(canvas, rect.inset(-2))
        canvas.controls.append(Control("resume", rect, partial(self.set_paused, False)))
        if not self._is_covered:
            above, below = rect.centred(rect.width - 16, 80).rows(2)
            canvas.heading("Stopped" if self._halt.is_on else "Paused", above, 4)
            way_on = (
                f"Waiting for {'the disk' if OFFERS.folders else 'storage'}"
                if self._halt.is_on
                else "<<Click|Tap>> to go on"
            )
            way_on = self._services.preferences.with_keys(way_on)
            canvas.text(way_on, below, align=Align.CENTRE)
