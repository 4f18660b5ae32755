"""One frame as screens describe it: shapes, sprites, text and controls, in layout units.

Screens paint everything every frame and keep no widgets. The regular layout has at least 800 by
600 units, and the compact one at least 360 by 340, whatever the window's size in pixels.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum
from functools import lru_cache
from typing import TypeVarTuple

from xtmines.platform.frame import WHITE, Box, Colour, Frame, Piece, TextBox, quad
from xtmines.ui.toolkit.clipping import clipped
from xtmines.ui.toolkit.controls import Control
from xtmines.ui.toolkit.geometry import Point, Rect
from xtmines.ui.toolkit.lettering import LEGIBLE, Lettering, Style
from xtmines.ui.toolkit.pane import Pane
from xtmines.ui.toolkit.sizing import NARROW
from xtmines.ui.toolkit.theme import Theme

Arguments = TypeVarTuple("Arguments")

_HEADING_HEIGHT = 7


class Align(Enum):
    """Where text lies across its rectangle."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Canvas:
    """Collects the quads and the controls of one frame, as the screens paint it."""

    def __init__(
        self, size: tuple[int, int], theme: Theme, lettering: Lettering, now: float
    ) -> None:
        self.theme = theme
        self.colours = theme.colours
        self.scale = lettering.scale
        self.area = Rect(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.sizing = lettering.sizing
        #: A phone, a tablet or a small window.
        self.is_compact = lettering.sizing.is_compact
        #: Compact, with room for one column only.
        self.is_narrow = self.is_compact and self.area.width < NARROW
        #: Seconds, for animation only.
        self.now = now
        self.pieces: list[Piece] = []
        self.controls: list[Control] = []
        #: Text that had too little room. Tests keep this empty.
        self.clipped: list[str] = []
        #: All the text in the frame, for tests to read.
        self.texts: list[str] = []
        #: Where each text in view lies, for tests to compare.
        self.places: list[tuple[str, Rect]] = []
        #: Those of the screen that is being painted, by name.
        self.panes: defaultdict[str, Pane] = defaultdict(Pane)
        self.overflowing: list[Pane] = []
        #: False if a pane has learnt something that calls for painting this frame again.
        self.is_settled = True
        self.shake: Point = (0, 0)
        #: Where notices and the sign for unsaved games go. A screen with a field moves them off it.
        self.notice_area: Rect | None = None
        self.sign_area: Rect | None = None
        #: How far down a notice reaches from the top of the compact layout. A dialog keeps clear.
        self.notice_depth = 0.0
        #: Where a long status lies over the field, in the compact layout.
        self.status_area: Rect | None = None
        self.next_frame = math.inf
        # How the player is handling the screen that is being painted.
        self.pointer: Point | None = None
        self.pressed: str | None = None
        self.focused: str | None = None
        #: False while a finger is all that the player uses.
        self.shows_focus = True
        self._view: Rect | None = None
        self._size = size
        self._lettering = lettering

    def frame(self) -> Frame:
        shake = (round(self.shake[0] * self.scale), round(self.shake[1] * self.scale))
        boxes = tuple(
            TextBox(c.name, self.box(c.rect), c.text, c.name == self.focused, c.is_numeric)
            for c in self.controls
            if c.write and c.contains(c.rect.centre)
        )
        return Frame(self._size, self.colours.backdrop, shake, self.pieces, boxes)

    def repaint_in(self, seconds: float = 0) -> None:
        """Nothing is painted again until input comes, unless a screen asks here."""
        self.next_frame = min(self.next_frame, self.now + seconds)

    def beat(self, seconds: float) -> int:
        """A counter for a slow animation. Asking for it keeps the animation going."""
        self.repaint_in(seconds - self.now % seconds)
        return int(self.now / seconds)

    def stamp(self, paint: Callable[["Canvas", *Arguments], None], *arguments: *Arguments) -> None:
        """Paint what depends on its arguments alone, from memory if they were seen lately."""
        painted = _painted(self.theme, self._lettering, paint, *arguments)
        self.pieces += painted.pieces
        self.texts += painted.texts
        self.places += painted.places
        self.clipped += painted.clipped

    @contextmanager
    def clip(self, view: Rect) -> Iterator[None]:
        """What is painted meanwhile can be seen and pressed only from its top to its bottom."""
        pieces, controls, places = len(self.pieces), len(self.controls), len(self.places)
        pointer, outer = self.pointer, self._view
        self.pointer, self._view = pointer if view.contains(pointer) else None, view
        yield
        self.pointer, self._view = pointer, outer
        _, top, _, bottom = self.box(view)
        self.pieces[pieces:] = clipped(self.pieces[pieces:], top, bottom)
        self.controls[controls:] = [c._replace(view=view) for c in self.controls[controls:]]
        self.places[places:] = [
            (text, rect)
            for text, rect in self.places[places:]
            if view.y <= rect.y and rect.bottom <= view.bottom
        ]

    def shows(self, rect: Rect) -> bool:
        """False for what is scrolled out of view, which need not be painted."""
        view = self._view
        return view is None or (view.y < rect.bottom and rect.y < view.bottom)

    def box(self, rect: Rect) -> Box:
        scale = self.scale
        x, y, width, height = rect
        right, bottom = (x + width) * scale, (y + height) * scale
        return (int(x * scale + 0.5), int(y * scale + 0.5), int(right + 0.5), int(bottom + 0.5))

    def fill(self, rect: Rect, colour: Colour) -> None:
        self.sprite("white", rect, colour)

    def outline(self, rect: Rect, colour: Colour, thickness: float = 1) -> None:
        line = max(1, round(thickness * self.scale))
        self.pieces.append(_outline(self.theme, self.box(rect), colour, line))

    def sprite(self, name: str, rect: Rect, tint: Colour = WHITE) -> None:
        self.pieces.append(_sprite(self.theme, name, self.box(rect), tint))

    def icon(self, name: str, centre: Point, zoom: float = 1, tint: Colour = WHITE) -> None:
        """A sprite in its own proportions, `zoom` units to each of its pixels."""
        width, height = self.theme.size_of(name)
        self.sprite(name, Rect(*centre, 0, 0).centred(width * zoom, height * zoom), tint)

    def width_of(self, text: str, style: Style = Style.BODY) -> float:
        return self._lettering.width(text, style)

    def text(
        self,
        text: str,
        rect: Rect,
        style: Style = Style.BODY,
        colour: Colour | None = None,
        align: Align = Align.LEFT,
        *,
        may_shorten: bool = False,
    ) -> None:
        """One line, centred from top to bottom. `may_shorten` is for what players wrote."""
        self.texts.append(text)
        if self.width_of(text, style) > rect.width + 1:
            if not may_shorten:
                self.clipped.append(text)
            text = self._shortened(text, style, rect.width)
        if self.shows(rect):
            width, middle = self.width_of(text, style), rect.centre[1]
            x = rect.x + (rect.width - width) * align.value
            self.places.append((text, Rect(x, middle - LEGIBLE / 2, width, LEGIBLE)))
            pixels = (round(x * self.scale), round(middle * self.scale))
            self.pieces += self._lettering.pieces(text, style, *pixels, colour or self.colours.text)

    def _shortened(self, text: str, style: Style, width: float) -> str:
        kept = int(len(text) * max(0, width) / max(1, self.width_of(text, style)))
        while kept and self.width_of(f"{text[:kept]}…", style) > width:
            kept -= 1
        return f"{text[:kept]}…"

    def line_height(self, style: Style = Style.BODY) -> float:
        return self._lettering.line_height(style)

    def height_of(self, text: str, width: float, style: Style = Style.BODY) -> float:
        return len(self._lettering.wrap(text, style, width)) * self.line_height(style)

    def paragraph(
        self,
        text: str,
        rect: Rect,
        style: Style = Style.BODY,
        colour: Colour | None = None,
        align: Align = Align.LEFT,
        *,
        may_shorten: bool = False,
    ) -> None:
        """Wrapped text, centred from top to bottom, in smaller type if it needs that to fit."""
        if self.height_of(text, rect.width, style) > rect.height + 1:
            style = Style.SMALL
        lines = self._lettering.wrap(text, style, rect.width)
        room = max(1, int((rect.height + 1) / self.line_height(style)))
        if len(lines) > room:
            lines = [*lines[: room - 1], " ".join(lines[room - 1 :])]
        rows = rect.centred(rect.width, len(lines) * self.line_height(style)).rows(len(lines))
        for line, row in zip(lines, rows, strict=True):
            self.text(line, row, style, colour, align, may_shorten=may_shorten)

    def heading(
        self,
        text: str,
        rect: Rect,
        zoom: float = 2,
        colour: Colour | None = None,
        align: Align = Align.CENTRE,
        font: str = "font",
    ) -> None:
        """The game's own words in its pixel capitals, smaller than `zoom` if they need to be."""
        letters = tuple(f"{font}/{ord(letter)}" for letter in text.upper().replace("−", "-"))
        letters = tuple(letter for letter in letters if letter in self.theme.sprites)
        across = sum(self.theme.size_of(letter)[0] + 1 for letter in letters) - 1
        left, top, right, bottom = self.box(rect)
        dot = max(1, min(int(zoom * self.scale + 0.5), (right - left) // max(1, across)))
        colour = colour or self.colours.accent
        if self.is_compact:
            dot = max(dot, math.ceil(LEGIBLE / _HEADING_HEIGHT * self.scale))
            if across * dot > right - left:  # Plain type is narrower, and as legible.
                self.text(text, rect, Style.BOLD, colour, align)
                return
        self.texts.append(text)
        if letters:
            x = left + round((right - left - across * dot) * align.value)
            y = (top + bottom - self.theme.size_of(letters[0])[1] * dot) // 2
            place = (x, y, across * dot, _HEADING_HEIGHT * dot)
            self.places.append((text, Rect(*(side / self.scale for side in place))))
            self.pieces.append(_heading(self.theme, letters, x, y, dot, colour))


@lru_cache(256)
def _painted(
    theme: Theme, lettering: Lettering, paint: Callable[..., None], *arguments: object
) -> Canvas:
    canvas = Canvas((0, 0), theme, lettering, 0)
    paint(canvas, *arguments)
    return canvas


@lru_cache(1024)
def _sprite(theme: Theme, name: str, box: Box, tint: Colour) -> Piece:
    return Piece(theme.texture, quad(box, theme.sprites[name], tint), box)


@lru_cache(256)
def _outline(theme: Theme, box: Box, colour: Colour, line: int) -> Piece:
    left, top, right, bottom = box
    sides = (
        (left, top, right, top + line),
        (left, bottom - line, right, bottom),
        (left, top + line, left + line, bottom - line),
        (right - line, top + line, right, bottom - line),
    )
    vertices = b"".join(quad(side, theme.sprites["white"], colour) for side in sides)
    return Piece(theme.texture, vertices, box)


@lru_cache(1024)
def _heading(
    theme: Theme, letters: tuple[str, ...], x: int, y: int, dot: int, colour: Colour
) -> Piece:
    quads = []
    pen = x
    for letter in letters:
        width, height = theme.size_of(letter)
        box = (pen, y, pen + width * dot, y + height * dot)
        quads.append(quad(box, theme.sprites[letter], colour))
        pen += (width + 1) * dot
    return Piece(theme.texture, b"".join(quads), (x, y, pen, y + _HEADING_HEIGHT * dot))
