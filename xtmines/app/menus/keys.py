"""The screen on which keys are bound to actions."""

import math
from collections.abc import Callable
from functools import partial

from xtmines.platform.input import KeyPress
from xtmines.store.preferences.keys import DEFAULT_BINDINGS, key_label, known_key, offered_actions
from xtmines.store.preferences.settings import Settings
from xtmines.ui.dialogs import Question, nothing
from xtmines.ui.preferences import Preferences
from xtmines.ui.screen import Screen
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.sizing import TARGET
from xtmines.ui.toolkit.widgets import Button

_ADVICE = (
    "Choose an action to change its keys. With a direction, Shift marks a bomb and Ctrl marks "
    "safe. In menus the arrows, Tab, Enter and Esc always work."
)
_COLUMNS = 2
_LEAST_WIDTH = 330


class KeysScreen(Screen):
    """Lists the actions with their keys."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._news = ""

    def _edit(self, action: str) -> None:
        keys, default = self._preferences.settings.keys[action], DEFAULT_BINDINGS[action].keys
        bind = partial(self._bind, action)
        answers = [
            Button("Set a key", partial(self._listen, action, ()), "In place of those it has."),
            Button("Add a key", partial(self._listen, action, keys), "Beside those it has."),
            Button("Add Esc", partial(bind, (*keys, "escape")), "Pressing Esc would cancel."),
            Button("Clear", partial(bind, ()), "Leave it with no key."),
            Button("Default", partial(bind, default)),
            Button("Cancel", nothing),
        ]
        text = f"It has [{_listed(keys)}]. The default is [{_listed(default)}]."
        text += "\nSetting a key replaces those that it has, and adding one keeps them."
        self.stack.push(Question(_title(action), text, answers))

    def _listen(self, action: str, kept: tuple[str, ...]) -> None:
        self.stack.push(KeyPrompt(action, lambda key: self._bind(action, (*kept, key))))

    def _bind(self, action: str, keys: tuple[str, ...]) -> None:
        before = self._preferences.settings
        after = before.bound(action, keys)
        self._preferences.change_settings(keys=after.keys)
        moves = [
            f'{key_label(key)} was taken from "{_title(loser)}"'
            + ("." if after.keys[loser] else ", which has no key now.")
            for key in after.keys[action]
            if (loser := before.action_of(key)) != action and loser in offered_actions()
        ]
        self._news = " ".join(
            [f'"{_title(action)}" now has {_listed(after.keys[action])}.', *moves]
        )

    def _ask_to_reset(self) -> None:
        def reset() -> None:
            self._preferences.change_settings(keys=Settings().keys)
            self._news = "Every action has its default keys again."

        answers = [Button("Keep mine", nothing), Button("Reset", reset)]
        text = "Every action gets its default keys back."
        self.stack.push(Question("Reset all keys?", text, answers))

    def paint(self, canvas: Canvas) -> None:
        buttons = [Button("Back", self.close), Button("Reset all", self._ask_to_reset)]
        room = widgets.page(canvas, "Keys", buttons)
        if canvas.is_compact:
            self._paint_compact(canvas, room)
            return
        line, room = room.cut_bottom(40, 6)
        widgets.well(canvas, line, canvas.colours.accent if self._news else None)
        words = self._news or _ADVICE
        canvas.paragraph(words, line.inset(8, 1), align=Align.CENTRE, may_shorten=bool(self._news))
        rows = math.ceil(len(offered_actions()) / _COLUMNS)
        places = [row for column in room.columns(_COLUMNS, 10) for row in column.rows(rows, 3)]
        for place, action in zip(places, offered_actions(), strict=False):
            self._paint_action(canvas, place, action)

    def _paint_compact(self, canvas: Canvas, room: Rect) -> None:
        if self._news:
            height = min(room.height / 2, canvas.height_of(self._news, room.width - 16) + 10)
            line, room = room.cut_bottom(height, 10)
            widgets.well(canvas, line, canvas.colours.accent)
            canvas.paragraph(self._news, line.inset(8, 1), align=Align.CENTRE, may_shorten=True)
        with scrolling.pane(canvas, room) as flow:
            flow.note(_ADVICE)
            places = flow.grid(len(offered_actions()), _LEAST_WIDTH, TARGET)
            for place, action in zip(places, offered_actions(), strict=True):
                self._paint_action(canvas, place, action)

    def _paint_action(self, canvas: Canvas, rect: Rect, action: str) -> None:
        widgets.button(canvas, rect, Button("", partial(self._edit, action), name=action))
        keys = self._preferences.settings.keys[action]
        title, bound = rect.inset(8, 0).cut_left(canvas.width_of(_title(action)), 10)
        if canvas.is_compact and canvas.width_of(_listed(keys), Style.BOLD) > bound.width:
            title, bound = rect.inset(8, 4).rows(2)
        canvas.text(_title(action), title)
        ink = canvas.colours.accent if keys else canvas.colours.text_dim
        style = Style.BOLD if keys else Style.SMALL
        canvas.text(_listed(keys), bound, style, ink, Align.RIGHT, may_shorten=True)


class KeyPrompt(Question):
    """Takes the next key, whichever it is. Only Esc cancels."""

    def __init__(self, action: str, chosen: Callable[[str], object]) -> None:
        text = f'Press the key for "{_title(action)}", or Esc to cancel.'
        super().__init__("Press a key", text, [Button("Cancel", nothing)])
        self.uses_focus = False
        self._chosen = chosen

    def on_key(self, press: KeyPress, action: str) -> bool:
        if press.name == "escape":
            self.close()
        elif key := known_key(press.name):
            self._choose(partial(self._chosen, key))
        else:
            self._text = "That key cannot be used. Press another, or Esc to cancel."
        return True


def _title(action: str) -> str:
    return DEFAULT_BINDINGS[action].title


def _listed(keys: tuple[str, ...]) -> str:
    return ", ".join(map(key_label, keys)) or "no key"
