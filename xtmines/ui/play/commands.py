"""What the bound keys do on a screen, and buttons that do the same."""

from collections.abc import Callable
from typing import Any

from xtmines.platform.input import KeyPress
from xtmines.ui.preferences import Preferences
from xtmines.ui.screen import Part
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.widgets import Button


class Commands(Part):
    """A screen's commands, by the names of the actions that keys are bound to."""

    def __init__(
        self, preferences: Preferences, is_barred: Callable[[str], bool] = lambda _: False
    ) -> None:
        self.actions: dict[str, Action] = {}
        self._preferences = preferences
        self._is_barred = is_barred

    def add(self, **actions: Action) -> None:
        self.actions |= actions

    def on_key(self, press: KeyPress, action: str) -> bool:
        if action in self.actions:
            self.actions[action]()
        return action in self.actions

    def button(self, label: str, action: str, tip: str, **details: Any) -> Button:
        """It names the action's key in its tooltip."""
        command = None if self._is_barred(action) else self.actions[action]
        return Button(label, command, self._preferences.tip(tip, action), name=action, **details)
