"""The timing of keys: two arrows together are one diagonal, and a held key repeats."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from xtmines.platform.input import KeyPress
from xtmines.store.preferences.keys import DIRECTIONS
from xtmines.ui.toolkit.timers import Timer, Timers

ARROWS = ("up", "down", "left", "right")
#: In seconds. A step cannot be taken back, so the first arrow has to wait this long for a second.
_TOGETHER = 0.05
_REPEAT_DELAY = 0.28
_REPEAT_INTERVAL = 0.075


class Keystroke(NamedTuple):
    """A key, or two that count as one, with the action that it is bound to."""

    press: KeyPress
    action: str
    #: The names of the keys that make it.
    keys: frozenset[str]
    #: When it went down. A repeat keeps the time of the first press.
    at: float


class Keyboard:
    """Turns keys that go down and come up into keystrokes, and gives them to `deliver` in order."""

    def __init__(
        self,
        timers: Timers,
        deliver: Callable[[Keystroke], object],
        joins_arrows: Callable[[], bool],
    ) -> None:
        self._timers = timers
        self._deliver = deliver
        self._joins_arrows = joins_arrows
        #: An arrow that waits for a second one, or else the keystroke that is to repeat.
        self._next: tuple[Keystroke, Timer] | None = None

    def key_down(self, press: KeyPress, action: str) -> None:
        stroke = Keystroke(press, action, frozenset({press.name}), self._timers.now)
        if self._waiting and (both := _diagonal(self._waiting, stroke)):
            self._strike(both)
            return
        self.stop_waiting()
        if action in ARROWS and self._joins_arrows():
            self._schedule(stroke, _TOGETHER)
        else:
            self._strike(stroke)

    def keys_up(self, still_down: set[str]) -> None:
        if self._next and not self._next[0].keys <= still_down:
            self.stop_waiting()
            self.let_go()

    def stop_waiting(self) -> None:
        """An arrow that waits acts alone, at once."""
        if self._waiting:
            self._strike(self._waiting)

    def let_go(self) -> None:
        if self._next:
            self._next[1].cancel()
            self._next = None

    @property
    def _waiting(self) -> Keystroke | None:
        return self._next[0] if self._next and not self._next[0].press.is_held else None

    def _schedule(self, stroke: Keystroke, seconds: float) -> None:
        self.let_go()
        self._next = (stroke, self._timers.after(seconds, partial(self._strike, stroke)))

    def _strike(self, stroke: Keystroke) -> None:
        self.let_go()
        press = stroke.press
        if stroke.action in DIRECTIONS or press.name in (*ARROWS, "backspace"):
            again = stroke._replace(press=press._replace(is_held=True))
            self._schedule(again, _REPEAT_INTERVAL if press.is_held else _REPEAT_DELAY)
        self._deliver(stroke)


def _diagonal(first: Keystroke, second: Keystroke) -> Keystroke | None:
    names = (f"{first.action}_{second.action}", f"{second.action}_{first.action}")
    action = next((name for name in names if name in DIRECTIONS), None)
    if action is None:
        return None
    # If Shift or Ctrl was down for either, a mark was meant, and a step could be fatal.
    one, other = first.press, second.press
    press = other._replace(shift=one.shift or other.shift, ctrl=one.ctrl or other.ctrl)
    return Keystroke(press, action, first.keys | second.keys, first.at)
