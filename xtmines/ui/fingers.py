"""Makes taps, long presses, pans and pinches of the raw touches."""

import math
from typing import Protocol

from xtmines.platform.input import Touch
from xtmines.ui.toolkit.geometry import Point, between
from xtmines.ui.toolkit.timers import Timer, Timers

#: In seconds.
_LONG_PRESS = 0.4
#: In layout units. A finger that stays this near to where it came down has not moved.
SLOP = 10


class Gestures(Protocol):
    """Hears what the fingers mean. Between `on_down` and `on_up` comes one kind of gesture."""

    def on_down(self, point: Point, at: float) -> None:
        """The first finger."""

    def on_tap(self, point: Point, seconds: float) -> None: ...

    def on_long_press(self, point: Point) -> None:
        """The finger is still down."""

    def on_two_finger_tap(self) -> None: ...

    def on_pan(self, start: Point, end: Point) -> None: ...

    def on_pinch(self, centre: Point, factor: float) -> None: ...

    def on_up(self, at: float) -> None:
        """The last finger has left."""


class Fingers:
    """Follows the fingers on the glass. Only one still finger, lifted soon, makes a tap."""

    def __init__(self, timers: Timers, gestures: Gestures) -> None:
        self._timers = timers
        self._gestures = gestures
        #: Until they move, where they came down.
        self._places: dict[int, Point] = {}
        self._began = 0.0
        #: How many came down since the glass was last bare.
        self._count = 0
        self._is_moving = False
        #: Nothing more comes of these fingers.
        self._is_spent = False
        self._holding: Timer | None = None

    def let_go(self) -> None:
        """The fingers that are down were meant for another screen."""
        self._is_spent = True

    def forget(self) -> None:
        """Their lifting may never be reported."""
        for finger, place in list(self._places.items()):
            self.on_touch(finger, Touch.CANCEL, place, self._timers.now)

    def on_touch(self, finger: int, phase: Touch, point: Point, at: float) -> None:
        if phase is Touch.DOWN:
            self._come_down(finger, point, at)
        elif finger in self._places:
            self._is_spent |= phase is Touch.CANCEL
            self._move(finger, point)
            if phase is not Touch.MOVE:
                self._lift(finger, at)

    def _come_down(self, finger: int, point: Point, at: float) -> None:
        if finger in self._places:
            self.forget()
        if not self._places:
            self._began, self._count, self._is_moving, self._is_spent = at, 0, False, False
            self._holding = self._timers.after(_LONG_PRESS, self._hold)
            self._gestures.on_down(point, at)
        self._places[finger] = point
        self._count += 1

    @property
    def _is_still(self) -> bool:
        return not (self._is_moving or self._is_spent)

    def _hold(self) -> None:
        if self._is_still and self._count == 1:
            self._is_spent = True
            self._gestures.on_long_press(*self._places.values())

    def _move(self, finger: int, point: Point) -> None:
        slop = 0 if self._is_moving else SLOP
        if self._is_spent or math.dist(self._places[finger], point) <= slop:
            return
        self._is_moving = True
        start, span = self._grip()
        self._places[finger] = point
        end, new_span = self._grip()
        if min(span, new_span) > SLOP:
            self._gestures.on_pinch(start, new_span / span)
        self._gestures.on_pan(start, end)

    def _grip(self) -> tuple[Point, float]:
        """The middle of the first two fingers, and how far apart they are."""
        one, other, *_ = [*self._places.values()] * 2
        return between(one, other, 0.5), math.dist(one, other)

    def _lift(self, finger: int, at: float) -> None:
        seconds = at - self._began
        if seconds >= _LONG_PRESS:
            self._hold()  # The game was too busy to notice in time.
        point = self._places.pop(finger)
        if self._places:
            return
        if self._holding:
            self._holding.cancel()
        if self._is_still and self._count == 1:
            self._gestures.on_tap(point, seconds)
        elif self._is_still and self._count == 2 and seconds < _LONG_PRESS:
            self._gestures.on_two_finger_tap()
        self._gestures.on_up(at)
