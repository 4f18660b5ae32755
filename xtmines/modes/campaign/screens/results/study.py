"""The button that puts a result aside."""

from xtmines.ui.preferences import Preferences
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.widgets import Button


def study_button(preferences: Preferences, close: Action) -> Button:
    tip = preferences.with_keys("See the bombs and any wrong marks.<< [Esc]|>>")
    return Button("Study the field", close, tip)
