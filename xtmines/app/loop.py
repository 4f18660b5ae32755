"""The running program: it puts the services together, and turns the loop."""

import gc
import math
from collections import deque
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from xtmines.app.navigator import AppNavigator
from xtmines.platform.interface import Platform
from xtmines.store.preferences.settings import LOUDEST, Settings
from xtmines.ui.desktop import Desktop
from xtmines.ui.display import Display
from xtmines.ui.pending_writes import PendingWrites
from xtmines.ui.preferences import Preferences
from xtmines.ui.router import InputRouter
from xtmines.ui.screen import ScreenStack
from xtmines.ui.services import ModeScreens, Opening, Services
from xtmines.ui.sounds import Sounds
from xtmines.ui.toolkit.notices import Notices
from xtmines.ui.toolkit.timers import Timers
from xtmines.ui.toolkit.worker import Worker

_BEFORE_COLLECTING = 0.1


class App:
    """Owns all that outlives a screen. No screen knows of it."""

    def __init__(
        self,
        platform: Platform,
        settings: Settings,
        opening: Opening,
        games: Mapping[str, ModeScreens],
    ) -> None:
        self.platform = platform
        self.stack = ScreenStack(self._on_top_changed)
        self.timers = Timers(platform.now)
        self.notices = Notices()
        self.worker = Worker(self.post, self.notices.add, platform.background)
        self.preferences = Preferences(
            settings, opening.name or "", opening.scores, self.worker, platform.set_full_screen
        )
        sounds = Sounds(self.preferences, self.timers)
        pending_writes = PendingWrites(self.stack, self.timers, self.notices)
        desktop = Desktop(platform, self.preferences)
        self.services: Services = Services(
            self.stack,
            self.preferences,
            sounds,
            self.timers,
            self.worker,
            self.notices,
            pending_writes,
            desktop,
            AppNavigator(lambda: self.services),
            games,
        )
        self.display = Display(
            platform, self.stack, self.preferences, desktop, pending_writes, self.notices
        )
        self.router = InputRouter(
            self.display, self.stack, self.preferences, sounds, self.timers, desktop
        )
        self._posted: deque[Callable[[], object]] = deque()
        self._was_away_from_title = False
        if platform.picker:
            platform.picker.attach(lambda path: self.post(partial(self._on_file, path)))

    def post(self, action: Callable[[], object]) -> None:
        """Run this on the window's thread. Any thread may ask."""
        self._posted.append(action)
        self.platform.wake()

    def turn(self) -> float | None:
        """Do what is due. Returns the seconds until more is, or None if only input can matter."""
        # What is posted meanwhile waits for the next turn, so that no flood keeps a frame away.
        allowance = len(self._posted)
        while allowance and self._posted:
            allowance -= 1
            self._posted.popleft()()
            self.display.changed()
        if self.timers.run_due():
            self.display.changed()
        self.display.show_if_due()
        sounds = self.services.sounds.queue
        while sounds:
            self.platform.speaker.play(sounds.pop(), self.preferences.settings.volume / LOUDEST)
        due = min(self.display.next_frame, self.timers.next_due)
        return None if due == math.inf else max(0, due - self.timers.now)

    def close(self) -> None:
        self.stack.quit()  # Screens can then tell the end of the program from being left.
        try:
            self.stack.clear_from(0)
            self.services.pending_writes.retry()
        finally:
            self.worker.close()

    def _on_file(self, path: Path) -> None:
        title, *above = self.stack.screens
        if self.stack.top.on_file(path):
            return
        if all(screen.is_overlay for screen in above):
            self.stack.go_home()
            title.on_file(path)
        else:
            self.notices.add(f"To open {path.name}, drop it on the title screen.")

    def _on_top_changed(self) -> None:
        self.router.let_go()
        self.display.changed()
        is_away = len(self.stack.screens) > 1
        if self._was_away_from_title and not is_away:
            # A closed screen is a few objects in cycles that hold megabytes of quads. The
            # collector counts objects, and would let hundreds of screens pile up.
            self.timers.after(_BEFORE_COLLECTING, gc.collect)
        self._was_away_from_title = is_away
