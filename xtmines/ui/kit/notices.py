"""Trouble that the player should know of, shown for a while over any screen."""

from xtmines.text import plain
from xtmines.ui.kit.canvas import Canvas
from xtmines.ui.kit.controls import Control
from xtmines.ui.kit.geometry import Rect

_SECONDS_SHOWN = 8
_MOST_WAITING = 8
_LONGEST_NOTICE = 400
_WIDTH = 600


class Notices:
    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._shown_since: float | None = None

    def add(self, text: str) -> None:
        text = sentence(plain(text, _LONGEST_NOTICE))
        if text and text not in self.waiting and len(self.waiting) < _MOST_WAITING:
            self.waiting.append(text)

    def paint(self, canvas: Canvas) -> None:
        if self._shown_since is not None and canvas.now >= self._shown_since + _SECONDS_SHOWN:
            self._dismiss()
        if not self.waiting:
            return
        self._shown_since = self._shown_since or canvas.now
        canvas.repaint_in(self._shown_since + _SECONDS_SHOWN - canvas.now)
        height = canvas.height_of(self.waiting[0], _WIDTH) + 16
        rect = Rect(canvas.area.right - _WIDTH - 56, 8, _WIDTH + 48, height)
        canvas.fill(rect, canvas.colours.well)
        canvas.outline(rect, canvas.colours.warning, 2)
        icon, words = rect.inset(8).cut_left(24, 8)
        canvas.icon("tile/bomb-mark", icon.centre, 1.25)
        canvas.paragraph(self.waiting[0], words)
        canvas.controls.append(Control("notice", rect, drag=lambda _: self._dismiss()))

    def _dismiss(self) -> None:
        self.waiting = self.waiting[1:]
        self._shown_since = None


def sentence(text: str) -> str:
    """A `Problem`'s line as the window writes it."""
    return text and text[0].upper() + text[1:] + ("" if text[-1] in ".!?" else ".")
