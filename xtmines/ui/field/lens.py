"""The place and zoom of a camera that moves freely: under the fingers, and after the play."""

import math
from collections.abc import Collection
from typing import NamedTuple

from xtmines.core.grid import Grid, Square
from xtmines.ui.toolkit.geometry import Point, Rect, between

#: Sides of a square, in layout units: at first, the least that a finger can hit, and the most.
USUAL_SIDE, SMALLEST_FOR_A_FINGER, LARGEST_SIDE = 36, 28, 64
_GLIDE = 0.22
#: In squares, from the middle of one to the edge: what is wanted, and what is zoomed out for.
_ROOM, _LEAST_ROOM = 2.5, 1.0
#: The part of the view that lies behind the man once it has caught up with him.
_BEHIND = 0.4


class Shot(NamedTuple):
    """What a camera shows."""

    #: The place on the field at the view's top left, in squares.
    origin: Point
    side: float


class Lens:
    """Turns wishes and gestures into a shot for each frame."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._shot = self._start = self._goal = Shot((0, 0), USUAL_SIDE)
        self._glide_began = -math.inf
        self._area = self._view = Rect(0, 0, 0, 0)
        #: The least that the view has been. The field stays up when a long status goes away.
        self._least_view = self._view
        #: The player's zoom. 0 is the whole field, and None is no choice yet.
        self._chosen: float | None = None
        self._before_whole: float | None = None
        #: What is kept in view until the player pans, and the least side to zoom out to for it.
        self._subject: Collection[Square] = ()
        self._least_side = math.inf

    @property
    def is_gliding(self) -> bool:
        return self._shot != self._goal

    def take_over(self, area: Rect, shot: Shot) -> None:
        """From a camera that scrolled by whole squares."""
        self._area = self._view = area
        self._chosen = shot.side
        self._hold(shot)

    def follow(self, square: Square) -> None:
        self.show([square], math.inf)

    def show(self, squares: Collection[Square], least_side: float) -> None:
        self._subject, self._least_side = squares, least_side

    def toggle_whole(self, home: Square | None) -> None:
        if self._chosen == 0:
            self._chosen = self._before_whole
        else:
            is_close = self._chosen and self._chosen >= SMALLEST_FOR_A_FINGER
            self._chosen, self._before_whole = 0, self._chosen if is_close else None
        self.show([home] if home else (), math.inf)

    def zoom_in_at(self, square: Square) -> None:
        self._chosen, self._subject = max(USUAL_SIDE, self._before_whole or 0), ()
        self._glide_to(self._about((square[0] + 0.5, square[1] + 0.5), self._chosen))

    def pan(self, across: float, down: float) -> None:
        (x, y), side = self._shot
        if side != self._goal.side or (self._subject and self._least_side < math.inf):
            self._chosen = side
        self._hold(Shot((x - across / side, y - down / side), side))

    def pinch(self, centre: Point, factor: float) -> None:
        (x, y), old = self._shot
        whole = self._side_for(self._area, *self._grid)
        side = min(LARGEST_SIDE, max(whole, old * factor))
        self._chosen, change = 0 if side == whole else side, 1 / old - 1 / side
        across, down = centre[0] - self._area.x, centre[1] - self._area.y
        self._hold(Shot((x + across * change, y + down * change), side))

    def _hold(self, shot: Shot) -> None:
        self._subject, self._least_view = (), self._view
        self._shot = self._goal = self._bounded(shot)

    def shot(self, area: Rect, view: Rect, now: float, *, is_still: bool) -> Shot:
        """`view` is the part of `area` that nothing covers. Only `area` places the field."""
        is_still |= area != self._area
        if area != self._area or view.height < self._least_view.height:
            self._least_view = view
        self._area, self._view = area, view
        self._glide_to(self._wanted())
        self._glide_began = min(self._glide_began, now)
        part = 1 if is_still else (now - self._glide_began) / _GLIDE
        if part >= 1 or not self.is_gliding:
            self._shot = self._goal
        else:
            self._shot = _blend(self._start, self._goal, 1 - (1 - part) ** 2)
        return self._shot

    def _glide_to(self, shot: Shot) -> None:
        goal = self._bounded(shot)
        if goal.side != self._goal.side or math.dist(goal.origin, self._goal.origin) > 1e-6:
            self._start, self._goal, self._glide_began = self._shot, goal, math.inf

    def _wanted(self) -> Shot:
        whole = self._side_for(self._area, *self._grid)
        side = max(whole, USUAL_SIDE if self._chosen is None else self._chosen)
        spans = [(min(axis) + 0.5, max(axis) + 0.5) for axis in zip(*self._subject, strict=True)]
        if spans:
            needed = (last - first + 2 * _LEAST_ROOM for first, last in spans)
            side = min(side, max(whole, self._least_side, self._side_for(self._view, *needed)))
        shot = self._goal
        if side != shot.side:
            (x, y), (width, height) = shot.origin, self._view[2:]
            shot = self._about((x + width / shot.side / 2, y + height / shot.side / 2), side)
        if not spans:
            return shot
        across, down = (
            self._place(shot.origin[axis], self._view[2 + axis] / side, *spans[axis])
            for axis in (0, 1)
        )
        return Shot((across, down), side)

    def _place(self, origin: float, length: float, first: float, last: float) -> float:
        """Along one axis. It stays if it can, and otherwise leaves room ahead."""
        spare = length - (last - first)
        margin = min(_ROOM, spare / 2)
        behind = min(max(margin, spare * _BEHIND), spare - margin)
        if last + margin > origin + length + 1e-6:
            return first - behind
        if first - margin < origin - 1e-6:
            return last + behind - length
        return origin

    def _about(self, middle: Point, side: float) -> Shot:
        width, height = self._view[2:]
        return Shot((middle[0] - width / side / 2, middle[1] - height / side / 2), side)

    def _bounded(self, shot: Shot) -> Shot:
        """A field with room to spare lies in the middle."""
        origin = []
        for axis, squares in enumerate(self._grid):
            least = min(0, (squares - self._area[2 + axis] / shot.side) / 2)
            most = squares - self._least_view[2 + axis] / shot.side
            origin.append(max(least, min(shot.origin[axis], most)))
        return Shot((origin[0], origin[1]), shot.side)

    @staticmethod
    def _side_for(rect: Rect, across: float, down: float) -> float:
        return max(1, min(LARGEST_SIDE, rect.width / across, rect.height / down))


def _blend(start: Shot, end: Shot, part: float) -> Shot:
    """Every point of the field moves along a straight line on the screen."""
    side = start.side + (end.side - start.side) * part
    return Shot(between(start.origin, end.origin, part * end.side / side), side)
