"""The duel's keys that print nothing. Against a person, all the others go to the chat."""

from xtmines.core.grid import Square
from xtmines.modes.duel.screens.chat import Chat
from xtmines.platform.input import KeyPress
from xtmines.store.preferences.keys import DIRECTIONS, key_label
from xtmines.ui.keyboard import ARROWS
from xtmines.ui.play.field_input import FieldInput
from xtmines.ui.screen import Part
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style

#: These hold whatever the settings bind, since a player may have bound only letters.
_KEYS = {
    **{arrow: arrow for arrow in ARROWS},
    "enter": "confirm",
    "backspace": "bomb_here",
    "delete": "bomb_here",
    "pageup": "zoom_in",
    "pagedown": "zoom_out",
    "escape": "menu",
    "f1": "help",
    "f2": "new_game",
    "f3": "decline",
    "f4": "point",
    "f5": "mark",
    "f6": "why_back",
    "f7": "why",
    "f8": "odds",
    "f9": "mute",
}
_CHAT_SCROLLS = {"up": -1, "down": 1, "pageup": -1, "pagedown": 1}
_LEGEND = {
    "Move": "Arrows",
    "Dig or chord": "Enter",
    "Flag": "Backspace",
    "Zoom": "PgUp, PgDn",
}


def action_of(press: KeyPress, bound: str) -> str:
    return _KEYS.get(press.name, bound)


def key_for(action: str) -> str:
    return key_label(next(key for key, each in _KEYS.items() if each == action))


def prints(press: KeyPress) -> bool:
    return press.is_character or press.name.startswith("kp")


def paint_legend(canvas: Canvas, rect: Rect) -> None:
    """As many rows as there is room for."""
    room = rect.inset(9, 8)
    for words, keys in _LEGEND.items():
        if room.height < canvas.line_height(Style.SMALL):
            break
        row, room = room.cut_top(canvas.line_height(Style.SMALL), widgets.GAP)
        canvas.text(words, row, Style.SMALL, canvas.colours.text_dim)
        canvas.text(keys, row, Style.SMALL, align=Align.RIGHT)


class NoLetters(Part):
    """For a dialog that the rest of a stray sentence must not answer."""

    def on_key(self, press: KeyPress, action: str) -> bool:
        return prints(press)


class Typing(Part):
    """Keeps every key that belongs to a line of chat away from the field."""

    def __init__(self, chat: Chat, field: FieldInput) -> None:
        self._chat = chat
        self._field = field
        self._hidden_cursor: Square | None = None

    def update(self) -> None:
        if self._chat.is_open:
            self._chat.open()  # A click on a button takes the focus from the box.
            self._hide_cursor()

    def on_covered(self) -> None:
        self._hide_cursor()

    def _hide_cursor(self) -> None:
        """With no cursor, an Enter too many, in the chat or at a dialog, digs nothing."""
        self._hidden_cursor = self._field.cursor or self._hidden_cursor
        self._field.cursor = None

    def on_key(self, press: KeyPress, action: str) -> bool:
        chat, name = self._chat, press.name
        if prints(press):
            return chat.is_possible  # Its text follows.
        if chat.is_open and not (name in ARROWS and not chat.draft):
            if name == "escape":
                chat.close()
            chat.scroll(_CHAT_SCROLLS.get(name, 0))
            return not name[1:].isdigit()  # Function keys work from the box too.
        if action == "chat":
            chat.open()
            return True
        if action in DIRECTIONS:
            chat.close()
            return self._bring_cursor_back()
        if action == "confirm" and chat.draft and not self._field.cursor:
            chat.open()
            chat.send()
            return True
        return press.is_held

    def _bring_cursor_back(self) -> bool:
        square, self._hidden_cursor = self._hidden_cursor, None
        if square and not self._field.cursor and self._field.view.board.grid.holds(square):
            self._field.cursor = square
            return True
        return False
