"""One figure over a row of games: a dot for each, a line for the trend, and a scale."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from statistics import fmean, median
from typing import NamedTuple

from xtmines.platform.frame import Box, Colour, Piece, quad
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.geometry import Point, Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.theme import Theme, faded

#: The trend is the average of this many wins, or of more where there are too many to follow.
TREND_WINS = 10
_LONG_TREND, _MANY_WINS = 50, 250
_FEWEST_TO_TRIM = 5
_MOST_STEPS = 5
#: A game that was left over lunch lies on the edge, rather than flatten all the others.
_FARTHEST_FROM_MEDIAN = 3
_SCALE_WIDTH = 44
_DOTS = (2, 7)

Pixel = tuple[int, int]


class Series(NamedTuple):
    """One figure for each game."""

    title: str
    values: Sequence[float]
    are_won: Sequence[bool]
    #: The index of the best win, if there is one.
    best: int | None
    colour: Colour


def ticks(values: Sequence[float]) -> list[float]:
    """A few round numbers, from at most the lowest value to past all but the outliers."""
    limit = median(values) * _FARTHEST_FROM_MEDIAN
    low, high = min(values), max(value for value in values if value <= limit)
    spare = (high - low) * 0.04 or high * 0.2 or 1
    low, high = max(0, low - spare), high + spare
    power = 10.0 ** math.floor(math.log10((high - low) / _MOST_STEPS))
    step = next(n * power for n in (1, 2, 5, 10) if n * power * _MOST_STEPS >= high - low)
    return [n * step for n in range(math.floor(low / step), math.ceil(high / step) + 1)]


def average(values: Sequence[float]) -> float:
    """Without the best and the worst tenth, so that one odd game does not move it."""
    left_out = math.ceil(len(values) / 10) if len(values) >= _FEWEST_TO_TRIM else 0
    return fmean(sorted(values)[left_out : len(values) - left_out])


@lru_cache(2)
def trend(values: tuple[float, ...]) -> list[float]:
    span = _span(len(values))
    return [average(values[max(0, end - span) : end]) for end in range(1, len(values) + 1)]


def _span(wins: int) -> int:
    return TREND_WINS if wins < _MANY_WINS else _LONG_TREND


class Plot:
    """A series laid out in a panel."""

    def __init__(self, rect: Rect, series: Series) -> None:
        self.rect = rect
        self._series = series
        self._ticks = ticks(series.values)
        self.head, body = rect.inset(12, 8).cut_top(18, 10)
        self._scale, self.area = body.cut_bottom(6)[1].cut_left(_SCALE_WIDTH, 8)
        self._column = self.area.width / len(series.values)

    def index_at(self, point: Point) -> int:
        index = int((point[0] - self.area.x) / self._column)
        return max(0, min(len(self._series.values) - 1, index))

    def _place(self, index: int, value: float) -> Point:
        low, high = self._ticks[0], self._ticks[-1]
        part = min(1, (value - low) / (high - low))
        return self.area.x + (
            index + 0.5
        ) * self._column, self.area.bottom - part * self.area.height

    def paint(self, canvas: Canvas, chosen: int) -> None:
        series, colours = self._series, canvas.colours
        widgets.well(canvas, self.rect)
        canvas.text(series.title, self.head, Style.BOLD, series.colour)
        self._paint_scale(canvas)
        x, y = self._place(chosen, series.values[chosen])
        canvas.fill(Rect(x - 0.5, self.area.y, 1, self.area.height), colours.text_dim)
        side = max(_DOTS[0], min(_DOTS[1], 1.5 + self._column / 3))
        dot, line = round(side * canvas.scale), max(2, round(2.5 * canvas.scale))
        wins = [(i, value) for i, value in enumerate(series.values) if series.are_won[i]]
        losses = [(i, value) for i, value in enumerate(series.values) if not series.are_won[i]]
        averages = zip((i for i, _ in wins), trend(tuple(v for _, v in wins)), strict=True)
        theme, box = canvas.theme, canvas.box(self.rect)
        canvas.pieces += (
            _dots(theme, box, self._pixels(canvas, losses), max(5, dot), colours.text_dim, True),
            _dots(theme, box, self._pixels(canvas, wins), dot, faded(colours.text, 0.85), False),
            _line(theme, box, self._pixels(canvas, list(averages)), line, series.colour),
        )
        if series.best is not None:
            canvas.icon("icon/trophy", self._place(series.best, series.values[series.best]), 1.25)
        canvas.outline(
            Rect(x, y, 0, 0).inset(-11 if chosen == series.best else -8), colours.text, 2
        )

    def paint_legend(self, canvas: Canvas, row: Rect) -> None:
        colours = canvas.colours
        span = _span(sum(self._series.are_won))
        entries = [(f"average of {span} wins", "line"), ("win", "dot")]
        if not all(self._series.are_won):
            entries.insert(1, ("loss" if canvas.is_narrow else "loss, as estimated", "ring"))
        for words, sign in entries:
            label, row = row.cut_right(canvas.width_of(words, Style.SMALL), 4)
            place, row = row.cut_right(16 if sign == "line" else 8, 16)
            canvas.text(words, label, Style.SMALL, colours.text_dim)
            if sign == "line":
                canvas.fill(place.centred(16, 2.5), self._series.colour)
            elif sign == "dot":
                canvas.fill(place.centred(7, 7), colours.text)
            else:
                canvas.outline(place.centred(7, 7), colours.text_dim)

    def _paint_scale(self, canvas: Canvas) -> None:
        step = self._ticks[1] - self._ticks[0]
        decimals = max(0, -math.floor(math.log10(step) + 1e-6))
        for tick in self._ticks:
            y = self._place(0, tick)[1]
            rule = Rect(self.area.x, y - 0.5, self.area.width, 1)
            canvas.fill(rule, faded(canvas.colours.text_dim, 0.22))
            label = self._scale._replace(y=y - 8, height=16)
            words, dim = f"{tick:.{decimals}f}", canvas.colours.text_dim
            canvas.text(words, label, Style.SMALL, dim, Align.RIGHT, may_shorten=True)

    def _pixels(self, canvas: Canvas, points: Sequence[tuple[int, float]]) -> tuple[Pixel, ...]:
        places = (self._place(*point) for point in points)
        return tuple((round(x * canvas.scale), round(y * canvas.scale)) for x, y in places)


# Each is one piece, kept from frame to frame, since there can be a thousand games.


@lru_cache(8)
def _dots(
    theme: Theme, box: Box, centres: tuple[Pixel, ...], side: int, colour: Colour, is_hollow: bool
) -> Piece:
    parts: Sequence[Box] = [(0, 0, side, side)]
    if is_hollow:
        far = side - 1
        parts = [(0, 0, far, 1), (far, 0, side, far), (1, far, side, side), (0, 1, 1, side)]
    corners = ((x - side // 2, y - side // 2) for x, y in centres)
    boxes = ((x + a, y + b, x + c, y + d) for x, y in corners for a, b, c, d in parts)
    return _piece(theme, box, boxes, colour)


@lru_cache(4)
def _line(theme: Theme, box: Box, points: tuple[Pixel, ...], width: int, colour: Colour) -> Piece:
    """Frames hold only upright boxes, so a slope is a box for each column of pixels."""

    def boxes() -> Iterator[Box]:
        for (x0, y0), (x1, y1) in pairwise(points):
            run = max(1, x1 - x0)
            for step in range(run):
                top, bottom = sorted(round(y0 + (y1 - y0) * (step + n) / run) for n in (0, 1))
                x, y = x0 + step - width // 2, top - width // 2
                yield x, y, x + width, y + bottom - top + width

    return _piece(theme, box, boxes(), colour)


def _piece(theme: Theme, box: Box, boxes: Iterator[Box], colour: Colour) -> Piece:
    white = theme.sprites["white"]
    return Piece(theme.texture, b"".join(quad(each, white, colour) for each in boxes), box)
