"""Things to do a little later, on the window's thread."""

import math
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(eq=False)
class Timer:
    """An action that is due at a time, until it is cancelled."""

    due: float
    action: Callable[[], object] | None

    def cancel(self) -> None:
        self.action = None


class Timers:
    """Tells the time, and runs what has come due."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._waiting: list[Timer] = []

    @property
    def now(self) -> float:
        """Seconds on the platform's monotonic clock, the only one that screens may read."""
        return self._clock()

    @property
    def next_due(self) -> float:
        return min((timer.due for timer in self._waiting if timer.action), default=math.inf)

    def after(self, seconds: float, action: Callable[[], object]) -> Timer:
        timer = Timer(self.now + seconds, action)
        self._waiting.append(timer)
        return timer

    def run_due(self) -> bool:
        """Returns whether anything ran."""
        now = self.now
        due = sorted((t for t in self._waiting if t.due <= now), key=lambda timer: timer.due)
        self._waiting = [timer for timer in self._waiting if timer.due > now]
        for timer in due:
            if timer.action:
                timer.action()
        return bool(due)
