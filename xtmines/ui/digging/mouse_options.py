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

#: The room that `paint_habits` needs.
HABITS_HEIGHT = 92
#: The label of each habit, and what holds while it is off and on.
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


class Habits(NamedTuple):
    """How the mouse digs."""

    #: A held press or chord moves with the pointer, and acts where it is released.
    follows: bool = True
    #: On by default, since a trackpad cannot press two buttons.
    click_chords: bool = True

    @classmethod
    def recalled(cls, memory: Mapping[str, str]) -> "Habits":
        return cls(*(memory.get(f"digging_{habit}") != "no" for habit in cls._fields))


def paint_habits(canvas: Canvas, rect: Rect, preferences: Preferences) -> None:
    habits = Habits.recalled(preferences.memory)._asdict()
    for row, (habit, is_on) in zip(rect.rows(len(habits)), habits.items(), strict=True):
        label, *effects = _WORDS[habit]
        flip = partial(preferences.remember, **{f"digging_{habit}": "no" if is_on else "yes"})
        box, below = row.cut_top(26)
        widgets.checkbox(canvas, box, label, is_on, flip)
        words = below.cut_top(16)[0].cut_left(32)[1]
        canvas.text(effects[is_on], words, Style.SMALL, canvas.colours.text_dim)


class HabitsDialog(Screen):
    """The switches by themselves, for a game with no other options for its controls."""

    is_overlay = True

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    def paint(self, canvas: Canvas) -> None:
        height = FRAME_HEIGHT + HABITS_HEIGHT + 10 + BUTTON_HEIGHT
        answer, room = widgets.dialog(canvas, "Mouse", 520, height).cut_bottom(BUTTON_HEIGHT, 10)
        paint_habits(canvas, room, self._preferences)
        widgets.button(canvas, answer.centred(140, BUTTON_HEIGHT), Button("Back", self.close))
