"""Starts the game in a browser's tab. `data/site/worker.js` calls `start`."""

from urllib.parse import unquote

from xtmines.app import launch, modes
from xtmines.platform.browser.host import Host
from xtmines.platform.browser.messages import read_greeting
from xtmines.platform.browser.tab import Tab
from xtmines.ui.services import Opening, Services


class _Visit:
    """The `Program` of a tab."""

    def __init__(self, host: Host, greeting: str) -> None:
        greeted = read_greeting(greeting)
        self._fragment = greeted.fragment
        self.tab = Tab(host, greeted, self)
        opening = Opening(self._open)
        self.app = launch.open_app(lambda *_: self.tab, opening)
        launch.begin(self.app, opening)
        self.tab.run(self.app.turn, lambda: self.app.stack.has_quit)

    def _open(self, services: Services) -> None:
        if self._fragment:
            self.open_link(self._fragment)
        else:
            launch.welcome(services)

    def scene(self) -> object:
        return self.app.stack.top

    def is_between_games(self) -> bool:
        is_all_kept = self.app.worker.is_idle and not self.app.services.pending_writes.unsaved
        return len(self.app.stack.screens) == 1 and is_all_kept

    def open_link(self, fragment: str) -> None:
        modes.open_pasted(self.app.services, unquote(fragment))

    def note_windowed(self) -> None:
        if self.app.preferences.settings.full_screen:
            self.app.preferences.change_settings(full_screen=False)


def start(host: Host, greeting: str) -> Tab:
    """Draws the first frame."""
    return _Visit(host, greeting).tab
