"""A frame as data: textured quads in pixels, for any platform to draw."""

import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

Colour = tuple[int, int, int, int]
#: Left, top, right and bottom, in pixels.
Box = tuple[int, int, int, int]
#: The same four edges within a texture, in texels.
Source = tuple[float, float, float, float]

WHITE: Colour = (255, 255, 255, 255)
BLACK: Colour = (0, 0, 0, 255)

_VERTEX = "4f4B"
VERTEX_SIZE = struct.calcsize(_VERTEX)
_pack_quad = struct.Struct(_VERTEX * 6).pack


@dataclass(frozen=True, eq=False)
class Picture:
    """Pixels to draw from: RGBA, top row first. A platform makes a texture of it once."""

    width: int
    height: int
    pixels: bytes


class Glyph(NamedTuple):
    """Where a letter, or a whole shaped line, lies in a texture and on the line."""

    texture: object
    #: From the pen, which stands on the baseline.
    box: Box
    source: Source
    advance: int


class Piece(NamedTuple):
    """Quads from one texture, and the box that holds them."""

    #: A `Picture`, or the texture of a `Glyph`.
    texture: object
    vertices: bytes
    box: Box


def bounding_box(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return (min(lefts), min(tops), max(rights), max(bottoms))


def quad(box: Box, source: Source, colour: Colour = WHITE) -> bytes:
    x0, y0, x1, y1 = box
    u0, v0, u1, v1 = source
    r, g, b, a = colour
    return _pack_quad(
        x0, y0, u0, v0, r, g, b, a,  x1, y0, u1, v0, r, g, b, a,  x0, y1, u0, v1, r, g, b, a,
        x1, y0, u1, v0, r, g, b, a,  x1, y1, u1, v1, r, g, b, a,  x0, y1, u0, v1, r, g, b, a,
    )  # fmt: skip


class TextBox(NamedTuple):
    """Where the player can type, for a platform that has to bring up a keyboard."""

    name: str
    box: Box
    text: str
    is_focused: bool
    is_numeric: bool


class Frame(NamedTuple):
    """All that a platform needs to draw the window once."""

    size: tuple[int, int]
    backdrop: Colour
    shake: tuple[int, int]
    pieces: Sequence[Piece]
    text_boxes: Sequence[TextBox] = ()
