"""A field with its coach: the part that every game and replay shows."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from xtmines.core.board import Board
from xtmines.core.events import Event
from xtmines.core.layout import Layout
from xtmines.core.situation import Situation
from xtmines.core.text import counted
from xtmines.platform.input import KeyPress
from xtmines.ui.field.fixtures import paint_sights
from xtmines.ui.field.looks import Looks
from xtmines.ui.field.surround import paint_surround
from xtmines.ui.field.view import FieldView
from xtmines.ui.panel.advice import Advice, Topic
from xtmines.ui.panel.coach import Coach
from xtmines.ui.panel.status import Status
from xtmines.ui.preferences import Preferences
from xtmines.ui.screen import Part
from xtmines.ui.sounds import Sounds
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.notices import sentence
from xtmines.ui.toolkit.timers import Timers
from xtmines.ui.toolkit.widgets import Button
from xtmines.ui.toolkit.worker import Worker

if TYPE_CHECKING:
    from xtmines.ui.panel.proof_view import ProofView

Overlay = Callable[[Canvas], object]


_ICONS = {
    Topic.HINT: "icon/hint",
    Topic.DEATH: "icon/skull",
    Topic.WARNING: "tile/bomb-mark",
    Topic.GUESS: "icon/hint",
}
_LONGEST_KEY = 4
_WAYS = {"why": 1, "why_back": -1}
#: The rules name a square by its place, for programs. The window's field has no axes.
_COORDINATES = re.compile(r"\(-?\d+, -?\d+\)")


class FieldPanel(Part):
    """A field on the screen, and what there is to say about it."""

    def __init__(
        self,
        board: Board,
        looks: Looks,
        preferences: Preferences,
        sounds: Sounds,
        timers: Timers,
        worker: Worker,
        *,
        refuses_quietly: bool = False,
        key_for: Callable[[str], str] | None = None,
    ) -> None:
        """`key_for` names the key of an action on a button, where it is not the usual one."""
        self._sounds = sounds
        self._refuses_quietly = refuses_quietly
        self._key_for = key_for or preferences.key_for
        self.view = FieldView(board, looks, preferences, sounds, timers, may_roam=True)
        self._preferences = preferences
        self.coach = Coach(self.view, worker, sounds, timers)
        #: Why the last move was refused, or other news, until the field next changes.
        self.remark: Status | None = None
        #: Once a death has been seen, show the counts that it was met with, until the next move.
        self.keeps_counts_before_death = False
        #: Kept from frame to frame.
        self.proof: ProofView | None = None

    @property
    def news(self) -> Status | None:
        """What outranks the game's own message."""
        coaching = self._coaching()
        if self.remark is None or self.coach.is_explaining_death or self.coach.place:
            return coaching
        # The advice is still on the field, so its proof stays a click away.
        return self.remark._replace(buttons=coaching.buttons) if coaching else self.remark

    def _coaching(self) -> Status | None:
        coach, advice = self.coach, self.coach.advice
        if coach.odds:
            return Status(coach.odds.text, "icon/eye")
        if advice is None:
            return None
        text, is_warning = (coach.slide or advice).text, advice.is_warning and not coach.place
        return Status(text, _ICONS[advice.topic], is_warning, buttons=self._stepping(advice))

    def _stepping(self, advice: Advice) -> tuple[Button, ...]:
        """The way on stays in one place, so that a proof is read by clicking there."""
        place, total = self.coach.place, len(advice.slides)
        if not total:
            return ()
        if place:
            label = "Next" if place < total else "Done"
            return (
                self._button("why_back", "Back", "", "The step before."),
                self._button("why", label, f"{place} of {total}"),
            )
        if advice.slides[-1].step is None:
            return (self._button("why", "Look back", "", "The field as it was."),)
        tip = "The proof, step by step. It is free."
        return (self._button("why", "Why?", counted(total, "step"), tip),)

    def _button(self, action: str, label: str, detail: str, tip: str = "") -> Button:
        """It shows its key, if that is short enough."""
        key, turn = self._key_for(action), partial(self.turn, _WAYS[action])
        if not self._preferences.is_touch:
            detail = f"{detail} [{key}]".strip() if len(key) <= _LONGEST_KEY else detail
            tip = tip and f"{tip} [{key}]"
        return Button(label, turn, tip, detail=detail, is_primary=action == "why", name=action)

    def turn(self, way: int) -> None:
        if self.coach.turn(way):
            self.remark = None

    def on_key(self, press: KeyPress, action: str) -> bool:
        if action in _WAYS:
            self.turn(_WAYS[action])
        elif press.name == "escape" and self.coach.place:
            self.coach.place = 0
        else:
            return False
        return True

    def close_post_mortem(self) -> bool:
        """True if the board before a blast was showing, so that a move was chosen on that."""
        was_looking_back = self.coach.is_looking_back
        if was_looking_back:
            self.coach.stop()
            self.remark = Status("This is the field as it is now. Nothing was played.", "icon/eye")
        return was_looking_back

    def show(self, board: Board, events: list[Event]) -> None:
        self.remark, self.keeps_counts_before_death = None, False
        self.view.show(board, events)
        self.coach.follow(events)

    def refuse(self, why: str) -> None:
        if self.close_post_mortem():
            return
        self.coach.place = 0
        if scenery := self.view.looks.scenery:
            why = scenery.reword(why)
        text = sentence(_COORDINATES.sub("that square", why))
        self.remark = Status(text, "over/no-go", is_warning=not self._refuses_quietly)
        if not self._refuses_quietly:
            self._sounds.play("refuse")

    def tell_of_slip(self) -> None:
        text = "That touch may have been a slip, so nothing was played. Tap again."
        self.remark = Status(text, "icon/eye")

    def toggle_odds(self, situation: Situation, dealt: Layout | None = None) -> None:
        self.remark = None
        self.coach.toggle_odds(situation, dealt)

    def on_removed(self) -> None:
        self.coach.stop()

    def paint(self, canvas: Canvas, area: Rect, *overlays: Overlay) -> None:
        """The overlays lie on the ground, under the man."""
        advice, place = self.coach.advice, self.coach.place
        if advice and (place or self._is_showing_the_past):
            self._proof_of(advice).paint(canvas, area, max(0, place - 1), overlays)
        else:
            self._paint_play(canvas, area, overlays)
        if self.view.camera.is_roaming:
            paint_surround(canvas, self.view)

    def _paint_play(self, canvas: Canvas, area: Rect, overlays: Sequence[Overlay]) -> None:
        self.view.paint_ground(canvas, area)
        paint_sights(self.view.brush)
        self.coach.paint()
        for overlay in overlays:
            overlay(canvas)
        self.view.paint_actors(canvas)

    @property
    def _is_showing_the_past(self) -> bool:
        advice, is_busy = self.coach.advice, self.view.seconds_to_settle or self.coach.odds
        is_of_death = advice is not None and advice.topic is Topic.DEATH
        return self.keeps_counts_before_death and is_of_death and not is_busy

    def _proof_of(self, advice: Advice) -> "ProofView":
        from xtmines.ui.panel.proof_view import ProofView

        if not (self.proof and self.proof.suits(advice, self.view.board)):
            self.proof = ProofView(self.view, advice)
        return self.proof
