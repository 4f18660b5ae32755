"""Shows hints, post-mortems and, after the game, the odds. The worker does the thinking."""

from collections.abc import Callable, Collection
from functools import partial

from xtmines.core.events import (
    Crossed,
    Died,
    Ended,
    Event,
    HintAsked,
    LevelBegan,
    Marked,
    Thrown,
    Warned,
)
from xtmines.core.grid import Square
from xtmines.core.layout import Layout
from xtmines.core.situation import Situation
from xtmines.ui.field.view import FieldView
from xtmines.ui.panel.advice import (
    Advice,
    OddsMap,
    Slide,
    Topic,
    free_advice,
    odds_map,
    paid_hint,
    post_mortem,
)
from xtmines.ui.sounds import Sounds
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.notices import sentence
from xtmines.ui.toolkit.timers import Timers
from xtmines.ui.toolkit.worker import Job, Worker

#: Seconds for which a post-mortem outlasts moves.
_DEATH_SHOWN = 4.0
#: What may interrupt that.
_NEWS = (HintAsked, Died, Warned, Thrown, LevelBegan, Crossed, Ended)


class Coach:
    """Turns a move's events into advice, and shows it on the field, a step at a time."""

    def __init__(self, view: FieldView, worker: Worker, sounds: Sounds, timers: Timers) -> None:
        self._worker = worker
        self._sounds = sounds
        self._timers = timers
        self._view = view
        self.advice: Advice | None = None
        #: Which of the advice's slides shows, from 1. At 0 it is the advice itself.
        self.place = 0
        self.odds: OddsMap | None = None
        self._job: Job | None = None
        self._death_shown_until = 0.0
        #: The key for a proof brings it back, for whoever walked on too quickly.
        self._last_death: Advice | None = None

    @property
    def slide(self) -> Slide | None:
        return self.advice.slides[self.place - 1] if self.advice and self.place else None

    @property
    def is_hinting(self) -> bool:
        return self.advice is not None and self.advice.topic is Topic.HINT

    @property
    def is_looking_back(self) -> bool:
        """Whether the board before a blast takes the place of the present one."""
        return bool(self.place and self.advice and self.advice.topic is Topic.DEATH)

    @property
    def is_explaining_death(self) -> bool:
        """A death is new. Whoever is still tapping keys must not wipe its explanation away."""
        return self._timers.now < self._death_shown_until

    def turn(self, way: int) -> bool:
        """A step on or back. Past either end lies the advice itself. False if it has no steps."""
        advice = self.advice or self._last_death
        if not (advice and advice.slides):
            return False
        self._show_odds(None)
        self.advice, self.place = advice, max(0, self.place + way) % (len(advice.slides) + 1)
        slide = self.slide
        if square := (slide and slide.step and slide.step.number) or advice.square:
            self._view.camera.follow(square)
        self._bring_into_view(advice)
        return True

    def _bring_into_view(self, advice: Advice) -> None:
        """All that the sentence on show speaks of."""
        squares, slide = [*filter(None, [advice.square]), *advice.because], self.slide
        if slide:
            step = slide.step
            spoken = (*step.squares, *step.bombs, *step.safe) if step else ()
            squares = [*filter(None, [advice.square]), *slide.numbers, *spoken]
        elif advice.topic is Topic.DEATH and self._view.board.man:
            squares.append(self._view.board.man)
        if squares:
            self._view.camera.show(squares)

    def follow(self, events: list[Event]) -> None:
        """Drop advice that a move has outdated, and take up what its events call for."""
        self.place = 0
        if self.is_explaining_death and not any(isinstance(e, _NEWS) for e in events):
            return
        self.stop()
        if not self._outlasts(events):
            self.advice = None
        for event in events:
            match event:
                case HintAsked():
                    self._think(partial(paid_hint, event.situation))
                case Died():
                    self._think(partial(post_mortem, event))
                    self._death_shown_until = self._timers.now + _DEATH_SHOWN
                    break
                case Warned():
                    self._warn(event)
                case LevelBegan():
                    self._last_death = None

    def _warn(self, warning: Warned) -> None:
        """The number is shown at full strength, even where it is dim or under the man."""
        square = warning.square
        count = self._view.board.number(square)
        because = {} if count is None else {square: count}
        self.advice = Advice(warning.pointing, square, Topic.WARNING, because)
        self._view.camera.follow(square)

    def _outlasts(self, events: list[Event]) -> bool:
        """A switch leaves a hint or a warning as true as it was. So does a grenade that missed."""
        if self.advice is None or self.advice.topic is Topic.DEATH:
            return False
        harmless = (Thrown, Marked) if self.advice.is_safe_step else Thrown
        return all(isinstance(event, harmless) for event in events)

    def stop(self) -> None:
        self._death_shown_until, self.place = 0.0, 0
        if self._job:
            self._job.cancel()
        self._show_odds(None)

    def forget(self) -> None:
        """The board has been replaced by one that does not follow from it."""
        self.stop()
        self.advice = self._last_death = None

    def offer_hint(
        self,
        situation: Situation,
        ticks: Collection[Square],
        buy: Action,
        is_current: Callable[[], bool],
    ) -> None:
        """Show for nothing what is not worth a hint's price, or else `buy` one."""

        def decide(advice: Advice | None) -> None:
            if not is_current():
                return
            if advice:
                self._death_shown_until = 0.0
                self.advise(advice)
            else:
                buy()

        self._worker.submit(partial(free_advice, situation, ticks), decide, lambda _: decide(None))

    def toggle_odds(self, situation: Situation, dealt: Layout | None) -> None:
        """`dealt` is a walking game's field before any blast, for the route."""
        was_shown = self.odds is not None
        self.stop()
        if not was_shown:
            self._job = self._worker.submit(partial(odds_map, situation, dealt), self._show_odds)

    def _show_odds(self, odds: OddsMap | None) -> None:
        self.odds = odds
        self._view.tiles.set_risks(odds.risks if odds else {})

    def _think(self, work: Callable[[], Advice]) -> None:
        self._job = self._worker.submit(
            work, self.advise, lambda why: self.advise(Advice(sentence(why)))
        )

    def advise(self, advice: Advice) -> None:
        self.advice, self.place = advice, 0
        if advice.topic is Topic.DEATH:
            self._last_death = advice
        elif advice.square:
            self._sounds.play("hint")
            self._view.camera.follow(advice.square)
            self._bring_into_view(advice)

    def paint(self) -> None:
        """The advice itself. Its slides are `ProofView`'s."""
        advice, brush = self.advice, self._view.brush
        if self.odds:
            brush.highlight(self.odds.route)
        elif advice and not self._view.is_exploding:
            brush.show_reasons(advice.because)
            brush.sprite(advice.ring, filter(None, [advice.square]), size=1.4)
