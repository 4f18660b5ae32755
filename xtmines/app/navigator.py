"""Opens the program's own screens. Each loads when asked for: the first frame needs none."""

from collections.abc import Callable, Sequence

from xtmines.app.modes import open_pasted
from xtmines.core.record import Record
from xtmines.ui.navigator import FinalTable
from xtmines.ui.services import Services
from xtmines.ui.toolkit.widgets import Button


class AppNavigator:
    """The `Navigator` that every screen is given."""

    def __init__(self, services: Callable[[], Services]) -> None:
        """The services hold the navigator, so they are asked for at each use."""
        self._services = services

    def open_help(self, game: str, page: str = "", book: str = "") -> None:
        from xtmines.ui.help import HelpScreen

        services = self._services()
        mode = services.games[game]
        screen = HelpScreen(services.preferences, book or mode.help_file, page, mode.help_scene)
        services.stack.push(screen)

    def open_settings(self) -> None:
        from xtmines.app.menus.settings import SettingsScreen

        services = self._services()
        parts = (services.preferences, services.desktop, services.sounds, services.timers)
        services.stack.push(SettingsScreen(*parts, self._open_backups))

    def _open_backups(self) -> None:
        from xtmines.app.menus.backups import open_backups

        open_backups(self._services())

    def open_scores(self, table: str = "", highlight: str = "", day: str = "") -> None:
        from xtmines.app.menus.scores import ScoresScreen

        services = self._services()
        services.stack.push(ScoresScreen(services, table, highlight=highlight, day=day))

    def open_final_table(
        self, table: str, highlight: str, news: str, buttons: Sequence[Button]
    ) -> FinalTable:
        from xtmines.app.menus.scores import ScoresScreen

        services, back = self._services(), "Back to the field"
        screen = ScoresScreen(
            services, table, highlight=highlight, news=news, back=back, buttons=buttons
        )
        services.stack.push(screen)
        return screen

    def open_pasted(self, text: str) -> None:
        open_pasted(self._services(), text)

    def open_saved_games(self) -> None:
        from xtmines.app.menus.saved_games import SavedGamesScreen

        services = self._services()
        services.stack.push(SavedGamesScreen(services))

    def open_replays(self) -> None:
        from xtmines.app.menus.replay_list import ReplayList

        services = self._services()
        services.stack.push(ReplayList(services))

    def open_replay(self, fetch: Callable[[], Record]) -> None:
        from xtmines.ui.replay.viewer import open_replay

        open_replay(self._services(), fetch)
