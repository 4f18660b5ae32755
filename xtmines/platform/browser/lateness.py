"""Input that waited while Python was busy, and may not mean what it did."""

import math
from collections.abc import Callable

from xtmines.platform.browser.messages import (
    Edited,
    Input,
    KeyDown,
    Pasted,
    Pressed,
    Released,
    Touched,
)

#: Seconds. Whoever is ahead of the screen by less knows what is coming.
_LATE = 0.25


class Lateness:
    """Keeps a press from landing on a screen that the player had not seen when making it."""

    def __init__(self, now: Callable[[], float], scene: Callable[[], object]) -> None:
        """`scene` gives the screen that would get a press."""
        self._now = now
        self._scene = scene
        self._shown: object = None
        self._shown_since = math.inf
        #: The buttons and fingers whose presses were let through.
        self._down: set[tuple[str, int]] = set()

    def note_frame(self) -> None:
        if (scene := self._scene()) is not self._shown:
            self._shown, self._shown_since = scene, self._now()

    def lets_through(self, message: Input) -> bool:
        was_seen = self._scene() is self._shown and message.at >= self._shown_since
        is_meant = was_seen or self._now() - message.at <= _LATE
        match message:
            case KeyDown() | Edited() | Pasted():
                return is_meant
            case Pressed() | Touched(phase="DOWN"):
                if is_meant:
                    self._down.add(_holder(message))
                return is_meant
            case Touched(phase="MOVE"):
                return _holder(message) in self._down
            case Released() | Touched():
                was_down = _holder(message) in self._down
                self._down.discard(_holder(message))
                return was_down
        return True


def _holder(message: Pressed | Released | Touched) -> tuple[str, int]:
    if isinstance(message, Touched):
        return ("finger", message.finger)
    return ("button", message.button)
