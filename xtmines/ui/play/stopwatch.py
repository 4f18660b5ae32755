"""A game's own time: it stands during pauses, and ignores the system clock."""

from collections.abc import Callable

from xtmines.core.game import SECOND

#: A running game is looked at every second. A longer gap means that the machine was asleep,
#: which some systems count as time even on their monotonic clock.
_LONGEST_GAP = 5.0


class Stopwatch:
    """Adds up the time for which something ran."""

    def __init__(self, milliseconds: int, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._seconds = milliseconds / SECOND
        self._last_look: float | None = None

    def read(self, *, was_running: bool) -> int:
        """Milliseconds so far. The time since the last reading counts only if `was_running`."""
        now = self._clock()
        if was_running and self._last_look is not None and now - self._last_look < _LONGEST_GAP:
            self._seconds += now - self._last_look
        self._last_look = now
        return round(self._seconds * SECOND)
