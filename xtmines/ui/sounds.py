"""The sounds that screens ask for."""

from functools import partial

from xtmines.ui.preferences import Preferences
from xtmines.ui.toolkit.timers import Timers


class Sounds:
    """A queue that is played after the frame, since the picture must not wait for sound."""

    def __init__(self, preferences: Preferences, timers: Timers) -> None:
        self.queue: list[str] = []
        self._preferences = preferences
        self._timers = timers

    def play(self, name: str, delay: float = 0) -> None:
        if delay:
            self._timers.after(delay, partial(self.play, name))
        elif not self._preferences.settings.mute:
            self.queue.append(name)
