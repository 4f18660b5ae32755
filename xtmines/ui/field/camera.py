"""Where squares lie on the screen. A field too large for readable squares zooms and scrolls."""

from collections.abc import Callable

from xtmines.core.grid import Grid, Square
from xtmines.ui.field.joins import SQUARE
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.controls import Control
from xtmines.ui.toolkit.geometry import Point, Rect

#: Sides of a square, in layout units.
_SMALLEST_READABLE = 14
_WHEN_SCROLLING = 20
_LARGEST = 64
_ZOOM_STEP = 1.25
_BAR = 10
_FOLLOW_MARGIN = 2


def _side_to_fit(grid: Grid, area: Rect) -> float:
    return min(area.width / grid.width, area.height / grid.height)


class Camera:
    """Maps squares to the screen and back, and holds the zoom and the scroll."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        #: The part of the field that shows, by its top left square and its size.
        self.first: Square = (0, 0)
        self.shown = grid
        #: A square's side in whole pixels, so that all squares look alike.
        self.pixels = 1
        self.corner = (0, 0)
        self._scale = 1.0
        self._zoom: float | None = None
        self._wanted: Square | None = None
        #: Takes the steps of zooming in its place.
        self.on_zoom: Callable[[int], object] | None = None
        self._chosen_pixels: int | None = None
        self._sized_for: Grid | None = None

    def size_squares(self, pixels: int | None, like: Grid) -> None:
        """Give squares this size even if the field must then scroll.

        With no size, a field no larger than `like` gets the squares that `like` would.
        """
        if pixels != self._chosen_pixels:
            self._zoom = None
        self._chosen_pixels, self._sized_for = pixels, like

    @property
    def side(self) -> float:
        return self.pixels / self._scale

    @property
    def rect(self) -> Rect:
        x, y = self.corner
        width, height = self.shown
        return Rect(x / self._scale, y / self._scale, width * self.side, height * self.side)

    def fit(self, canvas: Canvas, area: Rect) -> None:
        self._scale = canvas.scale
        fitting = _side_to_fit(self.grid, area)
        usual = self._usual_side(area)
        side = max(min(fitting, usual), self._zoom or usual)
        self.pixels = max(1, int(side * canvas.scale + 1e-6))
        if side > fitting:
            area = Rect(area.x, area.y, area.width - _BAR - 2, area.height - _BAR - 2)
        across, down = (max(1, int(length / self.side + 1e-6)) for length in area[2:])
        self.shown = Grid(min(self.grid.width, across), min(self.grid.height, down))
        self.corner = canvas.box(area.centred(*(n * self.side for n in self.shown)))[:2]
        self._bring_into_view()

    def _usual_side(self, area: Rect) -> float:
        if self._chosen_pixels:
            return self._chosen_pixels / self._scale
        fitting = min(_LARGEST, _side_to_fit(self.grid, area))
        side = fitting if fitting >= _SMALLEST_READABLE else _WHEN_SCROLLING
        if self._sized_for is None:
            return side
        # A whole number of times the sprite's size, which draws it best.
        crisp = SQUARE * max(2, int(2 * self._scale)) / self._scale
        return min(side, crisp, _side_to_fit(self._sized_for, area))

    def crop(self, canvas: Canvas, area: Rect, part: Grid) -> None:
        """Fill the area with so many squares of the field, for a still picture."""
        self._scale = canvas.scale
        self.shown = Grid(*(max(1, min(sides)) for sides in zip(part, self.grid, strict=True)))
        side = min(area.width / self.shown.width, area.height / self.shown.height)
        self.pixels = max(1, int(side * canvas.scale))
        self.corner = canvas.box(area.centred(*(n * self.side for n in self.shown)))[:2]

    def _bring_into_view(self) -> None:
        first = list(self.first)
        for axis, (shown, whole) in enumerate(zip(self.shown, self.grid, strict=True)):
            if self._wanted:
                margin = min(_FOLLOW_MARGIN, (shown - 1) // 2)
                lowest = self._wanted[axis] + margin + 1 - shown
                first[axis] = max(lowest, min(first[axis], self._wanted[axis] - margin))
            first[axis] = max(0, min(first[axis], whole - shown))
        self.first, self._wanted = (first[0], first[1]), None

    def follow(self, square: Square) -> None:
        """Scroll as little as shows the square, at the next frame."""
        self._wanted = square

    def scroll(self, across: int, down: int) -> None:
        self.first = (self.first[0] + across, self.first[1] + down)
        self._bring_into_view()

    def zoom(self, steps: int, keep: Square | None) -> None:
        if self.on_zoom:
            self.on_zoom(steps)
        else:
            self._zoom = min(_LARGEST, self.side * _ZOOM_STEP**steps + 0.5 * steps)
        self._wanted = keep

    def shows(self, square: Square) -> bool:
        return self.shown.holds((square[0] - self.first[0], square[1] - self.first[1]))

    def rect_of(self, place: Point, size: float = 1) -> Rect:
        """Around a square, or a place between squares. `size` is in squares."""
        side, grow = self.side, (size - 1) / 2
        x = self.corner[0] / self._scale + (place[0] - self.first[0] - grow) * side
        y = self.corner[1] / self._scale + (place[1] - self.first[1] - grow) * side
        return Rect(x, y, side * size, side * size)

    def square_at(self, point: Point | None) -> Square | None:
        rect = self.rect
        if point is None or not rect.contains(point):
            return None
        across, down = int((point[0] - rect.x) / self.side), int((point[1] - rect.y) / self.side)
        square = (self.first[0] + across, self.first[1] + down)
        return square if self.shows(square) else None

    def paint_scroll_bars(self, canvas: Canvas) -> None:
        rect = self.rect
        self._paint_bar(canvas, 0, Rect(rect.x, rect.bottom + 3, rect.width, _BAR))
        self._paint_bar(canvas, 1, Rect(rect.right + 3, rect.y, _BAR, rect.height))

    def _paint_bar(self, canvas: Canvas, axis: int, track: Rect) -> None:
        shown, whole = self.shown[axis], self.grid[axis]
        if shown == whole:
            return
        unit = track[2 + axis] / whole

        def drag(point: Point) -> None:
            way = round((point[axis] - track[axis]) / unit - shown / 2 - self.first[axis])
            self.scroll(*((0, way) if axis else (way, 0)))

        thumb = list(track)
        thumb[axis] += self.first[axis] * unit
        thumb[2 + axis] = shown * unit
        canvas.fill(track, canvas.colours.button)
        canvas.fill(Rect(*thumb), canvas.colours.text_dim)
        canvas.controls.append(Control(f"scroll bar {axis}", track, drag=drag))
