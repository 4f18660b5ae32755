"""Where squares lie on the screen. A field too large for readable squares zooms and scrolls."""

import math
from collections.abc import Callable, Collection

from xtmines.core.grid import Grid, Square
from xtmines.ui.field.joins import SQUARE
from xtmines.ui.field.lens import LARGEST_SIDE, SMALLEST_FOR_A_FINGER, Lens, Shot
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.controls import Control
from xtmines.ui.toolkit.geometry import Point, Rect

#: Sides of a square, in layout units.
_SMALLEST_READABLE = 14
_WHEN_SCROLLING = 20
_ZOOM_STEP = 1.25
_BAR = 10
_FOLLOW_MARGIN = 2
_UNDER_STATUS = 6


def _side_to_fit(grid: Grid, area: Rect) -> float:
    return min(area.width / grid.width, area.height / grid.height)


class Camera:
    """Maps squares to the screen and back, and holds the zoom and the scroll.

    It scrolls by whole squares, unless it roams: then its `Lens` moves it freely.
    """

    def __init__(self, grid: Grid, *, may_roam: bool = False) -> None:
        """One that may roam does so in the compact layout, and once fingers have moved it."""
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
        self.may_roam = may_roam
        self.is_roaming = False
        #: The part of the screen in which the field can show.
        self.view = Rect(0, 0, 0, 0)
        #: When the squares last changed their places on the screen.
        self.moved_at = -math.inf
        self._lens = Lens(grid)
        self._is_handled = False
        #: The square that was followed last.
        self._home: Square | None = None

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
        rect = Rect(x / self._scale, y / self._scale, width * self.side, height * self.side)
        return rect.within(self.view) if self.is_roaming else rect

    @property
    def suits_a_finger(self) -> bool:
        return self.side >= SMALLEST_FOR_A_FINGER

    def fit(self, canvas: Canvas, area: Rect, *, is_still: bool = False) -> None:
        """With `is_still` it jumps, where it would glide."""
        before = self.rect_of((0, 0))
        self._scale, self.view = canvas.scale, area
        self.is_roaming = self.may_roam and (canvas.is_compact or self._is_handled)
        if self.is_roaming:
            self._roam(canvas, area, is_still=is_still)
        else:
            self._fit_whole_squares(canvas, area)
        if math.dist(before, self.rect_of((0, 0))) > 0.01:
            self.moved_at = canvas.now

    def _roam(self, canvas: Canvas, area: Rect, *, is_still: bool) -> None:
        if canvas.status_area:
            uncovered = max(1, canvas.status_area.y - _UNDER_STATUS - area.y)
            self.view = area._replace(height=min(area.height, uncovered))
        origin, side = self._lens.shot(area, self.view, canvas.now, is_still=is_still)
        if self._lens.is_gliding:
            canvas.repaint_in(0)
        self.pixels, box = max(1, int(side * canvas.scale + 1e-6)), canvas.box(self.view)
        axes = []
        for axis, whole in enumerate(self.grid):
            start, length = box[axis], box[axis + 2] - box[axis]
            # Squares are rounded down to whole pixels, about the middle of the area.
            half = area[2 + axis] / 2
            offset = round((origin[axis] + half / side) * self.pixels - half * canvas.scale)
            first = max(0, min(whole - 1, offset // self.pixels))
            end = min(whole, math.ceil((offset + length) / self.pixels))
            axes.append((first, max(1, end - first), start + first * self.pixels - offset))
        (x, across, left), (y, down, top) = axes
        self.first, self.shown, self.corner = (x, y), Grid(across, down), (left, top)

    def _fit_whole_squares(self, canvas: Canvas, area: Rect) -> None:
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
        fitting = min(LARGEST_SIDE, _side_to_fit(self.grid, area))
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
        self._wanted = self._home = square
        self._lens.follow(square)

    def show(self, squares: Collection[Square], *, to_tap: bool = False) -> None:
        """A roaming camera brings them all into view, and zooms out for that if it must.

        Squares `to_tap` stay large enough for that, even if some are then left out.
        """
        # One more, since a side is rounded down to whole pixels.
        self._lens.show(squares, (SMALLEST_FOR_A_FINGER + 1) * to_tap)

    def pan(self, across: float, down: float) -> None:
        if self.is_roaming or self.shown != self.grid:
            self._handle().pan(across, down)

    def pinch(self, centre: Point, factor: float) -> None:
        self._handle().pinch(centre, factor)

    def zoom_in_at(self, square: Square) -> None:
        self._handle().zoom_in_at(square)

    def toggle_whole(self) -> None:
        """The whole field, or back to where play is."""
        self._handle().toggle_whole(self._home)

    def _handle(self) -> Lens:
        if not (self.is_roaming or self._is_handled):
            x, y, side, _ = self.rect_of((0, 0))
            origin = ((self.view.x - x) / side, (self.view.y - y) / side)
            self._lens.take_over(self.view, Shot(origin, side))
            self._is_handled = True
        return self._lens

    def scroll(self, across: int, down: int) -> None:
        if self.is_roaming:
            self._lens.pan(-across * self.side, -down * self.side)
            return
        self.first = (self.first[0] + across, self.first[1] + down)
        self._bring_into_view()

    def zoom(self, steps: int, keep: Square | None) -> None:
        if self.is_roaming:
            self._lens.pinch((self.rect_of(keep) if keep else self.view).centre, _ZOOM_STEP**steps)
        elif self.on_zoom:
            self.on_zoom(steps)
        else:
            self._zoom = min(LARGEST_SIDE, self.side * _ZOOM_STEP**steps + 0.5 * steps)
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
        if point is None or not self.rect.contains(point):
            return None
        rect = self.rect_of(self.first)
        across, down = int((point[0] - rect.x) / self.side), int((point[1] - rect.y) / self.side)
        square = (self.first[0] + across, self.first[1] + down)
        return square if self.shows(square) else None

    def paint_scroll_bars(self, canvas: Canvas) -> None:
        if self.is_roaming:
            return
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
