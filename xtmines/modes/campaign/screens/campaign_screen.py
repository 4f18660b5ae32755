"""A whole campaign: crossings, promotions, the end, and the menu."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from xtmines.core.events import Crossed, Ended, Ending, Event, LevelBegan
from xtmines.core.moves import Move
from xtmines.core.orders import Deal
from xtmines.core.setup import Setup
from xtmines.modes.campaign.rules.game import State
from xtmines.modes.campaign.screens.classic.presentation import Onward, WaysOn
from xtmines.modes.campaign.screens.debrief.button import debrief_button, open_debrief
from xtmines.modes.campaign.screens.editions import presentation_of
from xtmines.modes.campaign.screens.field import readouts
from xtmines.modes.campaign.screens.field.buttons import pause_button
from xtmines.modes.campaign.screens.field.crossing import Crossing
from xtmines.modes.campaign.screens.field.field_bar import bar_buttons
from xtmines.modes.campaign.screens.field.grenade_tip import GrenadeTip
from xtmines.modes.campaign.screens.outings.outing import Outing
from xtmines.modes.campaign.screens.race.race import Race
from xtmines.modes.campaign.screens.results.ceremony import Ceremony
from xtmines.modes.campaign.screens.results.medal import MedalView
from xtmines.platform.input import KeyPress
from xtmines.ui.dialogs import Question, nothing
from xtmines.ui.panel.bar import paint_bar
from xtmines.ui.panel.status import (
    Status,
    lay_out,
    paint_readouts,
    paint_status,
    without_quit_if_tight,
)
from xtmines.ui.play.game_menu import open_game_menu, quit_buttons
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.timers import Timer
from xtmines.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from xtmines.modes.campaign.files.rivals import Rival

#: Seconds to take in the field before a ceremony, and the post-mortem before the table.
_BEFORE_CEREMONY = 0.45
_BEFORE_TABLE = 5.0
#: A status line that holds the longest post-mortem beside four buttons.
_ROOMY_LINE = 900


class CampaignScreen(Screen):
    """A campaign in play."""

    uses_focus = False

    def __init__(
        self,
        services: Services,
        outing: Outing,
        crossing: Crossing,
        race: Race,
        begin: Callable[[Setup, Deal | None, "Rival | None"], object],
        choose_rank: Action,
        *,
        is_dealt: bool = False,
    ) -> None:
        """`begin` and `choose_rank` lead to the next campaign. `is_dealt`: this is no map."""
        self._services = services
        self._begin = begin
        self._choose_rank = choose_rank
        self._outing = outing
        self._presentation = presentation_of(crossing.game.rules)
        self.crossing = crossing
        self.game, self.view = crossing.game, crossing.view
        self.play, self.input, self.panel = crossing.play, crossing.input, crossing.panel
        self.race = race
        tip = GrenadeTip(services.preferences, services.sounds, crossing)
        self.parts = (*crossing.parts, self.race, tip)
        self.play.listeners.append(self._on_events)
        self._presentation.attend(services, self.play)
        self.play.commands.add(
            scores=self._open_scores,
            help=partial(services.navigator.open_help, "campaign", book=self.game.rules.help_file),
            menu=self._open_menu,
            new_game=choose_rank,
            debrief=self._open_debrief,
        )
        self._next_screen: Timer | None = None
        self._seconds_left = self.game.seconds_left
        if not self.play.match.record.moves:
            self.panel.remark = Status(f"{self.game.message} {self._welcome(is_dealt=is_dealt)}")
        if self.game.state is State.CROSSED:
            self._prepare_next_rank()
        if self.game.promotion:
            self._show_soon(0)

    def _orders(self) -> str:
        return self._presentation.orders(self._services.preferences, self.game)

    def _welcome(self, *, is_dealt: bool) -> str:
        welcome = self._outing.welcome(self.game, self._orders(), is_dealt=is_dealt)
        if self._services.desktop.is_touch:
            return f"{welcome} Tap to step, hold to mark.".lstrip()
        return welcome or self._services.preferences.with_keys(
            "Hold a direction key to run over ticks; {zoom_in} zooms."
            if self.input.is_strict
            else "Drag him, or hold a direction key, to run over ticks."
        )

    def on_key(self, press: KeyPress, action: str) -> bool:
        if action == "confirm" and not (self.input.cursor or self.play.is_paused):
            if self._is_next_screen_due:
                self._show_next_screen()
            elif self.game.state is State.CROSSED:
                self.go_on()
            else:
                super().on_key(press, action)
            return True
        return super().on_key(press, action)

    def _on_events(self, events: list[Event]) -> None:
        for event in events:
            match event:
                case LevelBegan():
                    self.input.cursor = None
                    self._cancel_next_screen()
                    if orders := self._orders():
                        self.panel.remark = Status(f"{self.game.message} {orders}")
                case Crossed():
                    self._show_soon(_BEFORE_CEREMONY)
                    self._prepare_next_rank()
                case Ended(ending=Ending.GAVE_UP):
                    self._show_soon(0)
                case Ended(ending=Ending.BLOWN_UP | Ending.OUT_OF_TIME):
                    self._services.sounds.play("game-over", self.view.seconds_to_settle + 0.3)
                    self._show_soon(_BEFORE_TABLE)

    def _prepare_next_rank(self) -> None:
        self._presentation.prepare_promotion(self._services, self.game)
        if order := self.game.order_for(Move("next")):
            self.play.deal_ahead(order)
        self._outing.on_crossed(self.game)

    def update(self) -> None:
        super().update()
        game = self.game
        if not self.play.is_ticking:
            return
        if game.seconds_left != self._seconds_left and game.seconds_left < readouts.LAST_SECONDS:
            self._services.sounds.play("tick")
        self._seconds_left = game.seconds_left

    @property
    def _is_next_screen_due(self) -> bool:
        return bool(self._next_screen and self._next_screen.action)

    @property
    def _is_studying(self) -> bool:
        return bool(self.panel.coach.place) or self.panel.coach.odds is not None

    def _show_soon(self, pause: float) -> None:
        self._cancel_next_screen()
        delay = self.view.seconds_to_settle + pause
        self._next_screen = self._services.timers.after(delay, partial(self._on_due, pause))

    def _on_due(self, pause: float) -> None:
        """Nothing comes over a proof or the odds while they are being read."""
        if self._is_studying and self in self.stack.screens:
            self._show_soon(max(pause, _BEFORE_CEREMONY))
        else:
            self._show_next_screen()

    def _cancel_next_screen(self) -> None:
        if self._next_screen:
            self._next_screen.cancel()

    def _show_next_screen(self) -> None:
        self._cancel_next_screen()
        if self.stack.top is not self:
            if self in self.stack.screens:
                self._show_soon(_BEFORE_CEREMONY)
        elif self._outing.is_promoted(self.game):
            self._promote()
        else:
            self.show_end()

    def _promote(self) -> None:
        onward = Onward(self._lead_in, self._debrief_button(), self.race.result)
        if choices := self._presentation.choices(self._services, self.play, onward):
            self.stack.push(choices)
            return
        coming = self.game.next_rank
        ceremony = Ceremony(
            self._services.preferences,
            self._services.sounds,
            self._services.timers,
            self.game,
            MedalView(self._services.worker, self.play.match),
            self._presentation.preview(self.game, coming) if coming else None,
            self.crossing.switch,
            self.show_end if self.game.ending else self.go_on,
            self._open_debrief,
            self.race.result,
        )
        self.stack.push(ceremony)

    def _debrief_button(self) -> Button:
        return debrief_button(self._services.preferences, self._open_debrief)

    def _open_debrief(self) -> None:
        if self.game.state is State.PLAYING:
            self.panel.refuse("The debrief comes once play on the field is over.")
        else:
            open_debrief(self._services, self.play.match.record)

    def go_on(self) -> None:
        if self.game.promotion:
            self._show_next_screen()
        else:
            self._lead_in()

    def _begin_next_rank(self) -> None:
        """A promotion with choices stays under the briefing, to be come back to."""
        for screen in self.stack.screens[self.stack.screens.index(self) + 1 :][:1]:
            self.stack.remove(screen)
        self.play.attempt(Move("next"))

    def _lead_in(self) -> None:
        game, begin = self.game, self._begin_next_rank
        if game.next_rank:
            self._cancel_next_screen()
            order = game.order_for(Move("next"))
            self._presentation.lead_in(
                self._services, game.setup, game.next_rank, order, begin, game.kit, game.lives
            )
        else:
            begin()

    def show_end(self) -> None:
        self._cancel_next_screen()
        home = Button("Title screen", self.stack.go_home)
        ways_on = WaysOn(*self._ways_on(), home, lambda setup: self._begin(setup, None, None))
        self._outing.show_end(self.play, ways_on, self.race.result)

    def on_removed(self) -> None:
        super().on_removed()
        self._outing.on_left(self.play)

    def _open_scores(self) -> None:
        if self.game.ending:
            self.show_end()
        else:
            self._services.navigator.open_scores(self.table)

    @property
    def table(self) -> str:
        # The tables' code would hold up the first frame.
        from xtmines.modes.campaign.scoring import table_of

        return table_of(self.game)

    def _try_again(self) -> None:
        setup = self._outing.setup_to_try_again(self.game)
        self._begin(setup, self.game.level.deal, self.race.rival)

    def _ways_on(self) -> tuple[Button, Button]:
        return (
            Button("Try this field again", self._try_again, "As practice: it sets no record."),
            Button("New campaign", self._choose_rank),
        )

    def _open_menu(self) -> None:
        give_up = Button("Give up", self._ask_to_give_up)
        entries = [
            *self._presentation.menu_entries(self._services, self.game),
            *self.race.menu_entries(),
            *(self._ways_on() if self.game.ending else [give_up]),
        ]
        if self._services.desktop.sizing.is_compact:
            entries = [
                *[pause_button(self.play)] * self.game.is_clock_running,
                *self._reading(),
                *entries,
            ]
        open_game_menu(self._services, "Menu", self.play.match, entries)

    def _reading(self) -> list[Button]:
        return [
            self.play.commands.button("Scores", "scores", "The high-score table and your career."),
            self.play.commands.button("Help", "help", "The rules and the controls."),
        ]

    def _ask_to_give_up(self) -> None:
        text = self._outing.give_up_warning(self.game)
        answers = [
            Button("Play on", nothing),
            Button("Give up", partial(self.play.attempt, Move("resign"))),
        ]
        self.stack.push(Question("Give up?", text, answers))

    def _paint_field(self, canvas: Canvas, area: Rect) -> None:
        self.crossing.paint_field(canvas, area, self.race.paint)
        self._presentation.adorn(canvas, self.view.camera.rect, self.game)
        readouts.paint_side_ladder(canvas, self.view.camera.rect, self.game.rank_name)
        if self.game.ending and self._is_next_screen_due and not self.view.seconds_to_settle:
            self._paint_verdict(canvas)

    def _paint_compact(self, canvas: Canvas) -> None:
        status, is_playing = self.crossing.status(), self.game.state is State.PLAYING
        if is_playing and not (status.buttons or self.play.is_paused or self.crossing.is_aiming):
            status = status._replace(buttons=self.race.offers())
        places = lay_out(canvas, status=status)
        self._paint_field(canvas, places.field)
        paint_readouts(canvas, places.readouts, self.crossing.readouts())
        paint_status(canvas, places.status, status)
        if is_playing:
            buttons = bar_buttons(self.stack, self.crossing)
        else:
            buttons = [self._debrief_button()._replace(icon=""), *self._ways_off_the_field()]
        menu = self.play.commands.button(
            "Menu", "menu", "Pause, help, settings and more.", icon="icon/pause"
        )
        paint_bar(canvas, places.buttons, [*buttons, menu])

    def paint(self, canvas: Canvas) -> None:
        if canvas.is_compact:
            self._paint_compact(canvas)
            return
        places = lay_out(canvas)
        self._paint_field(canvas, places.field)
        line, status = places.status, self.crossing.status()
        for offer in reversed(self._offers(line, is_coached=bool(status.buttons))):
            place, line = line.cut_right(widgets.natural_width(canvas, offer) + 26, widgets.GAP)
            widgets.button(canvas, place, offer)
        paint_status(canvas, line, status)
        last_buttons = [
            *self._reading(),
            self.play.commands.button(
                "Menu", "menu", "Give up, change settings, or go to the title screen."
            ),
            *quit_buttons(self._services),
        ]
        self.crossing.paint_panel(
            canvas, places, without_quit_if_tight(places.buttons, last_buttons)
        )

    def _paint_verdict(self, canvas: Canvas) -> None:
        """In the half of the field where the game did not end."""
        game = self.game
        if game.ending is not Ending.WON and not self._is_studying:
            square = game.deaths[-1].square if game.ending is Ending.BLOWN_UP else game.field.man
            camera = self.view.camera
            is_above = camera.rect_of(square).centre[1] < camera.rect.centre[1]
            banner = camera.rect.rows(2)[is_above].centred(340, min(64, camera.rect.height / 2))
            widgets.panel(canvas, banner)
            canvas.heading("Game over", banner, 5, canvas.colours.danger)

    def _offers(self, line: Rect, *, is_coached: bool) -> list[Button]:
        """Beside the status line. The coach's long sentences need most of it."""
        if self.play.is_paused:
            return []
        if self.game.state is State.PLAYING:
            return [] if is_coached else self.race.offers()
        is_crowded = bool(self.panel.coach.place) or (is_coached and line.width < _ROOMY_LINE)
        return [self._debrief_button()] * (not is_crowded) + self._ways_off_the_field()

    def _ways_off_the_field(self) -> list[Button]:
        """What can be done now that play on this field has ended."""
        tip = "Each square's chance of a bomb, and a route that logic could have taken."
        odds = self.play.commands.button(
            "Odds", "odds", tip, is_on=self.panel.coach.odds is not None
        )
        if self.game.ending:
            return [odds, Button("Result", self.show_end, "How it ended, and what to play next.")]
        label = "Promotion" if self.game.promotion else "Next rank"
        tip = self._services.preferences.tip("Go on to the next field.", "confirm")
        return [odds, Button(label, self.go_on, tip, is_primary=True)]
