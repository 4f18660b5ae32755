"""Walking from the start to the flag: what the walking games share."""

from xtmines.core.errors import Problem
from xtmines.core.grid import SMALLEST_FIELD, START, Square, place
from xtmines.core.layout import Layout
from xtmines.core.terrain import Terrain


class WalkedField:
    """A field, and how much of it has been walked."""

    def __init__(self, layout: Layout) -> None:
        check_walkable(layout)
        self.grid = layout.grid
        #: The bombs that are left.
        self.layout = layout
        self.flag = layout.flag
        self.walked = {layout.start}
        self.man = layout.start

    @property
    def terrain(self) -> Terrain:
        return self.layout.terrain

    @property
    def count(self) -> int | None:
        """The count of the man's square. None in fog."""
        return self.count_at(self.man)

    def count_at(self, square: Square) -> int | None:
        return self.layout.count(square)

    def counts(self) -> dict[Square, int]:
        return self.layout.counts(self.walked)

    def touches_walked(self, square: Square) -> bool:
        return not self.walked.isdisjoint(self.grid.neighbours(square))


def check_walkable(layout: Layout) -> None:
    grid = layout.grid
    if grid.width < SMALLEST_FIELD.width or grid.height < SMALLEST_FIELD.height:
        raise Problem(f"the field is {grid}, and the smallest is {SMALLEST_FIELD}")
    if near := layout.bombs & {layout.start, *grid.neighbours(layout.start)}:
        start = "the 2x2 start corner" if layout.start == START else "the start's neighbours"
        raise Problem(f"{start} must be clear, but {place(min(near))} has a bomb")
    if layout.flag in layout.bombs:
        raise Problem(f"the flag's square must be clear, but {place(layout.flag)} has a bomb")
