"""A column that grows as things are put in it, so that no text needs a height chosen for it."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from xtmines.platform.frame import Colour
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import Button

_GAP = 8
_PADDING = 10


class Flow:
    """Hands out room from the top of `rect` down. Each thing leaves `gap` below itself."""

    def __init__(self, canvas: Canvas, rect: Rect, gap: float = _GAP) -> None:
        self.canvas = canvas
        self.gap = gap
        self.x, self.y, self.width, _ = rect
        #: Of the last thing, without its gap.
        self.bottom = self._top = rect.y

    @property
    def height(self) -> float:
        return self.bottom - self._top

    def take(self, height: float, gap: float | None = None) -> Rect:
        rect = Rect(self.x, self.y, self.width, height)
        self.bottom = rect.bottom
        self.y = rect.bottom + (self.gap if gap is None else gap)
        return rect

    def text(
        self,
        text: str,
        style: Style = Style.BODY,
        colour: Colour | None = None,
        align: Align = Align.LEFT,
        gap: float | None = None,
    ) -> None:
        """On as many lines as it needs, and on none if it is empty."""
        if text:
            rect = self.take(self.canvas.height_of(text, self.width, style), gap)
            self.canvas.paragraph(text, rect, style, colour, align)

    def note(self, text: str, align: Align = Align.LEFT) -> None:
        self.text(text, Style.SMALL, self.canvas.colours.text_dim, align)

    def heading(
        self, text: str, zoom: float = 2, colour: Colour | None = None, align: Align = Align.LEFT
    ) -> None:
        self.canvas.heading(text, self.take(7 * zoom + 6), zoom, colour, align)

    def buttons(self, buttons: Sequence[Button]) -> None:
        """Side by side, on as many lines as they need."""
        rect = self.take(widgets.row_height(self.canvas, self.width, buttons))
        widgets.button_row(self.canvas, rect, buttons)

    def checkbox(self, label: str, is_on: bool, action: Action | None, note: str = "") -> None:
        rect = self.take(widgets.checkbox_height(self.canvas, self.width, label, note))
        widgets.checkbox(self.canvas, rect, label, is_on, action, note=note)

    def described(self, spec: Button) -> None:
        """A wide button with a large icon, and its label over its detail."""
        rect = self.take(widgets.described_height(self.canvas, self.width, spec))
        widgets.described_button(self.canvas, rect, spec)

    def grid(self, count: int, least_width: float, height: float) -> list[Rect]:
        """Equal places, row by row, as many across as fit."""
        across = self._across(count, least_width)
        rows = [self.take(height) for _ in range(math.ceil(count / across))]
        return [place for row in rows for place in row.columns(across, self.gap)][:count]

    def cells(self, count: int, least_width: float) -> Iterator["Flow"]:
        """As `grid`, but each is a flow, and a row is as tall as its tallest. Use them all up."""
        across = self._across(count, least_width)
        for first in range(0, count, across):
            places = Rect(self.x, self.y, self.width, 0).columns(across, self.gap)
            row = [Flow(self.canvas, place, self.gap) for place in places[: count - first]]
            yield from row
            self.take(max(cell.height for cell in row))

    def _across(self, count: int, least_width: float) -> int:
        return max(1, min(count, int((self.width + self.gap) / (least_width + self.gap))))

    @contextmanager
    def beside(self, width: float, height: float) -> Iterator[tuple[Rect, "Flow"]]:
        """A place at the left for a picture, and a flow to the right of it."""
        picture, rest = Rect(self.x, self.y, self.width, height).cut_left(width, _PADDING)
        words = Flow(self.canvas, rest, 2)
        yield picture, words
        self.take(max(height, words.height))

    @contextmanager
    def card(
        self, back: Callable[[Canvas, Rect], object] = widgets.panel, padding: float = _PADDING
    ) -> Iterator["Flow"]:
        """A flow with a margin, behind which `back` is painted once its size is known."""
        pieces = self.canvas.pieces
        corner = Rect(self.x + padding, self.y + padding, self.width - 2 * padding, 0)
        inner, start = Flow(self.canvas, corner, self.gap), len(pieces)
        yield inner
        front = pieces[start:]
        del pieces[start:]
        back(self.canvas, self.take(inner.height + 2 * padding))
        pieces += front
