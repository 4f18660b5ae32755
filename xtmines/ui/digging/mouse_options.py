"""The two ways in which players expect the mouse to differ, and the switches for them."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from xtmines.ui.dialogs import FRAME_HEIGHT
from xtmines.ui.preferences import Preferences
from xtmines.ui.screen import Screen
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import BUTTON_HEIGHT, Button

#: The room that `paint_mouse_options` needs.
MOUSE_OPTIONS_HEIGHT = 92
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


def paint_mouse_options(canvas: Canvas, rect: Rect, preferences: Preferences) -> None:
    mouse_options = MouseOptions.recalled(preferences.memory)._asdict()
    for row, (option, is_on) in zip(
        rect.rows(len(mouse_options)), mouse_options.items(), strict=True
    ):
        label, *effects = _WORDS[option]
        flip = partial(preferences.remember, **{f"digging_{option}": "no" if is_on else "yes"})
        box, below = row.cut_top(26)
        widgets.checkbox(canvas, box, label, is_on, flip)
        words = below.cut_top(16)[0].cut_left(32)[1]
        canvas.text(effects[is_on], words, Style.SMALL, canvas.colours.text_dim)


class MouseOptionsDialog(Screen):
    """The switches by themselves, for a game with no other options for its controls."""

    is_overlay = True

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    def paint(self, canvas: Canvas) -> None:
        height = FRAME_HEIGHT + MOUSE_OPTIONS_HEIGHT + 10 + BUTTON_HEIGHT
        answer, room = widgets.dialog(canvas, "Mouse", 520, height).cut_bottom(BUTTON_HEIGHT, 10)
        paint_mouse_options(canvas, room, self._preferences)
        widgets.button(canvas, answer.centred(140, BUTTON_HEIGHT), Button("Back", self.close))
