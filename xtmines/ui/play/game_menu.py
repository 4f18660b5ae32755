"""The menu of a game for one player."""

from collections.abc import Sequence

from xtmines.core.game import Game
from xtmines.core.match import Match
from xtmines.core.offers import OFFERS
from xtmines.ui.dialogs import Menu, nothing
from xtmines.ui.play.exporting import export_button
from xtmines.ui.services import Services
from xtmines.ui.toolkit.widgets import Button


def quit_buttons(services: Services, name: str = "quit") -> list[Button]:
    """One, or none in a browser."""
    tip = services.preferences.tip(f"Leave. {services.pending_writes.quit_tip}", "quit")
    return [Button("Quit", services.stack.request_quit, tip, name=name)] * OFFERS.quit


def open_game_menu(
    services: Services, title: str, match: Match[Game], entries: Sequence[Button]
) -> None:
    from xtmines.ui.play.sharing import code_button

    stack, game = services.stack, match.game
    buttons = [
        Button("Back to the field", nothing, is_primary=True),
        *entries,
        code_button(services, match),
        export_button(services, game),
        Button("Settings", services.navigator.open_settings),
        Button(
            "Title screen", stack.go_home, "The game waits under Saved games." * (not game.ending)
        ),
        *quit_buttons(services, "Quit"),
    ]
    stack.push(Menu(title, buttons))
