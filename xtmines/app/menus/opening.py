"""The ways into the menus. Each loads its screen only when asked, which keeps the start quick."""

from xtmines.ui.services import Services


def open_help(services: Services, game: str = "campaign", page: str = "", book: str = "") -> None:
    """`book` is a file in data/help, in place of the game's usual one."""
    from xtmines.ui.help import HelpScreen

    book = book or services.games[game].help_file
    services.stack.push(HelpScreen(services.preferences, book, page))


def open_settings(services: Services) -> None:
    from xtmines.app.menus.settings import SettingsScreen

    services.stack.push(SettingsScreen(services.preferences, services.sounds, services.timers))


def open_scores(services: Services, table: str = "", highlight: str = "", day: str = "") -> None:
    from xtmines.app.menus.scores import ScoresScreen

    services.stack.push(ScoresScreen(services, table, highlight=highlight, day=day))


def open_saved_games(services: Services) -> None:
    from xtmines.app.menus.saved_games import SavedGamesScreen

    services.stack.push(SavedGamesScreen(services))


def open_replays(services: Services) -> None:
    from xtmines.app.menus.replay_list import ReplayShelf

    services.stack.push(ReplayShelf(services))
