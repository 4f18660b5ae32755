"""The two ways in which players expect the mouse to differ, and the switches for them."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from xtmines.ui.preferences import Preferences
from xtmines.ui.screen import Screen
from xtmines.ui.toolkit import scrolling
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.widgets import Button

#: The label of each option, and what holds while it is off and on.
_WORDS = {
    "follows": (
        "A held button follows the pointer",
        "It acts on the square that you pressed. Slide away to call it off.",
        "It acts where you let go. Let go off the field to call it off.",
    ),
    "click_chords": (
        "A left click on a number chords",
        "Chord with both buttons, the middle one, or Ctrl and a click.",
        "So do both buttons and the middle one.",
    ),
}


class MouseOptions(NamedTuple):
    """How the mouse digs."""

    #: A held press or chord moves with the pointer, and acts where it is released.
    follows: bool = True
    #: On by default, since a trackpad cannot press two buttons.
    click_chords: bool = True

    @classmethod
    def recalled(cls, memory: Mapping[str, str]) -> "MouseOptions":
        return cls(*(memory.get(f"digging_{option}") != "no" for option in cls._fields))


def paint_mouse_options(flow: Flow, preferences: Preferences) -> None:
    for option, is_on in MouseOptions.recalled(preferences.memory)._asdict().items():
        label, *effects = _WORDS[option]
        flip = partial(preferences.remember, **{f"digging_{option}": "no" if is_on else "yes"})
        flow.checkbox(label, is_on, flip, effects[is_on])


class MouseOptionsDialog(Screen):
    """The switches by themselves, for a game with no other options for its controls."""

    is_overlay = True

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    def paint(self, canvas: Canvas) -> None:
        with scrolling.dialog(canvas, "Mouse", 520, [Button("Back", self.close)]) as flow:
            paint_mouse_options(flow, self._preferences)
