"""Keeps the second half of a double click, or a key on its way, from choosing on a new screen."""

from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.timers import Timers

#: In seconds: as long as a double click, and too short to have read anything.
_TOO_SOON = 0.35


class Haste:
    """Made as a screen opens."""

    def __init__(self, timers: Timers) -> None:
        self._timers = timers
        self._opened_at = timers.now

    def guard(self, action: Action) -> Action:
        """It does nothing until the screen can have been seen."""
        return lambda: self._timers.now - self._opened_at >= _TOO_SOON and action()
