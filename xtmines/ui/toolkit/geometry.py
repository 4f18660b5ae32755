"""Points and rectangles, in layout units from the window's top left."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    """A rectangle in layout units, with ways to cut it up."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return (self.x + self.width / 2, self.y + self.height / 2)

    def contains(self, point: Point | None) -> bool:
        if point is None:
            return False
        x, y, width, height = self
        return y <= point[1] < y + height and x <= point[0] < x + width

    def moved(self, across: float, down: float) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width, self.height)

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return self.centred(self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: float, height: float) -> "Rect":
        x, y = self.centre
        return Rect(x - width / 2, y - height / 2, width, height)

    def within(self, other: "Rect") -> "Rect":
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Rect(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    # Each cut returns the piece cut off, and the rest.

    def cut_top(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        x, y, width, whole = self
        return Rect(x, y, width, height), Rect(x, y + height + gap, width, whole - height - gap)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        x, y, width, whole = self
        return Rect(x, y + whole - height, width, height), Rect(x, y, width, whole - height - gap)

    def cut_left(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        x, y, whole, height = self
        return Rect(x, y, width, height), Rect(x + width + gap, y, whole - width - gap, height)

    def cut_right(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        x, y, whole, height = self
        return Rect(x + whole - width, y, width, height), Rect(x, y, whole - width - gap, height)

    def columns(self, shares: int | Sequence[float], gap: float = 0) -> list["Rect"]:
        """Equal columns, or columns in proportion to `shares`."""
        return list(_divide(self, 0, shares if isinstance(shares, int) else tuple(shares), gap))

    def rows(self, shares: int | Sequence[float], gap: float = 0) -> list["Rect"]:
        return list(_divide(self, 1, shares if isinstance(shares, int) else tuple(shares), gap))


@lru_cache(128)
def _divide(rect: Rect, axis: int, shares: int | tuple[float, ...], gap: float) -> list[Rect]:
    weights = (1.0,) * shares if isinstance(shares, int) else shares
    start, length = rect[axis], rect[axis + 2]
    unit = (length - gap * (len(weights) - 1)) / (sum(weights) or 1)
    parts, sides = [], list(rect)
    for weight in weights:
        sides[axis], sides[axis + 2] = start, weight * unit
        parts.append(Rect(*sides))
        start += weight * unit + gap
    return parts


def between(start: Point, end: Point, part: float) -> Point:
    return (start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part)
