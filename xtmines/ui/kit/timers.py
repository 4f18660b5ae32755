"""Things to do a little later, on the window's thread."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(eq=False)
class Timer:
    due: float
    action: Callable[[], object] | None

    def cancel(self) -> None:
        self.action = None


class Timers:
    def __init__(self) -> None:
        self._waiting: list[Timer] = []

    @property
    def next_due(self) -> float:
        return min((timer.due for timer in self._waiting if timer.action), default=math.inf)

    def after(self, seconds: float, action: Callable[[], object]) -> Timer:
        timer = Timer(time.monotonic() + seconds, action)
        self._waiting.append(timer)
        return timer

    def run_due(self) -> bool:
        """Returns whether anything ran."""
        now = time.monotonic()
        due = sorted((t for t in self._waiting if t.due <= now), key=lambda timer: timer.due)
        self._waiting = [timer for timer in self._waiting if timer.due > now]
        for timer in due:
            if timer.action:
                timer.action()
        return bool(due)
