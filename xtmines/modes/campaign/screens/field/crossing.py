"""Playing a campaign field: steps, marks, kit and aids."""

from functools import partial

from xtmines.core.events import Event, Marked, Thrown
from xtmines.core.gestures.meaning import Intent
from xtmines.core.grid import Square
from xtmines.core.match import Match
from xtmines.core.moves import Move
from xtmines.modes.campaign.rules.edition import AIDS
from xtmines.modes.campaign.rules.game import Campaign, State
from xtmines.modes.campaign.rules.kit.piece import Piece
from xtmines.modes.campaign.screens.field import pack, readouts
from xtmines.modes.campaign.screens.field.aiming import Aiming
from xtmines.modes.campaign.screens.field.buttons import play_buttons
from xtmines.modes.campaign.screens.field.pointing import clue_status
from xtmines.platform.input import KeyPress
from xtmines.store.records.saves import Save
from xtmines.ui.field.looks import digits_at
from xtmines.ui.panel.field_panel import Overlay
from xtmines.ui.panel.status import Places, Readout, Status, paint_readouts
from xtmines.ui.play.field_input import Tool
from xtmines.ui.play.play import Guard, Manner, Play
from xtmines.ui.play.walking import WalkingInput
from xtmines.ui.screen import Part, Tap
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Point, Rect
from xtmines.ui.toolkit.widgets import Button


class Crossing(Part):
    """The man's controls and the panel below his field, for the campaign and for its lessons."""

    def __init__(
        self,
        services: Services,
        match: Match[Campaign],
        save: Save | None,
        guard: Guard | None = None,
        *,
        is_lesson: bool = False,
    ) -> None:
        """Nobody should learn against the clock, and there the sergeant alone says what to do."""
        self._preferences = services.preferences
        self.game = match.game
        manner = Manner(is_timed=not is_lesson)
        self.play = play = Play(services, match, save, readouts.looks(self.game), guard, manner)
        self.panel, self.view = play.panel, play.panel.view
        self.input = WalkingInput(
            services.desktop,
            services.preferences,
            services.sounds,
            services.timers,
            play,
            self.game.rules.move_set,
            self._act,
            self._is_walking,
            may_be_strict=not is_lesson,
        )
        self.parts = (self, *play.parts, self.input)
        self.aiming: Aiming | None = None
        #: The place in the pack of the piece that is being aimed.
        self._slot = 0
        self._offers_chords = not is_lesson
        self._lives, self._lives_just_lost = self.game.lives, 0
        self._in_the_air: Piece | None = None
        play.listeners.append(self._on_events)
        self.input.on_toggle = self._put_back
        play.commands.add(
            **{aid: partial(self.switch, aid) for aid in AIDS},
            **{action: partial(self._take, slot) for slot, action in enumerate(pack.SLOTS)},
            **{pack.TAKE_KIT: self._take_next_piece},
            force=partial(play.attempt, Move("force")),
            show=self._toggle_show,
            odds=self._toggle_odds,
        )
        if why_not := self.game.rules.why_no_hints:  # Not even those that cost nothing.
            play.commands.add(hint=partial(self.panel.refuse, why_not))

    @property
    def is_aiming(self) -> bool:
        return self.aiming is not None

    def _toggle_odds(self) -> None:
        game = self.game
        self.play.toggle_odds(game.level.deal.layout, is_crossed=game.state is State.CROSSED)

    def _on_events(self, events: list[Event]) -> None:
        self.view.looks = readouts.looks(self.game)
        self._lives, self._lives_just_lost = self.game.lives, max(0, self._lives - self.game.lives)
        thrown = [event.piece for event in events if isinstance(event, Thrown)]
        self._in_the_air = next((p for p in self.game.rules.pieces if p.name in thrown), None)
        self._stop_aiming()
        if any(isinstance(event, Marked) and not event.squares for event in events):
            text = "No square around the man was left to mark."
            self.panel.remark = self._with_count(text)

    def switch(self, aid: str) -> None:
        self.play.attempt(Move(aid, word="off" if aid in self.game.aids else "on"))

    def _toggle_show(self) -> None:
        self.view.man.is_shown = not self.view.man.is_shown

    def _take_next_piece(self) -> None:
        """Each kind that he carries in turn, and after the last an empty hand."""
        kinds = list(dict.fromkeys(self.game.kit))
        if self.aiming:
            kinds = kinds[kinds.index(self.aiming.piece) + 1 :]
        if self.aiming and not kinds:
            self._put_back()
        else:
            self._take(self.game.kit.index(kinds[0]) if kinds else 0)

    def _take(self, slot: int) -> None:
        """The piece in that place of the pack, or else put it back."""
        kit = self.game.kit
        if self.aiming and slot == self._slot:
            self._put_back()
        elif not kit:
            self.panel.refuse(f"No {self.game.rules.kit_noun}s are left.")
        elif slot >= len(kit):
            self.panel.refuse("That place in the pack is empty.")
        elif self.game.state is State.CROSSED:
            self.panel.refuse("This field is crossed. Go on to the next rank.")
        else:
            self.aiming, self._slot = Aiming(kit[slot], self.game.field), slot
            self.panel.coach.stop()  # A proof would hide the aim.
            self.input.tool, self.panel.remark = Tool.GO, None
            reach = [self.game.field.man, *kit[slot].reach(self.game.field, ())]
            self.view.camera.show(reach, to_tap=True)
            self.input.cursor = self.input.cursor or self.game.field.man

    def _put_back(self) -> None:
        if self.is_aiming:
            self.view.camera.follow(self.game.field.man)
        self._stop_aiming()

    def _stop_aiming(self) -> None:
        if self.is_aiming:
            self.aiming, self.input.cursor = None, None

    def _act(self, square: Square, intent: Intent) -> None:
        if not self.aiming:
            self.input.choose(square, intent, is_hinted=self._is_hinted(square))
        elif intent is Intent.GO:
            self.input.cursor = square
            self._pick(self.aiming, square)
        else:
            self._put_back()

    def _pick(self, aiming: Aiming, square: Square) -> None:
        if aiming.is_last_square:
            self.play.attempt(aiming.piece.move((*aiming.chosen, square)))
        elif why := aiming.why_not(square):
            self.panel.refuse(why)
        else:
            aiming.chosen, self.panel.remark = (*aiming.chosen, square), None

    def _is_hinted(self, square: Square) -> bool:
        advice = self.panel.coach.advice
        return advice is not None and advice.is_safe_step and advice.square == square

    def on_tap(self, tap: Tap) -> bool:
        """The first tap shows what would come of it, and only another on that square throws."""
        aiming = self.aiming
        if aiming and (hit := self.input.hit(tap)):
            square = self.input.cursor = hit.square
            if not aiming.is_last_square or (hit.is_sure and square == aiming.tapped):
                self._pick(aiming, square)
            elif why := aiming.why_not(square):
                aiming.tapped = None
                self.panel.refuse(why)
            else:
                aiming.tapped, self.panel.remark = square, None
        return aiming is not None

    def on_motion(self, point: Point | None) -> None:
        hovered = self.input.hovered
        if self.is_aiming and hovered and hovered != self.input.cursor:
            self.panel.remark = None

    def on_key(self, press: KeyPress, action: str) -> bool:
        is_backing_out = press.name == "escape" or action == "cursor"
        if is_backing_out and self.input.cursor and not self.play.is_paused:
            self.aiming, self.input.cursor = None, None
            return True
        return False

    def _is_walking(self) -> bool:
        return not self.is_aiming and self.game.state is not State.CROSSED

    def _clue_status(self) -> Status | None:
        """It outranks standing orders, but no warning and nothing that the coach says."""
        news, coach = self.play.news, self.panel.coach
        is_busy = self.aiming or self.play.is_paused or coach.advice or coach.odds
        if is_busy or self.view.is_exploding or (news and news.is_warning):
            return None
        return clue_status(self.view.board, self.input.pointed)

    def status(self) -> Status:
        if clue := self._clue_status():
            return clue
        if (self.play.is_paused or self.panel.remark or self.panel.coach.place) and (
            news := self.play.news
        ):
            return news
        if self.aiming:
            return self.aiming.status(self._preferences, self.view.board, self.input.cursor)
        if self._in_the_air and self.view.is_exploding:
            return Status(self._in_the_air.cry, self._in_the_air.icon)
        if status := self.input.tool_status:
            return self.play.news or status
        text = self.game.bare_message
        if self.input.cursor:
            text += self._preferences.with_keys(
                " Cursor: {confirm} goes there, {bomb_here} marks a bomb, {safe_here} marks safe,"
                " {cursor} returns to the man."
            )
        elif self._offers_chords and self.game.state is State.PLAYING:
            text += self.input.chord_offer
        return self.play.news or self._with_count(text)

    def _with_count(self, text: str) -> Status:
        field = self.game.field
        digits = digits_at(self.view.board, field.man)
        return Status(text, "icon/fog", digit=field.count, digits=digits)

    def paint_field(self, canvas: Canvas, area: Rect, *overlays: Overlay) -> None:
        self.play.paint_field(canvas, area, self._paint_pointing, *overlays)

    def _paint_pointing(self, canvas: Canvas) -> None:
        field, square = self.game.field, self.input.pointed
        self.view.man.is_aiming = self.is_aiming
        self.input.pencil.paint()
        if self.aiming:
            self.aiming.paint(canvas, self.view, self.input.cursor)
            return
        if self.view.is_exploding and not self.input.cursor:
            return  # The pointer lies on the target, and would spoil the sight.
        is_choosing = self._is_walking() and self.input.tool is Tool.GO and square != field.man
        if (
            square
            and is_choosing
            and (self.input.may_reach(square) or not field.why_not_step(square))
        ):
            self.view.brush.sprite("over/go", [square])
        elif square and square in field.terrain.sighted and square not in self.view.board.sighted:
            self.view.brush.show_sight(square, field.terrain.sight_of(field.grid, square))
        self.input.paint(canvas)

    def readouts(self) -> list[Readout]:
        lives_to_go = self.view.is_death_to_come * self._lives_just_lost
        return readouts.readouts(
            self.game,
            self.view.bombs_to_go,
            lives_to_go,
            has_kit=False,
            hides_clock=self.play.hides_clock,
        )

    def paint_panel(self, canvas: Canvas, places: Places, last_buttons: list[Button]) -> None:
        rows = places.readouts._replace(height=places.buttons.bottom - places.readouts.y)
        place, rest = rows.cut_left(pack.pack_width(self.game), widgets.GAP)
        kit = self.kit_buttons()
        keys = [self._preferences.key_for(spec.name) for spec in kit]
        pack.paint_pack(canvas, place, self.game, kit, keys)
        canvas.notice_area = places.readouts.within(rest)
        paint_readouts(canvas, canvas.notice_area, self.readouts())
        buttons = [*self._aid_buttons(), *last_buttons]
        widgets.button_row(canvas, places.buttons.within(rest), buttons)

    def kit_buttons(self) -> list[Button]:
        return pack.kit_buttons(self.play, self._slot if self.aiming else None)

    def _aid_buttons(self) -> list[Button]:
        mark = self.input.mark_button()._replace(icon="")
        return play_buttons(self.play, mark, self.input.pencil_button())

    def buttons(self) -> list[Button]:
        return [*self.kit_buttons(), *self._aid_buttons()]
