"""Finds the open ground that crosses a river, which is drawn as a bridge."""

from collections.abc import Container, Iterator
from functools import lru_cache

from xtmines.core.grid import Grid, Square

_WIDEST = 3


@lru_cache(4)
def bridges(grid: Grid, water: frozenset[Square]) -> dict[Square, bool]:
    """Each square of a bridge, with whether that runs up and down."""
    found: dict[Square, bool] = {}
    for across, down in ((1, 0), (0, 1)):
        spans = list(_spans(water, across, down))
        narrows = {square for span in spans for square in span}
        for span in spans:
            # A bay has water on both sides too, but leads to land one way only.
            ends = ([_past(narrows, s, down * n, across * n) for n in (-1, 1)] for s in span)
            if any(all(grid.holds(end) and end not in water for end in both) for both in ends):
                found |= dict.fromkeys(span, bool(across))
    return found


def _spans(water: frozenset[Square], across: int, down: int) -> Iterator[list[Square]]:
    """Short lines of open ground with water at both ends."""
    for x, y in sorted(water):
        line = [(x + across * way, y + down * way) for way in range(1, _WIDEST + 2)]
        if width := next((index for index, square in enumerate(line) if square in water), 0):
            yield line[:width]


def _past(squares: Container[Square], square: Square, across: int, down: int) -> Square:
    while square in squares:
        square = (square[0] + across, square[1] + down)
    return square
