"""Dresses a field's barriers as its place. The same field always gets the same landscape."""

from collections.abc import Iterator
from itertools import product

from xtmines.core.dice import Dice
from xtmines.core.grid import Grid, Square
from xtmines.modes.campaign.screens.scenery.bridges import bridges
from xtmines.modes.campaign.screens.scenery.places import Patch, Place, Props
from xtmines.ui.field import joins
from xtmines.ui.field.joins import SQUARE, Cutting, SizeOf

_ALL_CORNERS = 15
#: Squares from one hill of the noise to the next.
_HILL = 5
_GRAIN = 1000
#: Sprite pixels that a prop keeps from the edge of its barrier.
_PROP_MARGIN = 4
_HOUSE_STYLES = 5
#: In squares. The first that fits is built, after a shuffle.
_HOUSE_SIZES = ((2, 2), (3, 2), (4, 2), (3, 3), (2, 3), (4, 3))


class Landscape:
    """The cuttings that show one field's barriers, in the order in which they are painted."""

    def __init__(self, grid: Grid, barriers: frozenset[Square], place: Place, size_of: SizeOf):
        self._grid, self._barriers, self._place, self._size_of = grid, barriers, place, size_of
        self._squares = sorted(barriers, key=lambda square: square[::-1])
        self._dice = Dice(sum(x * 41 + y * y for x, y in barriers), place.name)
        self._bridges = bridges(grid, barriers) if place.has_bridges else {}
        self._hills = {
            point: self._roll()
            for point in Grid(grid.width // _HILL + 2, grid.height // _HILL + 2).squares()
        }
        depths = self._depths()
        self._patches = {patch.name: self._points_of(patch, depths) for patch in place.patches}
        self._taken: set[Square] = set()
        houses = list(self._houses()) if place.has_houses else []
        surfaces = self._surfaces([square for square in self._squares if square not in self._taken])
        props = [cutting for props in place.props for cutting in self._strewn(props)]
        self.ground = [*houses, *surfaces, *self._rails()]
        self.props = sorted(props, key=lambda cutting: cutting.y + cutting.height)

    def _roll(self) -> float:
        return self._dice.below(_GRAIN) / _GRAIN

    def _is_inside(self, square: Square) -> bool:
        """A barrier goes on under a bridge, and past the edge of the field."""
        x, y = square
        nearest = (max(0, min(x, self._grid.width - 1)), max(0, min(y, self._grid.height - 1)))
        return nearest in self._barriers or nearest in self._bridges

    def _noise(self, point: Square) -> float:
        (column, across), (row, down) = (divmod(n, _HILL) for n in point)
        return sum(
            self._hills[column + a, row + b]
            * (1 - abs(a - across / _HILL))
            * (1 - abs(b - down / _HILL))
            for a, b in joins.CORNERS
        )

    def _depths(self) -> dict[Square, float]:
        """How far each point of the grid is from open ground, in squares."""
        points = Grid(self._grid.width + 1, self._grid.height + 1)
        depths = dict.fromkeys(points.squares(), float(max(points)))
        for x, y in self._grid.squares():
            if not self._is_inside((x, y)):
                depths |= {(x + a, y + b): 0 for a, b in joins.CORNERS}
        wet = [point for point, depth in depths.items() if depth]
        # One sweep each way carries the distances across the field.
        for order, back in ((wet, -1), (wet[::-1], 1)):
            steps = ((back, 0, 1), (0, back, 1), (back, back, 1.4), (-back, back, 1.4))
            for x, y in order:
                here = depths[x, y]
                depths[x, y] = min(
                    here, *(depths.get((x + a, y + b), here) + n for a, b, n in steps)
                )
        return depths

    def _points_of(self, patch: Patch, depths: dict[Square, float]) -> set[Square]:
        low, high = patch.between
        heights = {point: self._noise(point) for point in depths if depths[point] >= patch.depth}
        return {
            point
            for point, height in heights.items()
            if low <= height <= high and depths[point] >= patch.depth + patch.wander * height
        }

    def _surfaces(self, squares: list[Square]) -> list[Cutting]:
        """Layer by layer: the barrier's own surface, each patch, and the rim."""
        folder = f"scenery/{self._place.name}"
        above = [cut for s in squares for cut in joins.rim(f"{folder}/rim", s, self._is_inside)]
        for name, points in reversed(self._patches.items()):
            corners = {square: joins.corners_inside(square, points) for square in squares}
            above[:0] = [joins.patch(f"{folder}/{name}", s, n) for s, n in corners.items() if n]
            squares = [square for square in squares if corners[square] != _ALL_CORNERS]
        period = self._size_of(f"{folder}/surface")[0] // SQUARE
        below = (
            joins.tile(f"{folder}/surface", (x, y), x % period, y % period) for x, y in squares
        )
        return [*below, *above]

    def _rails(self) -> Iterator[Cutting]:
        for (x, y), is_upright in self._bridges.items():
            sprite = "prop/rail-upright" if is_upright else "prop/rail-level"
            width, height = self._size_of(sprite)
            for side in (-1, 1):
                across, down = (side, 0) if is_upright else (0, side)
                if (x + across, y + down) in self._barriers:
                    left = x * SQUARE + {-1: -width, 0: 0, 1: SQUARE}[across]
                    top = y * SQUARE + {-1: -height, 0: 0, 1: SQUARE}[down]
                    yield Cutting(sprite, left, top, width, height)

    def _houses(self) -> Iterator[Cutting]:
        """Houses wherever one fits without leaving a sliver. What remains is wall or garden."""
        free = set(self._barriers)
        for x, y in self._squares:
            if (x, y) not in free:
                continue
            sizes = self._dice.sample(_HOUSE_SIZES, len(_HOUSE_SIZES))
            plots = [
                (width, height)
                for width, height in sizes
                if free.issuperset(product(range(x, x + width), range(y, y + height)))
            ]
            if not plots:
                continue
            width, height = min(plots, key=lambda size: _slivers(free, (x, y), *size))
            sprite = f"prop/house-{self._dice.below(_HOUSE_STYLES)}"
            for across, down in product(range(width), range(height)):
                square = (x + across, y + down)
                free.remove(square)
                self._taken.add(square)
                yield joins.tile(sprite, square, _slice(across, width), _slice(down, height))

    def _strewn(self, props: Props) -> Iterator[Cutting]:
        names, taken = props.names.split(), set(self._taken)
        for x, y in self._squares:
            share = props.share * (0.3 + 1.4 * self._noise((x, y)) if props.may_crowd else 1)
            for _ in range(int(share + self._roll())):
                sprite = f"prop/{self._dice.choice(names)}"
                width, height = self._size_of(sprite)
                across, down = self._dice.below(SQUARE), self._dice.below(SQUARE)
                if props.may_crowd:  # On a barrier one square thick, only the middle will do.
                    across = across if self._is_thick((x, y), 1, 0) else SQUARE // 2
                    down = down if self._is_thick((x, y), 0, 1) else SQUARE // 2
                left, top = x * SQUARE + across - width // 2, y * SQUARE + down - height // 2
                cutting = Cutting(sprite, left, top, width, height)
                under = _under(cutting, 0)
                if self._suits(cutting, props) and under.isdisjoint(taken):
                    self._taken |= under
                    if not props.may_crowd:
                        taken |= under
                    yield cutting

    def _is_thick(self, square: Square, across: int, down: int) -> bool:
        x, y = square
        return self._is_inside((x + across, y + down)) or self._is_inside((x - across, y - down))

    def _suits(self, cutting: Cutting, props: Props) -> bool:
        """Whether a prop lies well inside the barrier, with its foot on the right patch."""
        around = _under(cutting, 0 if props.may_crowd else _PROP_MARGIN)
        if not all(self._is_inside(square) and square not in self._bridges for square in around):
            return False
        foot = (
            round((cutting.x + cutting.width / 2) / SQUARE),
            round((cutting.y + cutting.height * 0.7) / SQUARE),
        )
        on = [name for name, points in self._patches.items() if foot in points]
        return props.on == "*" or props.on == (on[-1] if on else None)


def _under(cutting: Cutting, margin: int) -> set[Square]:
    _, x, y, width, height, *_ = cutting
    columns = range((x - margin) // SQUARE, (x + width + margin - 1) // SQUARE + 1)
    rows = range((y - margin) // SQUARE, (y + height + margin - 1) // SQUARE + 1)
    return set(product(columns, rows))


def _slivers(free: set[Square], corner: Square, width: int, height: int) -> int:
    """On how many sides a house would leave a strip too thin for another."""
    x, y = corner
    beside = (x + width, y) in free and (x + width + 1, y) not in free
    below = (x, y + height) in free and (x, y + height + 1) not in free
    return beside + below


def _slice(index: int, length: int) -> int:
    """Of a sprite three squares long: the first, the last, or the middle that repeats."""
    return 0 if index == 0 else 2 if index == length - 1 else 1
