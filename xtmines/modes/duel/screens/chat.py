"""The chat: what was said, newest at the bottom, and the line being typed."""

from xtmines.modes.duel.net.client.events import Chatted
from xtmines.modes.duel.net.limits import LONGEST_CHAT
from xtmines.modes.duel.screens.scoreboard import seat_colour
from xtmines.modes.duel.screens.session import DuelSession
from xtmines.ui.screen import Screen
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.controls import Control
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.sizing import TARGET
from xtmines.ui.toolkit.wheel import Wheel
from xtmines.ui.toolkit.widgets import Button

_BOX = "chat"
_BOX_HEIGHT = 30
_BETWEEN_LINES = 5
_UNFOLDED_HEIGHT = 220


class Chat:
    """The chat box. Only the player closes it, so that no line goes on as moves."""

    def __init__(self, screen: Screen, session: DuelSession) -> None:
        self._screen = screen
        self._session = session
        self.draft = ""
        #: How many of the newest lines are scrolled out of sight.
        self._skipped = 0
        self.wheel = Wheel()
        self.rect = Rect(0, 0, 0, 0)
        #: The compact layout folds the chat away. A watcher unfolds it only to read.
        self._is_read = False
        self._unread = 0

    @property
    def is_open(self) -> bool:
        return self._screen.uses_focus

    @property
    def is_possible(self) -> bool:
        """A watcher may not chat, and a bot does not listen."""
        return self._session.has_company and self._session.duel.seat is not None

    def open(self, typed: str = "") -> None:
        if self.is_possible:
            self.draft = (self.draft + typed).lstrip()[:LONGEST_CHAT]
            self._screen.uses_focus, self._screen.focus = True, _BOX

    def close(self) -> None:
        """The draft stays."""
        self._screen.uses_focus = False

    def take_back(self, line: str) -> None:
        """The server refused the line, which goes in front of whatever was typed since."""
        self.draft = f"{line} {self.draft}"[:LONGEST_CHAT] if self.draft else line

    def scroll(self, lines: int) -> None:
        self._skipped = max(0, min(self._skipped - lines, len(self._session.duel.chat) - 1))

    def show_newest(self) -> None:
        self._skipped = 0
        self._unread += 1

    @property
    def is_unfolded(self) -> bool:
        return self.is_open or self._is_read

    def _toggle(self) -> None:
        if not self.is_possible:
            self._is_read = not self._is_read
        elif self.is_open:
            self.close()
        else:
            self.open()

    def button(self) -> Button:
        news = f"{self._unread} new" if self._unread and not self.is_unfolded else ""
        return Button("Chat", self._toggle, detail=news, is_on=self.is_unfolded)

    def paint_if_unfolded(self, canvas: Canvas, field: Rect) -> None:
        """Over the foot of the field, where it takes the clicks."""
        self.rect = Rect(0, 0, 0, 0)
        if self.is_unfolded:
            rect = field.cut_bottom(min(field.height, _UNFOLDED_HEIGHT))[0]
            canvas.fill(rect.inset(-2), canvas.colours.backdrop)
            canvas.controls.append(
                Control("chat lines", rect.cut_bottom(TARGET * self.is_possible)[1])
            )
            self.paint(canvas, rect)

    def _change(self, draft: str) -> None:
        self.draft = draft

    def send(self) -> None:
        """A line that cannot go now is kept for later."""
        if self._session.duel.is_connected:
            self._session.link.chat(self.draft)
            self.draft = ""

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        if self.is_possible:
            box, rect = rect.cut_bottom(TARGET if canvas.is_compact else _BOX_HEIGHT, widgets.GAP)
            self._paint_box(canvas, box)
        self.rect, self._unread = rect, 0
        widgets.well(canvas, rect)
        room = rect.inset(7, 5)
        for line in list(reversed(self._session.duel.chat))[self._skipped :]:
            # The newest is always shown, even where it must be shortened.
            is_first = room == rect.inset(7, 5)
            height = canvas.height_of(line.text, room.width) + canvas.line_height(Style.BOLD)
            if height > room.height and not is_first:
                break
            place, room = room.cut_bottom(min(height, room.height), _BETWEEN_LINES)
            self._paint_line(canvas, place, line)

    def _paint_line(self, canvas: Canvas, rect: Rect, line: Chatted) -> None:
        """The name has a row and a weight of its own, so that no text can pass for one."""
        duel = self._session.duel
        above, below = rect.cut_top(canvas.line_height(Style.BOLD))
        ink = seat_colour(canvas, duel, line.seat)
        canvas.text(duel.name(line.seat), above, Style.BOLD, ink, may_shorten=True)
        canvas.paragraph(line.text, below, may_shorten=True)

    def _paint_box(self, canvas: Canvas, rect: Rect) -> None:
        if self.is_open:
            widgets.text_box(canvas, rect, _BOX, self.draft, self._change, LONGEST_CHAT, self.send)
            return
        canvas.controls.append(Control(_BOX, rect, self.open))
        widgets.well(canvas, rect)
        words = self.draft or "Type to chat"
        canvas.text(words, rect.inset(8, 5), colour=canvas.colours.text_dim, may_shorten=True)
