"""Measures text and turns it into quads, at one scale of the window."""

import math
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache

from xtmines.platform.frame import Colour, Glyph, Piece, quad
from xtmines.platform.interface import Font, Platform
from xtmines.ui.toolkit.sizing import Sizing

_REMEMBERED = 512
#: The size of every style in the compact layout.
LEGIBLE = 14


class Style(Enum):
    """The size in layout units, and the weight."""

    SMALL = (12, "normal")
    BODY = (14, "normal")
    BOLD = (13, "bold")

    # Styles are keys of every cache here, and an enum's own hash is slow.
    __hash__ = object.__hash__


class Lettering:
    """Lays text out in the platform's fonts, and remembers what it has laid out."""

    def __init__(self, platform: Platform, sizing: Sizing) -> None:
        self.sizing = sizing
        self.scale = sizing.scale
        self._platform = platform
        self._fonts: dict[Style, Font] = {}
        self._glyphs = lru_cache(_REMEMBERED)(self._find_glyphs)
        self.width = lru_cache(4 * _REMEMBERED)(self._width)
        self.wrap = lru_cache(_REMEMBERED)(self._wrap)
        self.pieces = lru_cache(_REMEMBERED)(self._pieces)

    def warm_up(self) -> None:
        """Draw the status line's letters now, so that no move has to wait for them."""
        self._glyphs("".join(map(chr, range(ord(" "), ord("~")))), Style.BODY)

    def line_height(self, style: Style) -> float:
        return 1.3 * (LEGIBLE if self.sizing.is_compact else style.value[0])

    def _pixels(self, style: Style) -> int:
        if self.sizing.is_compact:
            return math.ceil(LEGIBLE * self.scale)
        return max(1, round(style.value[0] * self.scale))

    def _find_glyphs(self, text: str, style: Style) -> Sequence[Glyph]:
        if style not in self._fonts:
            is_bold = "bold" in style.value
            self._fonts[style] = self._platform.font(self._pixels(style), is_bold=is_bold)
        return self._fonts[style].glyphs(text)

    def _width(self, text: str, style: Style) -> float:
        """In layout units."""
        return sum(glyph.advance for glyph in self._glyphs(text, style)) / self.scale

    def _wrap(self, text: str, style: Style, width: float) -> list[str]:
        lines = []
        space = self.width(" ", style)
        for paragraph in text.split("\n"):
            line: list[str] = []
            used = -space
            for word in self._words(paragraph, style, width):
                used += space + self.width(word, style)
                if line and used > width:
                    lines.append(" ".join(line))
                    line, used = [], self.width(word, style)
                line.append(word)
            lines.append(" ".join(line))
        return lines

    def _words(self, paragraph: str, style: Style, width: float) -> list[str]:
        """A word wider than the line, such as a long path, is cut in halves until it fits."""
        words = []
        for word in paragraph.split(" "):
            if len(word) > 1 and self.width(word, style) > width:
                halves = f"{word[: len(word) // 2]} {word[len(word) // 2 :]}"
                words += self._words(halves, style, width)
            else:
                words.append(word)
        return words

    def _pieces(self, text: str, style: Style, x: int, middle: int, colour: Colour) -> list[Piece]:
        size = self._pixels(style)
        baseline = middle + round(size * 0.36)
        quads: dict[object, list[bytes]] = {}
        pen = x
        for texture, (left, top, right, bottom), source, advance in self._glyphs(text, style):
            box = (pen + left, baseline + top, pen + right, baseline + bottom)
            quads.setdefault(texture, []).append(quad(box, source, colour))
            pen += advance
        boxes = [glyph.box for glyph in self._glyphs(text, style)] or [(0, 0, 0, 0)]
        top, bottom = min(box[1] for box in boxes), max(box[3] for box in boxes)
        bounds = (x - size // 2, baseline + top, pen + size // 2, baseline + bottom)
        return [Piece(texture, b"".join(some), bounds) for texture, some in quads.items()]
