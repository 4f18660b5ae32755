"""Squares, and the rectangle that holds them."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

Square = tuple[int, int]

START: Square = (0, 0)
START_CORNER: frozenset[Square] = frozenset({(0, 0), (1, 0), (0, 1), (1, 1)})

_AROUND = ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1))


class Grid(NamedTuple):
    """A field's rectangle of squares, and which of them touch."""

    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def goal(self) -> Square:
        """Where the flag stands in a walking game."""
        return (self.width - 1, self.height - 1)

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def squares(self) -> Iterator[Square]:
        """Every square, row by row."""
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def neighbours(self, square: Square) -> tuple[Square, ...]:
        return neighbour_table(self)[square]

    def rings(self, start: Square, may_pass: Callable[[Square], bool]) -> Iterator[list[Square]]:
        """Spread from `start`, a ring of neighbours at a time, going on only where `may_pass`.

        Each ring holds the squares that were first touched then, passable or not.
        """
        table = neighbour_table(self)
        seen = {start}
        passed = [start]
        while passed:
            ring = []
            for square in passed:
                for neighbour in table[square]:
                    if neighbour not in seen:
                        seen.add(neighbour)
                        ring.append(neighbour)
            passed = [square for square in ring if may_pass(square)]
            if ring:
                yield ring

    def route(self, start: Square, end: Square, may_pass: Callable[[Square], bool]) -> list[Square]:
        """A shortest walk with both its ends, or [] if there is none."""
        if start == end:
            return [start]
        rings = [[start]]
        for ring in self.rings(start, may_pass):
            if end in ring:
                break
            rings.append([square for square in ring if may_pass(square)])
        else:
            return []
        walk = [end]
        for ring in reversed(rings):
            beside = (square for square in ring if is_neighbour(square, walk[-1]))
            walk.append(min(beside, key=lambda square: manhattan(square, start)))
        return walk[::-1]


SMALLEST_FIELD = Grid(3, 3)
LARGEST_FIELD = Grid(128, 80)


def place(square: Square) -> str:
    return f"({square[0]}, {square[1]})"


def is_neighbour(one: Square, other: Square) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


def manhattan(one: Square, other: Square) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def step_towards(square: Square, other: Square) -> Square:
    """The next square along the row or the column, whichever leads more nearly to the other."""
    (x, y), (to_x, to_y) = square, other
    if abs(to_x - x) >= abs(to_y - y):
        return (x + 1 if to_x > x else x - 1, y)
    return (x, y + 1 if to_y > y else y - 1)


class _NeighbourTable(dict[Square, tuple[Square, ...]]):
    """Each square's neighbours, found when asked for so that a large field starts at no cost."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid

    def __missing__(self, square: Square) -> tuple[Square, ...]:
        x, y = square
        width, height = self._grid
        around = [(x + dx, y + dy) for dx, dy in _AROUND]
        if not (0 < x < width - 1 and 0 < y < height - 1):
            around = [other for other in around if self._grid.holds(other)]
        self[square] = found = tuple(around)
        return found


@lru_cache(maxsize=8)
def neighbour_table(grid: Grid) -> Mapping[Square, tuple[Square, ...]]:
    """For loops that ask too often to go through `Grid.neighbours`."""
    return _NeighbourTable(grid)
