"""A whole campaign: crossings, promotions, the end, and the menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from xtmines.games.campaign.game import Campaign, State, campaign_setup
from xtmines.games.campaign.medals import gold_seconds
from xtmines.games.campaign.mission import mission_day
from xtmines.games.campaign.ranks import Rank
from xtmines.games.events import Crossed, Ended, Ending, Event, LevelBegan
from xtmines.games.match import Match
from xtmines.games.moves import Move
from xtmines.games.setup import Setup
from xtmines.logic.orders import Deal, Order
from xtmines.platform.input import KeyPress
from xtmines.store.records.saves import Save
from xtmines.store.scores import daily
from xtmines.text import minutes
from xtmines.ui.campaign import readouts
from xtmines.ui.campaign.crossing import Crossing
from xtmines.ui.campaign.grenade_tip import GrenadeTip
from xtmines.ui.debrief.opening import debrief_button, open_debrief
from xtmines.ui.dialogs import Question, nothing
from xtmines.ui.kit import widgets
from xtmines.ui.kit.canvas import Canvas
from xtmines.ui.kit.controls import Action
from xtmines.ui.kit.geometry import Rect
from xtmines.ui.kit.timers import Timer
from xtmines.ui.kit.widgets import Button
from xtmines.ui.menus.opening import open_help, open_scores
from xtmines.ui.play.game_menu import open_game_menu
from xtmines.ui.play.status import Status, lay_out, paint_status
from xtmines.ui.play.submission import retire
from xtmines.ui.race.race import Race
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services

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
        match: Match[Campaign],
        save: Save,
        begin: Callable[[Setup, Deal], object],
        choose_rank: Action,
        *,
        is_dealt: bool = False,
    ) -> None:
        """`begin` and `choose_rank` lead to the next campaign. `is_dealt`: this is no map."""
        self._services = services
        self._begin = begin
        self._choose_rank = choose_rank
        self.crossing = crossing = Crossing(services, match, save)
        self.game, self.view = crossing.game, crossing.view
        self.play, self.input, self.panel = crossing.play, crossing.input, crossing.panel
        self.race = Race(services, self.play)
        tip = GrenadeTip(services.preferences, services.sounds, crossing)
        self.parts = (*crossing.parts, self.race, tip)
        self.play.listeners.append(self._on_events)
        self.play.commands.add(
            scores=self._open_scores,
            help=partial(open_help, services, book="" if self.game.is_tour else "campaign.toml"),
            menu=self._open_menu,
            new_game=choose_rank,
            debrief=self._open_debrief,
        )
        self._next_screen: Timer | None = None
        self._seconds_left = self.game.seconds_left
        if not match.record.moves:
            self.panel.remark = Status(f"{self.game.message} {self._welcome(is_dealt=is_dealt)}")
        if self.game.state is State.CROSSED:
            self._prepare_next_rank()

    def _orders(self) -> str:
        from xtmines.ui.campaign.briefs import brief_of

        if self.game.field.terrain.belts and not self.game.grenades:
            return "He has no grenade, but there is a way round every belt."
        return self._services.preferences.with_keys(brief_of(self.game.level.rank).orders)

    def _welcome(self, *, is_dealt: bool) -> str:
        if self.game.setup.is_practice:
            # The orders may be untrue of a map.
            orders = f"{self._orders()} " if is_dealt and self.game.is_tour else ""
            return f"{orders}Practice sets no record."
        if mission_day(self.game.setup):
            level = self.game.level
            gold = minutes(gold_seconds(level.par or 0, len(level.deal.layout.terrain.comrades)))
            return f"Your first move starts your one attempt. Gold allows {gold}."
        if self.game.is_tour:
            return self._orders()
        if day := daily.day_of(self.game.setup):
            return f"Everyone has these fields on {day}. Your first move starts your one attempt."
        return self._services.preferences.with_keys(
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
                    if self.game.is_tour:
                        self.panel.remark = Status(f"{self.game.message} {self._orders()}")
                case Crossed():
                    self._show_soon(_BEFORE_CEREMONY)
                    self._prepare_next_rank()
                case Ended(ending=Ending.GAVE_UP):
                    self._show_soon(0)
                case Ended(ending=Ending.BLOWN_UP | Ending.OUT_OF_TIME):
                    self._services.sounds.play("game-over", self.view.seconds_to_settle + 0.3)
                    self._show_soon(_BEFORE_TABLE)

    def _prepare_next_rank(self) -> None:
        if order := self.game.order_for(Move("next")):
            self.play.deal_ahead(order)
        if self.game.is_tour and not self.game.is_single:
            self._services.worker.submit(partial(_note_promotion, self.game), must_finish=True)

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
        elif self.game.ending in (None, Ending.WON) and not self.game.is_single:
            self._promote()
        else:
            self.show_end()

    def _promote(self) -> None:
        from xtmines.ui.campaign.ceremony import Ceremony
        from xtmines.ui.campaign.medal import MedalView

        ceremony = Ceremony(
            self._services.sounds,
            self._services.timers,
            self.game,
            MedalView(self._services.worker, self.play.match),
            self.crossing.switch,
            self.show_end if self.game.ending else self.go_on,
            self._debrief_button(),
            self.race.result,
            is_still=self._services.preferences.settings.reduced_motion,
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
        game, begin = self.game, partial(self.play.attempt, Move("next"))
        if game.is_tour and game.next_rank:
            self._cancel_next_screen()
            self._brief(game.next_rank, game.order_for(Move("next")), begin)
        else:
            begin()

    def _brief(self, rank: Rank, order: Order | None = None, then: Action = nothing) -> None:
        from xtmines.ui.campaign.briefing import Briefing

        self.stack.push(Briefing(self._services, self.game.setup, rank, order, then))

    def show_end(self) -> None:
        from xtmines.ui.campaign.final_table import show_final_table
        from xtmines.ui.mission.report import show_report

        self._cancel_next_screen()
        again, new = self._ways_on()
        home = Button("Title screen", self.stack.go_home)
        if self.game.is_single:
            show_report(self._services, self.play, [again, home], self.race.result)
        else:
            buttons = [again, new._replace(is_primary=True), home]
            show_final_table(self._services, self.play, self.table, buttons)

    def on_removed(self) -> None:
        super().on_removed()
        # Its report is all there is to come back to, and the calendar has that.
        if self.game.is_single and self.game.ending and self.play.autosave:
            retire(self._services, self.play.autosave.save)

    def _open_scores(self) -> None:
        if self.game.ending:
            self.show_end()
        else:
            open_scores(self._services, self.table)

    @property
    def table(self) -> str:
        from xtmines.store.scores.outcome import table_of

        return table_of(self.game)

    def _try_again(self) -> None:
        """The field that ended the game, as practice."""
        game = self.game
        setup = campaign_setup(
            game.level.rank.name, game.setup.seed, wild=game.is_wild, rules=game.rules
        )
        if game.is_single:
            setup = replace(game.setup, options={**game.setup.options, "practice": "yes"})
        self._begin(setup, game.level.deal)
        if isinstance(again := self.stack.top, CampaignScreen):
            again.race.run(self.race.rival)

    def _ways_on(self) -> list[Button]:
        return [
            Button("Try this field again", self._try_again, "As practice: it sets no record."),
            Button("New campaign", self._choose_rank),
        ]

    def _open_menu(self) -> None:
        entries = self._ways_on() if self.game.ending else [Button("Give up", self._ask_to_give_up)]
        entries[:0] = self.race.menu_entries()
        if self.game.is_tour:
            briefing = partial(self._brief, self.game.level.rank)
            entries.insert(0, Button("Briefing", briefing, "This battle's idea, and its lesson."))
        open_game_menu(self._services, "Menu", self.play.match, entries)

    def _ask_to_give_up(self) -> None:
        text = (
            f"The {'tour' if self.game.is_tour else 'campaign'} ends here, "
            f"with a score of {self.game.score}."
        )
        if self.game.is_single:
            is_spent = not self.game.setup.is_practice
            text = f"It ends here, with no points.{' There is no second attempt.' * is_spent}"
        answers = [
            Button("Play on", nothing),
            Button("Give up", partial(self.play.attempt, Move("resign"))),
        ]
        self.stack.push(Question("Give up?", text, answers))

    def paint(self, canvas: Canvas) -> None:
        places = lay_out(canvas)
        self.crossing.paint_field(canvas, places.field, self.race.paint)
        readouts.paint_side_ladder(canvas, self.view.camera.rect, self.game.rank_name)
        if self.game.ending and self._is_next_screen_due and not self.view.seconds_to_settle:
            self._paint_verdict(canvas)
        line, status = places.status, self.crossing.status()
        for offer in reversed(self._offers(line, is_coached=bool(status.buttons))):
            place, line = line.cut_right(widgets.natural_width(canvas, offer) + 26, widgets.GAP)
            widgets.button(canvas, place, offer)
        paint_status(canvas, line, status)
        last_buttons = [
            self.play.commands.button("Scores", "scores", "The high-score table and your career."),
            self.play.commands.button("Help", "help", "The rules and the keys."),
            self.play.commands.button(
                "Menu", "menu", "Give up, change settings, or go to the title screen."
            ),
            self.play.commands.button(
                "Quit", "quit", f"Leave. {self._services.pending_writes.quit_tip}"
            ),
        ]
        self.crossing.paint_panel(canvas, places, last_buttons)

    def _paint_verdict(self, canvas: Canvas) -> None:
        """In the half of the field where the game did not end."""
        game = self.game
        if game.ending is not Ending.WON and not self._is_studying:
            _, y = game.deaths[-1].square if game.ending is Ending.BLOWN_UP else game.field.man
            banner = self.view.camera.rect.rows(2)[y < game.grid.height / 2].centred(340, 64)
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
        tip = self._services.preferences.tip("Go on to the next field.", "confirm")
        return [odds, Button("Next rank", self.go_on, tip, is_primary=True)]


def _note_promotion(game: Campaign) -> None:
    """On the worker, which loads the tables' code as well."""
    from xtmines.store.scores.results import note_promotion

    note_promotion(game)
