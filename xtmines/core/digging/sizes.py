"""How large a digging field is, and what each game allows."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from xtmines.core.errors import Problem
from xtmines.core.grid import Grid
from xtmines.core.setup import Setup
from xtmines.core.text import dimensions, quoted

#: Above this share of mines, a digging field cannot be asked to be fair.
FAIR_PERCENT = 25


class Size(NamedTuple):
    """A digging field's width, height and mines."""

    width: int
    height: int
    mines: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}x{self.mines}"

    @property
    def grid(self) -> Grid:
        return Grid(self.width, self.height)

    @property
    def most_fair_mines(self) -> int:
        return self.grid.area * FAIR_PERCENT // 100


@dataclass(frozen=True)
class SizeLimits:
    """The sizes of field that a digging game allows, and its presets."""

    smallest: Grid
    largest: Grid
    fewest_mines: int
    most_percent: int
    presets: Mapping[str, Size] = field(default_factory=dict)

    def most_mines(self, grid: Grid) -> int:
        """There is always a square left to dig."""
        return min(grid.area * self.most_percent // 100, grid.area - 1)

    def check(self, size: Size, *, fair: bool = False) -> Size:
        """Raises a `Problem` that names the allowed range."""
        check_range("the width", size.width, self.smallest.width, self.largest.width)
        check_range("the height", size.height, self.smallest.height, self.largest.height)
        most = size.most_fair_mines if fair else self.most_mines(size.grid)
        name = f"the mines on a {'fair ' if fair else ''}{size.grid} field"
        check_range(name, size.mines, self.fewest_mines, most)
        return size

    def parse(self, word: str) -> Size:
        """A preset's name, or `WxHxM`."""
        spelling = word.strip().lower()
        if spelling in self.presets:
            return self.presets[spelling]
        numbers = dimensions(word)
        if len(numbers) != len(Size._fields):
            names = f"{', '.join(self.presets)} or " if self.presets else ""
            raise Problem(
                f"the board must be {names}WIDTHxHEIGHTxMINES, "
                f"from {self.smallest} to {self.largest}, not {quoted(word)}"
            )
        return self.check(Size(*numbers))

    def read(self, setup: Setup) -> Size:
        return self.check(self.parse(setup.word("board")), fair=setup.switch("fair"))


def check_range(name: str, value: int, lowest: int, highest: int) -> int:
    if not lowest <= value <= highest:
        raise Problem(f"{name} must be from {lowest} to {highest}, not {value}")
    return value


def clamp(value: int, lowest: int, highest: int) -> int:
    return max(lowest, min(highest, value))
