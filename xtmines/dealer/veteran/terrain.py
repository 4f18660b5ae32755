"""The kinds of ground that veteran tours add to the tour's."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, Self, cast

from xtmines.core.grid import Square, step_towards
from xtmines.core.kinds import Kind, Sprites, Surroundings, Words
from xtmines.core.terrain import Squares, Terrain

LONGEST_BEAM = 8


def _sides(_around: Surroundings, square: Square) -> list[Square]:
    x, y = square
    return [(x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)]


def _beam(around: Surroundings, square: Square) -> Iterator[Square]:
    (x, y), (next_x, next_y) = square, step_towards(square, around.aim_of(square)[0])
    across, down = next_x - x, next_y - y
    # Planks end it as their barrier did: a longer beam would lose what the shorter one told.
    planks = cast("VeteranTerrain", around).planks
    for way in range(1, LONGEST_BEAM + 1):
        lit = (x + way * across, y + way * down)
        if lit in around.solid or lit in planks:
            return
        yield lit


def _fenced(around: Surroundings, square: Square) -> tuple[Square, ...]:
    return around.aim_of(square)


MARSH = Kind(
    name="marsh",
    noun="marsh",
    clear_symbol="M",
    bomb_symbol="W",
    sight=_sides,
    sprites=Sprites(underfoot="marsh", digits="marsh-digit"),
    words=Words(sight="at its sides", seer="marsh square"),
)
SEARCHLIGHT = Kind(
    name="searchlights",
    noun="searchlight",
    clear_symbol="L",
    is_solid=True,
    sight=_beam,
    aim_sizes=range(1, 2),
    sprites=Sprites(fixture="searchlight/{facing}-{count}", beam="beam"),
    words=Words(sight="in its beam"),
)
PLOT = Kind(
    name="plots",
    noun="plot",
    clear_symbol="P",
    is_solid=True,
    sight=_fenced,
    aim_sizes=range(6, 17),
    sprites=Sprites(fixture="sign/{count}", fence="fence"),
    words=Words(
        sight="inside its fence",
        verb="hold",
        no_step="That is a plot's sign. Its fence stops nobody, but the sign cannot be entered.",
    ),
)
PLANKS = Kind(name="planks", noun="plank", clear_symbol="H", sprites=Sprites(underfoot="planks"))


@dataclass(frozen=True)
class VeteranTerrain(Terrain):
    """The tour's ground, three more clues, and the planks that a veteran may lay."""

    KINDS: ClassVar[tuple[Kind, ...]] = (*Terrain.KINDS, MARSH, SEARCHLIGHT, PLOT, PLANKS)

    marsh: Squares = frozenset()
    searchlights: Squares = frozenset()
    #: Their signs. Each is aimed at the squares inside its fence.
    plots: Squares = frozenset()
    planks: Squares = frozenset()

    def with_planks(self, squares: Iterable[Square]) -> Self:
        """With ground on those of the squares that are plain barriers."""
        laid = self.barriers.intersection(squares)
        return replace(self, barriers=self.barriers - laid, planks=self.planks | laid)
