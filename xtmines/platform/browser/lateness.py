"""Input that waited while Python was busy, and may not mean what it did."""

import math
from collections.abc import Callable

from msgspec.structs import replace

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
#: A touch that lasted longer may have been a long press, and must not be read as a tap.
_SURE_TAP = 0.25
_MISTIMED = 0.1


class Lateness:
    """Keeps a press from landing on a screen that the player had not seen when making it."""

    def __init__(self, now: Callable[[], float], scene: Callable[[], object]) -> None:
        """`scene` gives the screen that would get a press."""
        self._now = now
        self._scene = scene
        self._shown: object = None
        self._shown_since = math.inf
        #: For each button or finger whose press was let through: when that was made, and its wait.
        self._down: dict[tuple[str, int], tuple[float, float]] = {}

    @property
    def is_touched(self) -> bool:
        return any(kind == "finger" for kind, _ in self._down)

    def note_frame(self) -> None:
        if (scene := self._scene()) is not self._shown:
            self._shown, self._shown_since = scene, self._now()

    def sift(self, message: Input) -> Input | None:
        """The message as the game should hear it, or None."""
        wait = self._now() - message.at
        was_seen = self._scene() is self._shown and message.at >= self._shown_since
        is_blind = wait > _LATE and not was_seen
        match message:
            case KeyDown() | Edited() | Pasted() if is_blind:
                return None
            case Pressed() | Touched(phase="DOWN"):
                if is_blind:
                    return None
                self._down[_holder(message)] = (message.at, wait)
            case Released() | Touched() if _holder(message) not in self._down:
                return None
            case Touched(phase="UP"):
                began, first_wait = self._down.pop(_holder(message))
                if message.at - began > _SURE_TAP and max(wait, first_wait) > _MISTIMED:
                    return replace(message, phase="CANCEL")
            case Released() | Touched(phase="CANCEL"):
                del self._down[_holder(message)]
        return message


def _holder(message: Pressed | Released | Touched) -> tuple[str, int]:
    return (
        ("finger", message.finger) if isinstance(message, Touched) else ("button", message.button)
    )
