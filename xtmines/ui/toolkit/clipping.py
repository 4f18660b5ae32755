"""Cutting quads off at the top and the bottom of a pane."""

import struct
from collections.abc import Iterable
from functools import lru_cache

from xtmines.platform.frame import VERTEX_SIZE, Piece

#: Across, down, the same in the texture, and the colour.
_VERTEX = struct.Struct("4f4s")
_QUAD_SIZE = 6 * VERTEX_SIZE


def clipped(pieces: Iterable[Piece], top: int, bottom: int) -> list[Piece]:
    """What lies between two rows of pixels."""
    return [
        piece if top <= piece.box[1] and piece.box[3] <= bottom else _cut(piece, top, bottom)
        for piece in pieces
        if top < piece.box[3] and piece.box[1] < bottom
    ]


@lru_cache(128)
def _cut(piece: Piece, top: int, bottom: int) -> Piece:
    kept = []
    for start in range(0, len(piece.vertices), _QUAD_SIZE):
        corners = list(_VERTEX.iter_unpack(piece.vertices[start : start + _QUAD_SIZE]))
        (_, y0, _, v0, _), (_, y1, _, v1, _) = corners[0], corners[4]
        if max(y0, y1) > top and min(y0, y1) < bottom:
            slope = (v1 - v0) / (y1 - y0 or 1)
            for x, y, u, v, colour in corners:
                inside = max(top, min(bottom, y))
                kept.append(_VERTEX.pack(x, inside, u, v + (inside - y) * slope, colour))
    left, above, right, below = piece.box
    return Piece(piece.texture, b"".join(kept), (left, max(top, above), right, min(bottom, below)))
