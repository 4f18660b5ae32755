"""Where the bombs lie: the hidden half of a game."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from xtmines.core.errors import Problem
from xtmines.core.grid import Grid, Square, place
from xtmines.core.kinds import Sighted
from xtmines.core.terrain import PLAIN, Terrain
from xtmines.core.text import counted

_ORTHOGONAL = ((0, -1), (-1, 0), (1, 0), (0, 1))


@dataclass(frozen=True)
class Layout:
    """The bombs of a field, and the ground that they lie in."""

    grid: Grid
    bombs: frozenset[Square]
    terrain: Terrain = PLAIN

    @property
    def start(self) -> Square:
        return self.terrain.start

    @property
    def flag(self) -> Square:
        return self.terrain.flag or self.grid.goal

    def __str__(self) -> str:
        """The field file: `*` for a bomb and `.` for none."""
        return "\n".join(
            "".join("*" if (x, y) in self.bombs else "." for x in range(self.grid.width))
            for y in range(self.grid.height)
        )

    @cached_property
    def _counts(self) -> Counter[Square]:
        return Counter(square for bomb in self.bombs for square in self.grid.neighbours(bomb))

    def count(self, square: Square) -> int:
        """How many neighbours hold a bomb."""
        return self._counts.get(square, 0)

    def counts(self, squares: Iterable[Square]) -> dict[Square, int]:
        count = self._counts.get
        return {square: count(square, 0) for square in squares}

    def sighted(self, shown: Iterable[Square] = ()) -> dict[Square, Sighted]:
        """The counts with a sight of their own: those that are solid, and any among `shown`."""
        terrain, found = self.terrain, {}
        for kind, squares in terrain.kinds.items():
            if kind.sight:
                for square in sorted(squares if kind.is_solid else squares.intersection(shown)):
                    sight = terrain.sight_of(self.grid, square)
                    found[square] = Sighted(len(self.bombs.intersection(sight)), sight, kind)
        return found

    def check_terrain(self) -> None:
        """Raises `Problem` if the ground contradicts itself or the bombs."""
        terrain = self.terrain
        uses = Counter([self.start, self.flag])
        for squares in terrain.kinds.values():
            uses.update(squares)
        aimed = Counter(square for square, _ in terrain.aims)
        named = {*uses, *(square for _, aim in terrain.aims for square in aim)}
        faults = {
            "is off the field": {square for square in named if not self.grid.holds(square)},
            "is two kinds of ground at once": {square for square in uses if uses[square] > 1},
            "cannot hold a bomb": terrain.clear & self.bombs,
            f"is a {terrain.plain_bomb_noun} with no bomb": terrain.plain_bombs - self.bombs,
            "cannot be aimed": aimed.keys() - terrain.where(lambda kind: kind.is_aimed),
            "is aimed twice": {square for square in aimed if aimed[square] > 1},
            "is aimed at one square twice": {
                s for s, aim in terrain.aims if len({*aim}) < len(aim)
            },
        }
        for kind, squares in terrain.kinds.items():
            if kind.is_aimed:
                sizes = kind.aim_sizes
                span = f"{sizes[0]} to " * (len(sizes) > 1) + counted(sizes[-1], "square")
                faults[f"is a {kind.noun}, and must be aimed at {span}"] = {
                    square for square in squares if len(terrain.aim_of(square)) not in sizes
                }
        for fault, wrong in faults.items():
            if wrong:
                raise Problem(f"the square {place(min(wrong))} {fault}")

    def without(self, hit: Collection[Square]) -> "Layout":
        """What blasts on these squares leave."""
        terrain = self.terrain.without(hit, lambda kind: kind.is_blown_away)
        return Layout(self.grid, self.bombs.difference(hit), terrain)

    def chain(self, first: Square) -> tuple[tuple[Square, ...], ...]:
        """The bombs that go off with `first`, wave by wave. Chains never run diagonally."""
        waves = []
        gone: set[Square] = set()
        wave = {first} & self.bombs
        while wave:
            waves.append(tuple(sorted(wave)))
            gone |= wave
            beside = {(x + dx, y + dy) for x, y in wave for dx, dy in _ORTHOGONAL}
            wave = (beside & self.bombs) - gone
        return tuple(waves)
