"""Pictures of a screenless game, drawn with Pillow: no window, and any size or density."""

import struct
from functools import cache
from unittest.mock import patch

from PIL import Image, ImageChops, ImageDraw, ImageFont

from driver.twin import TwinPlayer
from xtmines.platform.frame import VERTEX_SIZE, Frame, Glyph, Picture
from xtmines.platform.metrics import advance
from xtmines.ui.toolkit.lettering import Lettering

#: A quad's first vertex, and its fifth, which is the opposite corner.
_each_quad = struct.Struct(f"4f4B{3 * VERTEX_SIZE}x4f{VERTEX_SIZE + 4}x").iter_unpack


def picture(player: TwinPlayer) -> Image.Image:
    display = player.app.display
    blank = display.lettering
    with patch.object(player.platform, "font", _Font):
        display.lettering = Lettering(player.platform, blank.sizing)
        frame = player.canvas.frame()
    display.lettering = blank
    return _drawn(frame)


class _Font:
    def __init__(self, pixels: int, *, is_bold: bool) -> None:
        self._pixels, self._is_bold = pixels, is_bold

    def glyphs(self, text: str) -> list[Glyph]:
        return [_glyph(character, self._pixels, self._is_bold) for character in text]


@cache
def _glyph(character: str, pixels: int, is_bold: bool) -> Glyph:
    font = ImageFont.truetype(f"DejaVuSans{'-Bold' * is_bold}.ttf", pixels)
    left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
    image = Image.new("RGBA", (right - left + 1, bottom - top + 1), (255, 255, 255, 0))
    ImageDraw.Draw(image).text((-left, -top), character, "white", font, "ls")
    texture, box = Picture(*image.size, image.tobytes()), (left, top, right + 1, bottom + 1)
    return Glyph(texture, box, (0, 0, *image.size), advance(character, pixels, is_bold=is_bold))


@cache
def _image(texture: Picture) -> Image.Image:
    return Image.frombytes("RGBA", (texture.width, texture.height), texture.pixels)


def _drawn(frame: Frame) -> Image.Image:
    """Only upright quads are drawn."""
    window = Image.new("RGB", frame.size, frame.backdrop[:3])
    for texture, vertices, _ in frame.pieces:
        for x0, y0, u0, v0, *tint, x1, y1, u1, v1 in _each_quad(vertices):
            size = (round(x1 - x0), round(y1 - y0))
            if min(size) > 0:
                source = (u0, v0, u1, v1)
                part = _image(texture).transform(size, Image.Transform.EXTENT, source)
                part = ImageChops.multiply(part, Image.new("RGBA", size, tuple(tint)))
                window.paste(part, (round(x0), round(y0)), part)
    return window
