"""A way through a lattice of cells, which most battles dress as paddocks, islands or streets."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from xtmines.core.dice import Dice
from xtmines.core.grid import Square, manhattan

#: By column and row.
Cell = tuple[int, int]

#: The two sides of a hairpin are so many cells apart. No short cut may skip more.
_HAIRPIN = 3
#: So many cells lie beyond the last hairpin, for the best puzzle.
_PAST_SHORT_CUTS = 2


@dataclass(frozen=True)
class Course:
    """The cells from the start to the flag, and where each cell's middle lies."""

    cells: tuple[Cell, ...]
    middles: dict[Cell, Square]

    @property
    def points(self) -> list[Square]:
        return [self.middles[cell] for cell in self.cells]

    @property
    def links(self) -> list[tuple[Square, Square]]:
        return list(pairwise(self.points))

    @property
    def hairpins(self) -> list[tuple[Square, Square]]:
        """Where a short cut would join the way to itself."""
        return [(self.middles[one], self.middles[other]) for one, other in _hairpins(self.cells)]

    def branches(self, dice: Dice, count: int) -> list[tuple[Square, Square]]:
        """Up to so many links from the way to a spare cell. No two share a cell.

        None is near the flag, where the last deep stop needs the plodder to have one front.
        """
        found: dict[Cell, Cell] = {}
        inner = self.cells[:-2]
        for cell in dice.sample(inner, len(inner)):
            taken = (*self.cells, *found.values())
            if spare := [at for at in _beside(cell) if at in self.middles and at not in taken]:
                found[cell] = dice.choice(spare)
        return [(self.middles[one], self.middles[other]) for one, other in found.items()][:count]


def course(dice: Dice, columns: list[int], rows: list[int], cells: int, hairpins: int) -> Course:
    """One of so many cells and at least so many hairpins, on the lattice with these middles."""
    middles = {(i, j): (x, y) for i, x in enumerate(columns) for j, y in enumerate(rows)}
    return Course(dice.choice(_routes(len(columns), len(rows), cells, hairpins)), middles)


def spaced(dice: Dice, first: int, gaps: list[int]) -> list[int]:
    """The first, and those that follow it with these gaps in any order."""
    found = [first]
    for gap in dice.sample(gaps, len(gaps)):
        found.append(found[-1] + gap)
    return found


def part_way(one: Square, other: Square, squares: int) -> Square:
    """So many squares from one towards the other, which is in its row or its column."""
    apart = manhattan(one, other)
    (x, y), (to_x, to_y) = one, other
    return (x + (to_x - x) * squares // apart, y + (to_y - y) * squares // apart)


@cache
def _routes(columns: int, rows: int, cells: int, hairpins: int) -> list[tuple[Cell, ...]]:
    """All that run from the first column to one of the last two, over three rows."""
    routes: list[tuple[Cell, ...]] = [((0, row),) for row in range(rows)]
    for _ in range(cells - 1):
        routes = [(*route, cell) for route in routes for cell in _onward(route, columns, rows)]
    return [
        route
        for route in routes
        if route[-1][0] >= columns - 2
        and len({row for _, row in route}) >= min(3, rows - 1)
        and len(found := _hairpins(route)) >= hairpins
        and not any(far in route[-_PAST_SHORT_CUTS:] for _, far in found)
    ]


def _onward(route: tuple[Cell, ...], columns: int, rows: int) -> Iterator[Cell]:
    for cell in _beside(route[-1]):
        is_free = 0 <= cell[0] < columns and 0 <= cell[1] < rows and cell not in route
        if is_free and all(manhattan(cell, old) > 1 for old in route[:-_HAIRPIN]):
            yield cell


def _hairpins(cells: tuple[Cell, ...]) -> list[tuple[Cell, Cell]]:
    pairs = zip(cells, cells[_HAIRPIN:], strict=False)
    return [pair for pair in pairs if manhattan(*pair) == 1]


def _beside(cell: Cell) -> list[Cell]:
    column, row = cell
    return [(column + 1, row), (column, row + 1), (column, row - 1), (column - 1, row)]
