"""The part of a field that no move changes, as quads: the landscape, and what covers the ground."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from xtmines.core.grid import Grid, Square
from xtmines.core.terrain import Squares, Terrain
from xtmines.platform.frame import Box, Piece, bounding_box, quad
from xtmines.ui.field import joins
from xtmines.ui.field.camera import Camera
from xtmines.ui.field.joins import SQUARE, Cutting
from xtmines.ui.field.scenery import Scenery
from xtmines.ui.toolkit.theme import Sheet


def backdrop(sheet: Sheet, camera: Camera, terrain: Terrain, scenery: Scenery) -> list[Piece]:
    """Pieces about a row high, so that a change on the field repaints few of them."""
    ground, props = _cuttings(sheet, camera.grid, terrain, scenery)
    return [
        *_pieces(sheet, camera, ((cutting.y // SQUARE, cutting) for cutting in ground)),
        *_pieces(sheet, camera, (((c.y + c.height) // SQUARE, c) for c in props)),
    ]


def lay_ahead(sheet: Sheet, grid: Grid, terrain: Terrain, scenery: Scenery) -> None:
    """The slow part, for the worker to do before the field's first frame."""
    _cuttings(sheet, grid, terrain, scenery)


@lru_cache(12)  # The rank screen shows nine.
def _cuttings(
    sheet: Sheet, grid: Grid, terrain: Terrain, scenery: Scenery
) -> tuple[list[Cutting], list[Cutting]]:
    ground, props = scenery.landscape(grid, terrain, sheet.size_of)
    for kind, squares in terrain.kinds.items():
        if kind.sprites.cover:
            ground = ground + _cover(sheet, grid, kind.sprites.cover, squares, terrain.landscape)
    return _merged(ground), props


def _cover(
    sheet: Sheet, grid: Grid, folder: str, squares: Squares, landscape: Squares
) -> list[Cutting]:
    """It has a rim only towards other ground that can be seen."""
    surface = f"{folder}/surface"
    period = sheet.size_of(surface)[0] // SQUARE

    def is_covered(square: Square) -> bool:
        return square in squares or square in landscape or not grid.holds(square)

    cuttings = [joins.tile(surface, (x, y), x % period, y % period) for x, y in squares]
    for square in squares:
        cuttings += joins.rim(f"{folder}/rim", square, is_covered)
    return cuttings


def _merged(cuttings: list[Cutting]) -> list[Cutting]:
    """With those that lie side by side, both in their sprite and on the field, made into one.

    Sprites keep the order in which they first come, which must be the order of their layers.
    """
    layers = {sprite: None for sprite, *_ in cuttings}
    order = {sprite: index for index, sprite in enumerate(layers)}
    merged: list[Cutting] = []
    for cutting in sorted(cuttings, key=lambda c: (order[c.sprite], c.y, c.height, c.x)):
        last = merged[-1] if merged else None
        if last and cutting == last._replace(
            x=last.x + last.width, left=last.left + last.width, width=cutting.width
        ):
            merged[-1] = last._replace(width=last.width + cutting.width)
        else:
            merged.append(cutting)
    return merged


def _pieces(sheet: Sheet, camera: Camera, cuttings: Iterable[tuple[int, Cutting]]) -> list[Piece]:
    """A piece for each row, cut off at the edges of what the camera shows."""
    (first_x, first_y), (corner_x, corner_y) = camera.first, camera.corner
    origin_x, origin_y, side = first_x * SQUARE, first_y * SQUARE, camera.pixels
    end_x, end_y = origin_x + camera.shown.width * SQUARE, origin_y + camera.shown.height * SQUARE
    rows: defaultdict[int, list[tuple[Box, bytes]]] = defaultdict(list)
    for row, (sprite, x, y, width, height, inset_x, inset_y) in cuttings:
        left, right = max(x, origin_x), min(x + width, end_x)
        top, bottom = max(y, origin_y), min(y + height, end_y)
        if left < right and top < bottom:
            box = (
                corner_x + (left - origin_x) * side // SQUARE,
                corner_y + (top - origin_y) * side // SQUARE,
                corner_x + (right - origin_x) * side // SQUARE,
                corner_y + (bottom - origin_y) * side // SQUARE,
            )
            u, v = sheet.sprites[sprite][0] + inset_x - x, sheet.sprites[sprite][1] + inset_y - y
            rows[row].append((box, quad(box, (u + left, v + top, u + right, v + bottom))))
    return [_piece(sheet, rows[row]) for row in sorted(rows)]


def _piece(sheet: Sheet, quads: list[tuple[Box, bytes]]) -> Piece:
    boxes, vertices = zip(*quads, strict=True)
    return Piece(sheet.texture, b"".join(vertices), bounding_box(boxes))
