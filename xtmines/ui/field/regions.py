"""Picking out some of a field's squares: shade on the others, and a line round them."""

from collections.abc import Set

from xtmines.core.grid import Square
from xtmines.platform.frame import Colour
from xtmines.ui.field.camera import Camera
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.theme import faded


def shade_outside(canvas: Canvas, camera: Camera, lit: Set[Square], depth: float = 0.45) -> None:
    shade = faded(canvas.colours.backdrop, depth)
    whole, squares = camera.rect, sorted(filter(camera.shows, lit))
    for y in range(camera.first[1], camera.first[1] + camera.shown.height):
        row = whole._replace(y=camera.rect_of((0, y)).y, height=camera.side)
        for rect in (camera.rect_of(square) for square in squares if square[1] == y):
            if rect.x - row.x > camera.side / 2:
                canvas.fill(row.cut_left(rect.x - row.x)[0], shade)
            row = row.cut_right(row.right - rect.right)[0]
        canvas.fill(row, shade)


def paint_border(
    canvas: Canvas, camera: Camera, squares: Set[Square], ink: Colour, weight: float = 1
) -> None:
    edges = []
    for x, y in sorted(squares):
        rect = camera.rect_of((x, y))
        sides = {
            (x, y - 1): rect.cut_top(0),
            (x, y + 1): rect.cut_bottom(0),
            (x - 1, y): rect.cut_left(0),
            (x + 1, y): rect.cut_right(0),
        }
        edges += [edge for beyond, (edge, _) in sides.items() if beyond not in squares]
    for colour, reach in ((canvas.colours.well, 2 * weight), (ink, weight)):
        for edge in edges:
            canvas.fill(edge.inset(-reach), colour)
