"""Trouble that the player should know of, shown for a while over any screen."""

from collections.abc import Callable

from xtmines.core.text import plain
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.controls import Control
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.sizing import TARGET

_SECONDS_SHOWN = 8
_MOST_WAITING = 8
_LONGEST_NOTICE = 400
_WIDTH = 600


class Notices:
    """Shows one piece of trouble at a time, where it hides no field."""

    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._shown_since: float | None = None

    def add(self, text: str) -> None:
        text = told(text)
        if text and text not in self.waiting and len(self.waiting) < _MOST_WAITING:
            self.waiting.append(text)

    def withdraw(self, is_outdated: Callable[[str], bool]) -> None:
        if self.waiting and is_outdated(self.waiting[0]):
            self._shown_since = None
        self.waiting = [text for text in self.waiting if not is_outdated(text)]

    def reserve_room(self, canvas: Canvas) -> None:
        """Before any screen paints."""
        if self._shown_since is not None and canvas.now >= self._shown_since + _SECONDS_SHOWN:
            self._dismiss()
        if self.waiting and canvas.is_compact:
            canvas.notice_depth = self._place(canvas).bottom

    def paint(self, canvas: Canvas) -> None:
        if not self.waiting:
            return
        self._shown_since = self._shown_since or canvas.now
        canvas.repaint_in(self._shown_since + _SECONDS_SHOWN - canvas.now)
        rect = self._place(canvas)
        canvas.fill(rect, canvas.colours.well)
        canvas.outline(rect, canvas.colours.warning, 2)
        icon, words = rect.inset(8, 2).cut_left(24, 8)
        canvas.icon("tile/bomb-mark", icon.centre, 1.25)
        canvas.paragraph(self.waiting[0], words)
        canvas.controls.append(Control("notice", rect, drag=lambda _: self._dismiss()))

    def _place(self, canvas: Canvas) -> Rect:
        text = self.waiting[0]
        if canvas.is_compact:
            rect = canvas.notice_area or canvas.area.inset(6).cut_top(0)[0]
            rect = rect.centred(min(rect.width, _WIDTH + 48), rect.height)
            height = max(TARGET, rect.height, canvas.height_of(text, rect.width - 48) + 12)
            return rect._replace(y=min(rect.y, canvas.area.bottom - height), height=height)
        if canvas.notice_area:
            rect = canvas.notice_area
            needed = canvas.height_of(text, rect.width - 48, Style.SMALL) + 4
            height = max(rect.height, needed)
            return rect._replace(y=min(rect.y, canvas.area.bottom - height), height=height)
        right = canvas.sign_area.x if canvas.sign_area else canvas.area.right
        return Rect(right - _WIDTH - 56, 8, _WIDTH + 48, canvas.height_of(text, _WIDTH) + 16)

    def _dismiss(self) -> None:
        self.waiting = self.waiting[1:]
        self._shown_since = None


def told(trouble: str) -> str:
    """A `Problem`'s line, which may quote any path, fit for a screen."""
    return sentence(plain(trouble, _LONGEST_NOTICE))


def sentence(text: str) -> str:
    """A `Problem`'s line as the window writes it."""
    return text and text[0].upper() + text[1:] + ("" if text[-1] in ".!?" else ".")
