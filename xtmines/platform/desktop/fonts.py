"""The system's fonts."""

import sys

from pyglet import font

from xtmines.core.errors import Problem
from xtmines.platform.desktop.workarounds.glyphs import whole_glyph
from xtmines.platform.frame import Glyph, Picture

# Where it is missing, fontconfig offers its nearest match.
_FAMILY = "DejaVu Sans" if sys.platform == "linux" else None


class SystemFont:
    """Gives glyphs from pyglet for Latin text, and from Pango for any other."""

    def __init__(self, pixels: int, *, is_bold: bool) -> None:
        self._pixels, self._weight = pixels, "bold" if is_bold else "normal"
        try:
            self._font = font.load(_FAMILY, pixels, self._weight, dpi=72)
        except ImportError:  # pyglet loads FreeType and fontconfig with the first font.
            raise Problem("a font library is missing: install libfontconfig1") from None
        except font.base.FontException:
            raise Problem("no font was found: install one, such as fonts-dejavu-core") from None

    def glyphs(self, text: str) -> list[Glyph]:
        if not all(_is_simple(character) for character in text):
            from xtmines.platform.desktop.shaping import shape

            if shaped := shape(text, f"{_FAMILY} {self._weight}", self._pixels):
                width, height, baseline, pixels = shaped
                box = (0, -baseline, width, height - baseline)
                return [Glyph(Picture(width, height, pixels), box, (0, 0, width, height), width)]
        return [whole_glyph(glyph) for glyph in self._font.get_glyphs(text)[0]]


def _is_simple(character: str) -> bool:
    return character < "\u0180" or character in "…−"
