"""The text of a box that may start with an offer, such as the last choice."""

from collections.abc import Callable

from xtmines.core.text import plain
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.geometry import Rect


class TextField:
    """Holds and edits what is typed in one box."""

    def __init__(self, name: str, offer: str, limit: int) -> None:
        self._name = name
        self._limit = limit
        self._offer = self.text = plain(offer, limit)

    def change(self, text: str) -> None:
        """Typing over the untouched offer replaces it, and Backspace edits it."""
        self.text = text.removeprefix(self._offer).lstrip()[: self._limit]
        self._offer = ""

    def paint(
        self,
        canvas: Canvas,
        rect: Rect,
        submit: Action,
        change: Callable[[str], object] | None = None,
    ) -> None:
        # With room for one more, so that an offer of the full length can be typed over too.
        limit = self._limit + 1
        widgets.text_box(canvas, rect, self._name, self.text, change or self.change, limit, submit)
