"""Playing a campaign field: steps, marks, grenades and aids."""

from functools import partial

from xtmines.field.grid import Square
from xtmines.games.campaign.game import Campaign, State
from xtmines.games.campaign.rules import AIDS
from xtmines.games.events import Event, Marked, Thrown
from xtmines.games.game import SECOND
from xtmines.games.gestures.meaning import CLASSIC_MOVES, TOUR_MOVES, Intent
from xtmines.games.match import Match
from xtmines.games.moves import Move
from xtmines.platform.input import KeyPress
from xtmines.store.records.saves import Save
from xtmines.ui.campaign import readouts
from xtmines.ui.campaign.aiming import paint_aim, prospect_for, warning_for
from xtmines.ui.campaign.buttons import play_buttons
from xtmines.ui.kit import widgets
from xtmines.ui.kit.canvas import Canvas
from xtmines.ui.kit.geometry import Point, Rect
from xtmines.ui.kit.widgets import Button
from xtmines.ui.play.panel import Overlay
from xtmines.ui.play.play import Play
from xtmines.ui.play.status import Places, Status, paint_readouts
from xtmines.ui.play.walking import WalkingInput
from xtmines.ui.screen import Part
from xtmines.ui.services import Services


class Crossing(Part):
    """The man's controls and the panel below his field, for the campaign and for its lessons."""

    def __init__(self, services: Services, match: Match[Campaign], save: Save | None) -> None:
        self._preferences = services.preferences
        self.game = match.game
        self.play = play = Play(services, match, save, readouts.looks(self.game))
        self.panel, self.view = play.panel, play.panel.view
        move_set = TOUR_MOVES if self.game.is_tour else CLASSIC_MOVES
        self.input = WalkingInput(
            services.desktop,
            services.preferences,
            services.sounds,
            services.timers,
            play,
            move_set,
            self._act,
            self._is_walking,
        )
        self.parts = (self, *play.parts, self.input)
        self.is_aiming = False
        #: False in a lesson, where the sergeant alone says what to do next.
        self.offers_chords = True
        self._last_move_cost_a_life = False
        self._has_just_thrown = False
        play.listeners.append(self._on_events)
        play.is_in_play = lambda: self.game.state is State.PLAYING
        play.next_tick = lambda: self.game.milliseconds_left % SECOND
        play.commands.add(
            **{aid: partial(self.switch, aid) for aid in AIDS},
            force=partial(play.attempt, Move("force")),
            grenade=self._toggle_aiming,
            show=self._toggle_show,
            odds=self._toggle_odds,
        )

    def _toggle_odds(self) -> None:
        game = self.game
        self.play.toggle_odds(game.level.deal.layout, is_crossed=game.state is State.CROSSED)

    def _on_events(self, events: list[Event]) -> None:
        self.view.looks = readouts.looks(self.game)
        self._last_move_cost_a_life = any(death in events for death in self.game.deaths[-1:])
        self._has_just_thrown = any(isinstance(event, Thrown) for event in events)
        self._stop_aiming()
        if any(isinstance(event, Marked) and not event.squares for event in events):
            text = "No square around the man was left to mark."
            self.panel.remark = Status(text, "icon/fog", digit=self.game.field.count)

    def switch(self, aid: str) -> None:
        self.play.attempt(Move(aid, word="off" if aid in self.game.aids else "on"))

    def _toggle_show(self) -> None:
        self.view.man.is_shown = not self.view.man.is_shown

    def _toggle_aiming(self) -> None:
        if self.is_aiming:
            self._stop_aiming()
        elif not self.game.grenades:
            self.panel.refuse("No grenades are left.")
        elif self.game.state is State.CROSSED:
            self.panel.refuse("This field is crossed. Go on to the next rank.")
        else:
            self.is_aiming, self.input.holds_pencil, self.panel.remark = True, False, None
            self.input.cursor = self.input.cursor or self.game.field.man

    def _stop_aiming(self) -> None:
        if self.is_aiming:
            self.is_aiming, self.input.cursor = False, None

    def _act(self, square: Square, intent: Intent) -> None:
        if not self.is_aiming:
            self.input.choose(square, intent, is_hinted=self._is_hinted(square))
        elif intent is Intent.GO:
            self.input.cursor = square
            self.play.attempt(Move("throw", square))
        else:
            self._stop_aiming()

    def _is_hinted(self, square: Square) -> bool:
        advice = self.panel.coach.advice
        return advice is not None and advice.is_safe_step and advice.square == square

    def on_motion(self, point: Point | None) -> None:
        hovered = self.input.hovered
        if self.is_aiming and hovered and hovered != self.input.cursor:
            self.panel.remark = None

    def on_key(self, press: KeyPress, action: str) -> bool:
        is_backing_out = press.name == "escape" or action == "cursor"
        if is_backing_out and self.input.cursor and not self.play.is_paused:
            self.is_aiming, self.input.cursor = False, None
            return True
        return False

    def _is_walking(self) -> bool:
        return not self.is_aiming and self.game.state is not State.CROSSED

    def status(self) -> Status:
        if (self.play.is_paused or self.panel.remark or self.panel.coach.place) and (
            news := self.play.news
        ):
            return news
        if self.is_aiming:
            return self._aiming_status()
        if self._has_just_thrown and self.view.is_exploding:
            return Status("Fire in the hole!", "icon/grenade")
        if self.input.is_pencilling:
            return self.play.news or self.input.pencil_status
        text = self.game.bare_message
        if self.input.cursor:
            text += self._preferences.with_keys(
                " Cursor: {confirm} goes there, {bomb_here} marks a bomb, {safe_here} marks safe,"
                " {cursor} returns to the man."
            )
        elif self.offers_chords and self.game.state is State.PLAYING:
            text += self.input.chord_offer
        return self.play.news or Status(text, "icon/fog", digit=self.game.field.count)

    def _aiming_status(self) -> Status:
        field, target = self.game.field, self.input.cursor
        is_target = target and not field.why_not_throw(target)
        text = f"Aim inside the diamond, up to {self.game.rules.grenade_range} squares away."
        if target and is_target:
            if warning := warning_for(self.view.board, target):
                return Status(warning, "tile/bomb-mark", is_warning=True)
            text = prospect_for(self.view.board, target) or text
        keys = self._preferences.with_keys("Click or press {confirm} to throw; Esc puts it back.")
        return Status(f"{text} {keys}", "icon/grenade")

    def paint_field(self, canvas: Canvas, area: Rect, *overlays: Overlay) -> None:
        self.play.paint_field(canvas, area, self._paint_pointing, *overlays)

    def _paint_pointing(self, canvas: Canvas) -> None:
        field, square = self.game.field, self.input.pointed
        self.view.man.is_aiming = self.is_aiming
        self.input.pencil.paint()
        if self.is_aiming:
            paint_aim(canvas, self.view, field, self.input.cursor)
            return
        if self.view.is_exploding and not self.input.cursor:
            return  # The pointer lies on the target, and would spoil the sight.
        is_choosing = self._is_walking() and not self.input.is_pencilling and square != field.man
        if (
            square
            and is_choosing
            and (self.input.may_reach(square) or not field.why_not_step(square))
        ):
            self.view.brush.sprite("over/go", [square])
        self.input.paint(canvas)

    def _toggle_pencil(self) -> None:
        self._stop_aiming()
        self.input.toggle_pencil()

    def paint_panel(self, canvas: Canvas, places: Places, last_buttons: list[Button]) -> None:
        is_dying = self.view.is_death_to_come and self._last_move_cost_a_life
        shown = readouts.readouts(self.game, self.view.bombs_to_go, is_dying)
        paint_readouts(canvas, places.readouts, shown)
        widgets.button_row(canvas, places.buttons, [*self.buttons(), *last_buttons])

    def buttons(self) -> list[Button]:
        pencil = self.input.pencil_button(self._toggle_pencil)
        return play_buttons(self.play, pencil, is_aiming=self.is_aiming)
