"""The browser's own fonts, written on canvases that become textures."""

import re

from xtmines.platform.browser.host import Host, Ink
from xtmines.platform.frame import Glyph

#: Layouts are made for the first. The usual fonts of phones are all narrower.
_FAMILIES = '"DejaVu Sans", system-ui, sans-serif'
_SIMPLE = re.compile("[\0-\u017f\u2010-\u2027−]*")
_LETTERS_ACROSS = 10
#: Clear pixels round a glyph, since a browser's measure of its ink is not exact.
_MARGIN = 1
#: The widest texture that WebGL 2 promises.
_WIDEST = 2048


class GlyphSheet:
    """A texture that is filled with glyphs, row by row."""

    def __init__(self, host: Host, width: int, height: int) -> None:
        self.paper = host.paper(width, height)
        self.is_changed = True
        self._width, self._height = width, height
        self._x = self._y = self._next_row = 0

    def add(self, text: str, font: str, ink: Ink) -> Glyph | None:
        """None if there is no room."""
        width, height = _size_of(ink)
        if self._x + width > self._width:
            self._x, self._y = 0, self._next_row
        if width > self._width or self._y + height > self._height:
            return None
        x, y, left, top = self._x, self._y, ink.left - _MARGIN, ink.top - _MARGIN
        self.paper.write(text, font, x - left, y - top)
        self.is_changed = True
        self._x, self._next_row = x + width, max(self._next_row, y + height)
        box = (left, top, left + width, top + height)
        return Glyph(self, box, (x, y, x + width, y + height), ink.advance)


def _size_of(ink: Ink) -> tuple[int, int]:
    width, height = ink.right - ink.left, ink.bottom - ink.top
    return min(_WIDEST, width + 2 * _MARGIN), min(_WIDEST, height + 2 * _MARGIN)


class BrowserFont:
    """Gives a glyph for each letter of Latin text, and has the browser shape any other whole."""

    def __init__(self, host: Host, pixels: int, *, is_bold: bool) -> None:
        self._host = host
        self._font = f"{'bold' if is_bold else 'normal'} {pixels}px {_FAMILIES}"
        self._side = min(_WIDEST, _LETTERS_ACROSS * pixels)
        self._sheet: GlyphSheet | None = None
        self._letters: dict[str, Glyph] = {}

    def glyphs(self, text: str) -> list[Glyph]:
        if _SIMPLE.fullmatch(text):
            return [self._letters.get(letter) or self._letter(letter) for letter in text]
        ink = self._host.measure(text, self._font)
        return [self._on(GlyphSheet(self._host, *_size_of(ink)), text, ink)]

    def _letter(self, letter: str) -> Glyph:
        ink = self._host.measure(letter, self._font)
        glyph = self._sheet.add(letter, self._font, ink) if self._sheet else None
        if glyph is None:
            self._sheet = GlyphSheet(self._host, self._side, self._side)
            glyph = self._on(self._sheet, letter, ink)
        self._letters[letter] = glyph
        return glyph

    def _on(self, empty: GlyphSheet, text: str, ink: Ink) -> Glyph:
        glyph = empty.add(text, self._font, ink)
        assert glyph
        return glyph
