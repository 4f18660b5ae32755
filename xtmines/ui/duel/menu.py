"""The duel's menu, and the questions before anything that loses the game."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from xtmines.ui.dialogs import Menu, Question, nothing
from xtmines.ui.duel.visit import Visit
from xtmines.ui.kit.controls import Action
from xtmines.ui.kit.widgets import Button

if TYPE_CHECKING:
    from xtmines.ui.app import App


def open_menu(app: "App", visit: Visit, leave: Action) -> None:
    def after_asking(label: str, action: Callable[[], object]) -> Button:
        return Button(label, partial(ask_to_leave, app, visit, label, action))

    buttons = [
        Button("Back to the field", nothing, is_primary=True),
        verdict_button(app, visit),
        Button("Settings", partial(app.open, "menus.settings.SettingsScreen")),
        after_asking("Leave the duel", leave),
        after_asking("Title screen", app.go_home),
        after_asking("Quit", app.quit),
    ]
    title = "The duel goes on" if visit.duel.is_playing else "Menu"
    app.push(Menu(app, title, buttons))


def verdict_button(app: "App", visit: Visit) -> Button:
    """Surrender during a game, and Rematch after it."""
    duel = visit.duel
    if duel.winner:
        action = visit.link.rematch if duel.may_rematch else None
        tip = app.tip("A new field, once both have asked.", "new_game")
        return Button("Rematch", action, tip, "icon/duel", is_primary=True)
    may_surrender = visit.is_at_stake and duel.is_connected
    action = partial(_ask_to_surrender, app, visit) if may_surrender else None
    return Button("Surrender", action, "Give this game up. It asks first.")


def _ask_to_surrender(app: "App", visit: Visit) -> None:
    def surrender() -> None:
        if visit.is_at_stake:  # The game may have ended behind the question.
            visit.link.surrender()

    _ask(
        app, "Surrender", "Your opponent wins this game. You can then ask for a rematch.", surrender
    )


def ask_to_leave(app: "App", visit: Visit, label: str, leave: Action) -> None:
    """It asks only while there is a game to lose."""
    if visit.is_at_stake:
        _ask(app, label, "A duel cannot be saved for later. Leaving surrenders it.", leave)
    else:
        leave()


def _ask(app: "App", label: str, text: str, action: Action) -> None:
    answers = [Button("Play on", nothing), Button(label, action)]
    app.push(Question(app, f"{label}?", text, answers))
