"""Where two frames differ, so that no more than that need be drawn again."""

import math
import struct
from collections.abc import Iterable
from itertools import repeat
from operator import itemgetter

from xtmines.platform.frame import VERTEX_SIZE, Box, Frame, Piece, bounding_box

_QUAD_SIZE = 6 * VERTEX_SIZE
_each_quad = struct.Struct(f"{_QUAD_SIZE}s").iter_unpack
#: The places of each quad's first and fifth vertices, which are opposite corners.
_each_diagonal = struct.Struct(f"2f{4 * VERTEX_SIZE - 8}x2f{2 * VERTEX_SIZE - 8}x").iter_unpack
#: Past this many, comparing quads takes longer than drawing their pieces whole.
_MOST_QUADS = 2000
#: Drawing this many unchanged pixels costs about as much as one more band.
_WORTH_A_BAND = 8000


def changed_bands(last: Frame | None, frame: Frame) -> list[Box]:
    """Boxes that share no pixel, and cover every difference but the shake."""
    if last is None or (last.size, last.backdrop) != (frame.size, frame.backdrop):
        return [(0, 0, *frame.size)]
    before, after = set(last.pieces), set(frame.pieces)
    gone, come = before - after, after - before
    if sum(len(piece.vertices) for piece in (*gone, *come)) > _MOST_QUADS * _QUAD_SIZE:
        return _bands(piece.box for piece in (*gone, *come))
    # A piece may be a whole row of the field, in which one square has changed.
    return _bands(_boxes(b"".join([quad for _, (quad,) in _quads(gone) ^ _quads(come)])))


def _quads(pieces: Iterable[Piece]) -> set[tuple[object, tuple[bytes]]]:
    quads: set[tuple[object, tuple[bytes]]] = set()
    for texture, vertices, _ in pieces:
        quads.update(zip(repeat(texture), _each_quad(vertices)))
    return quads


def _boxes(vertices: bytes) -> list[Box]:
    boxes = []
    for x0, y0, x1, y1 in set(_each_diagonal(vertices)):
        left, right = (x0, x1) if x0 < x1 else (x1, x0)
        top, bottom = (y0, y1) if y0 < y1 else (y1, y0)
        boxes.append((int(left), int(top), math.ceil(right), math.ceil(bottom)))
    return boxes


def _bands(boxes: Iterable[Box]) -> list[Box]:
    """Cut at every row that no box touches, then at wide gaps in each band, and so on."""
    bands = []
    for band in _runs(boxes, axis=1, gap=0):
        bounds = bounding_box(band)
        gap = _WORTH_A_BAND // max(1, bounds[3] - bounds[1])
        parts = _runs(band, axis=0, gap=gap) if bounds[2] - bounds[0] > gap else [band]
        bands += [bounds] if len(parts) == 1 else [box for part in parts for box in _bands(part)]
    return bands


def _runs(boxes: Iterable[Box], axis: int, gap: int) -> list[list[Box]]:
    """Groups with more than `gap` pixels between them: across for axis 0, down for 1."""
    runs: list[list[Box]] = []
    reach, end = -math.inf, axis + 2
    for box in sorted(boxes, key=itemgetter(axis)):
        if box[axis] > reach + gap:
            runs.append([])
        runs[-1].append(box)
        if box[end] > reach:  # Three times as quick as `max`.
            reach = box[end]
    return runs
