"""A whole field in small, with a route drawn over it."""

from collections.abc import Callable, Iterable

from xtmines.core.board import Tile
from xtmines.core.grid import Square
from xtmines.modes.campaign.review.routes import Route, Segment
from xtmines.platform.frame import BLACK, Colour, Piece, quad
from xtmines.ui.field.camera import Camera
from xtmines.ui.field.looks import Looks
from xtmines.ui.field.tiles import Tiles
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Point, Rect

#: The player's line, and another's. Each has a black edge, so they show on any ground.
OWN: Colour = (255, 214, 51, 255)
OTHER: Colour = (102, 230, 255, 255)
#: Widths of the lines, in squares.
_WAY, _DETOUR = 0.33, 0.12
#: Of a detour's colour, so that the way across stands out on a field that is mostly walked.
_DIM = 0.65
#: In squares. The flag and the skulls stand over the line.
_SIGN = 1.4


class RouteMap:
    """Paints one route on its field. The numbers are left out, so that the line stands clear."""

    def __init__(self, route: Route, looks: Looks, colour: Colour) -> None:
        self.route = route
        self._colour = colour
        self._tiles = Tiles(route.board, looks._replace(shows_counts=False))
        self.camera = Camera(route.board.grid)
        self._lines: tuple[object, Piece] | None = None

    def paint(self, canvas: Canvas, area: Rect, under: Callable[[], None] = lambda: None) -> None:
        """`under` paints between the ground and the line."""
        camera = self.camera
        camera.crop(canvas, area, camera.grid)
        canvas.outline(camera.rect.inset(-2), canvas.colours.edge, 2)
        self._tiles.paint(canvas, camera)
        under()
        placement = (canvas.theme, camera.pixels, camera.corner)
        if not self._lines or self._lines[0] != placement:
            self._lines = (placement, self._build(canvas))
        canvas.pieces.append(self._lines[1])
        flag = self.route.board.terrain.flag or camera.grid.goal
        canvas.sprite("tile/goal", camera.rect_of(flag, _SIGN))
        for square, tile in self.route.board.tiles.items():
            if tile is Tile.TOMBSTONE:
                canvas.sprite("icon/skull", camera.rect_of(square, _SIGN))

    def centre_of(self, square: Square) -> Point:
        return self.camera.rect_of(square).centre

    def _build(self, canvas: Canvas) -> Piece:
        route, side = self.route, self.camera.pixels
        thick, thin = max(2, round(side * _WAY)), max(1, round(side * _DETOUR))
        red, green, blue = (round(part * _DIM) for part in self._colour[:3])
        dim = (red, green, blue, 255)
        strokes = (
            (route.detours, thin, dim),
            (route.way, thick + 2, BLACK),
            (route.way, thick, self._colour),
        )
        white = canvas.theme.sprites["white"]
        quads = (
            quad((left, top, right + width, bottom + width), white, colour)
            for links, width, colour in strokes
            for left, top, right, bottom in self._spans(links, -(width // 2))
        )
        return Piece(canvas.theme.texture, b"".join(quads), canvas.box(self.camera.rect.inset(-4)))

    def _spans(self, links: Iterable[Segment], shift: int) -> Iterable[tuple[int, int, int, int]]:
        """Where the pen's corner goes, in pixels. A slanting line is a stair of dots."""
        side, (left, top) = self.camera.pixels, self.camera.corner
        for one, other in map(sorted, links):
            x, y = left + one[0] * side + side // 2 + shift, top + one[1] * side + side // 2 + shift
            across, down = other[0] - one[0], other[1] - one[1]
            if across and down:
                yield from ((x + n, y + n * down) * 2 for n in range(side + 1))
            else:
                yield (x, y, x + across * side, y + down * side)
