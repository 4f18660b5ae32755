"""The sergeant's panel, which says what to do next in a lesson."""

from collections.abc import Sequence
from typing import NamedTuple

from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_MARGIN, _PADDING, _TITLE, _BAR_ROOM = 6, 8, 34, 8
#: The most of a compact window that he takes: of an upright one's height, or else of its width.
_SHARE = 0.34


class Sergeant(NamedTuple):
    """What he says at one moment."""

    title: str
    #: The lesson's, in its course.
    place: str
    words: str
    #: All that he may say here. The panel fits the longest, so that the field stays where it is.
    script: Sequence[str]
    is_cheering: bool

    @property
    def _sprite(self) -> str:
        return f"man/general/{'cheer' if self.is_cheering else 'down-0'}"

    def paint(
        self, canvas: Canvas, rect: Rect, tabs: Sequence[Button], onward: Button | None
    ) -> None:
        widgets.panel(canvas, rect)
        picture, words = rect.inset(12, 8).cut_left(64, 12)
        canvas.icon(self._sprite, picture.centre, 4)
        title, words = words.cut_top(24, 2)
        picker, title = title.cut_right(32 * len(tabs))
        canvas.heading(self.title, title, align=Align.LEFT)
        if tabs:
            widgets.button_row(canvas, picker, tabs)
        if onward:
            place, words = words.cut_right(170, 10)
            widgets.button(canvas, place.centred(place.width, BUTTON_HEIGHT), onward)
        canvas.paragraph(self.words, words)

    def split(self, canvas: Canvas) -> tuple[Rect, Rect]:
        """A compact window, into his part and the field's."""
        area = canvas.area
        if not canvas.is_narrow and area.width > area.height:
            return area.cut_left(area.width * _SHARE)
        width = area.width - 2 * (_MARGIN + _PADDING) - _BAR_ROOM
        words = max(canvas.height_of(text, width) for text in self.script)
        return area.cut_top(min(area.height * _SHARE, _MARGIN + 2 * _PADDING + _TITLE + words))

    def paint_compact(self, canvas: Canvas, part: Rect) -> None:
        rect = part.inset(_MARGIN)
        if part.width == canvas.area.width:
            rect = rect._replace(height=rect.height + _MARGIN)
        else:
            rect = rect._replace(width=rect.width + _MARGIN)
        widgets.panel(canvas, rect)
        title, words = rect.inset(_PADDING).cut_top(_TITLE - 4, 4)
        picture, title = title.cut_left(32, 6)
        canvas.icon(self._sprite, picture.centre, 2)
        if self.place and canvas.width_of(f"{self.title}  {self.place}", Style.BOLD) < title.width:
            place, title = title.cut_right(canvas.width_of(self.place) + 2)
            canvas.text(self.place, place, colour=canvas.colours.text_dim)
        canvas.paragraph(self.title, title.inset(0, -_PADDING), Style.BOLD, canvas.colours.accent)
        with scrolling.pane(canvas, words.cut_right(_BAR_ROOM)[1], self.words) as flow:
            flow.text(self.words)
