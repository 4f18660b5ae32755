"""The duel's menu, and the questions before anything that loses the game."""

from collections.abc import Callable
from functools import partial

from xtmines.modes.duel.screens.keys import NoLetters
from xtmines.modes.duel.screens.session import DuelSession
from xtmines.ui.dialogs import Menu, Question, nothing
from xtmines.ui.navigator import Navigator
from xtmines.ui.screen import ScreenStack
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.widgets import Button

_CUT_OFF = (
    "You are not connected. Your surrender is sent if the connection comes back. "
    "Otherwise your turns run out."
)
_CUT_OFF_AND_QUITTING = (
    "You are not connected, so no surrender can be sent. Your turns run out, unless you start "
    "xtmines again and go back to your duel."
)


class DuelQuestion(Question):
    """A question that the rest of a stray sentence cannot answer, as letters do not steer it."""

    parts = (NoLetters(),)


def open_menu(
    stack: ScreenStack,
    navigator: Navigator,
    session: DuelSession,
    ways_on: list[Button],
    leave: Action,
    invite: Action,
) -> None:
    def after_asking(label: str, action: Callable[[], object]) -> Button:
        return Button(label, partial(ask_to_leave, stack, session, label, action))

    duel = session.duel
    has_link = session.has_company and duel.is_connected
    link = Button("Show the link", invite, "For a watcher, or a new opponent.")
    buttons = [
        Button("Back to the field", nothing, is_primary=True),
        *(
            [surrender_button(stack, session)]
            if duel.is_playing
            else (each._replace(detail="", is_primary=False) for each in ways_on)
        ),
        Button("Settings", navigator.open_settings),
        *([link] if has_link else []),
        after_asking("Leave the duel", leave),
        after_asking("Title screen", stack.go_home),
        after_asking("Quit", stack.quit),
    ]
    menu = Menu("The duel goes on" if duel.is_playing else "Menu", buttons)
    if session.has_company:
        menu.parts = (NoLetters(),)
    stack.push(menu)


def surrender_button(stack: ScreenStack, session: DuelSession) -> Button:
    may_surrender = session.is_at_stake and session.duel.is_connected
    action = partial(_ask_to_surrender, stack, session) if may_surrender else None
    return Button("Surrender", action, "Give this game up. It asks first.")


def _ask_to_surrender(stack: ScreenStack, session: DuelSession) -> None:
    def surrender() -> None:
        if session.is_at_stake:  # The game may have ended behind the question.
            session.link.surrender()

    _ask(
        stack,
        "Surrender",
        "Your opponent wins this game. You can then ask for a rematch.",
        surrender,
    )


def ask_to_leave(stack: ScreenStack, session: DuelSession, label: str, leave: Action) -> None:
    """It asks only while there is a game to lose."""
    if not session.is_at_stake:
        leave()
    elif session.duel.is_connected:
        _ask(stack, label, "A duel cannot be saved for later. Leaving surrenders it.", leave)
    else:
        _ask(stack, label, _CUT_OFF_AND_QUITTING if label == "Quit" else _CUT_OFF, leave)


def _ask(stack: ScreenStack, label: str, text: str, action: Action) -> None:
    answers = [Button("Play on", nothing), Button(label, action)]
    stack.push(DuelQuestion(f"{label}?", text, answers))
