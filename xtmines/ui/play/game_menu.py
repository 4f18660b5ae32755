"""The menu of a game for one player."""

from collections.abc import Sequence

from xtmines.core.game import Game
from xtmines.core.match import Match
from xtmines.ui.dialogs import Menu, nothing
from xtmines.ui.play.exporting import export_button
from xtmines.ui.services import Services
from xtmines.ui.toolkit.widgets import Button


def open_game_menu(
    services: Services, title: str, match: Match[Game], entries: Sequence[Button]
) -> None:
    from xtmines.ui.play.sharing import code_button

    stack, quit_tip, game = services.stack, services.pending_writes.quit_tip, match.game
    buttons = [
        Button("Back to the field", nothing, is_primary=True),
        *entries,
        code_button(services, match),
        export_button(services, game),
        Button("Settings", services.navigator.open_settings),
        Button(
            "Title screen", stack.go_home, "The game waits under Saved games." * (not game.ending)
        ),
        Button("Quit", stack.request_quit, services.preferences.tip(quit_tip, "quit")),
    ]
    stack.push(Menu(title, buttons))
