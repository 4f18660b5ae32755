"""The table of ground, and where each kind lies on a field. All of it is in sight from the start.

Rules, files, the coach and the field view ask what a square's kind does, never which kind it is.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from xtmines.core.grid import START, Grid, Square
from xtmines.core.kinds import Find, Kind, Sprites, Within, Words

Squares = frozenset[Square]
#: A square, and those that it is aimed at.
Aim = tuple[Square, tuple[Square, ...]]

#: A tower counts the bombs within this many squares of it, across and down.
TOWER_REACH = 2

BARRIER = Kind(
    name="barriers",
    noun="barrier",
    clear_symbol="#",
    is_solid=True,
    sprites=Sprites(is_landscape=True),
)
BELT = Kind(
    name="belts",
    noun="belt",
    json_name="seen",
    bomb_symbol="=",
    is_blown_away=True,
    sprites=Sprites(fixture="belt/{joins}", scorch="tour/scorched", soot="tour/soot"),
    words=Words(
        no_step="That is a belt of bombs. Go round it, or throw a grenade.",
        no_mark="A belt cannot be marked: its bombs are in plain sight.",
    ),
)
TOWER = Kind(
    name="towers",
    noun="tower",
    clear_symbol="T",
    is_solid=True,
    sight=Within(TOWER_REACH),
    sprites=Sprites(fixture="tower/{count}"),
    words=Words(sight="within two squares", is_all_round=True),
)
FOG = Kind(
    name="fog",
    noun="fog",
    clear_symbol="~",
    bomb_symbol="%",
    hides_count=True,
    is_blown_away=True,
    sprites=Sprites(cover="scenery/fog", no_count="tour/mist"),
)
CRATE = Kind(
    name="crates",
    noun="crate",
    clear_symbol="+",
    find=Find.SUPPLIES,
    sprites=Sprites(fixture="tour/crate"),
)
COMRADE = Kind(
    name="comrades",
    noun="comrade",
    clear_symbol="C",
    find=Find.RESCUE,
    sprites=Sprites(fixture="tour/comrade-0", waving="tour/comrade-1"),
    words=Words(never="never lies on", reminder="But a comrade is still waiting."),
)


@dataclass(frozen=True)
class Terrain:
    """Where the walk starts and ends, and each square that is not open ground.

    A square is of one kind at most. These kinds are released, and so are fixed: rules with more
    name a subclass, which adds a row to `KINDS` and a field of the row's name.
    """

    KINDS: ClassVar[tuple[Kind, ...]] = (BARRIER, BELT, TOWER, FOG, CRATE, COMRADE)

    start: Square = START
    #: None is the bottom right corner.
    flag: Square | None = None
    barriers: Squares = frozenset()
    belts: Squares = frozenset()
    towers: Squares = frozenset()
    fog: Squares = frozenset()
    crates: Squares = frozenset()
    comrades: Squares = frozenset()
    #: One for each square of a kind that is aimed.
    aims: frozenset[Aim] = frozenset()

    def __deepcopy__(self, _memo: object) -> Self:
        """It never changes, so the copies of a game can share it."""
        return self

    def squares_of(self, kind: Kind) -> Squares:
        return getattr(self, kind.name, frozenset())

    @cached_property
    def kinds(self) -> dict[Kind, Squares]:
        """The kinds that this field has, in the table's order."""
        return {kind: squares for kind in self.KINDS if (squares := self.squares_of(kind))}

    @cached_property
    def _by_square(self) -> dict[Square, Kind]:
        return {square: kind for kind, squares in self.kinds.items() for square in squares}

    def kind_at(self, square: Square) -> Kind | None:
        return self._by_square.get(square)

    def where(self, test: Callable[[Kind], object]) -> Squares:
        """The squares of every kind that passes."""
        found = [squares for kind, squares in self.kinds.items() if test(kind)]
        return found[0] if len(found) == 1 else frozenset().union(*found)

    @cached_property
    def solid(self) -> Squares:
        return self.where(lambda kind: kind.is_solid)

    @cached_property
    def clear(self) -> Squares:
        """What plainly holds no bomb."""
        return self.where(lambda kind: kind.is_clear)

    @cached_property
    def plain_bombs(self) -> Squares:
        """Each is among the layout's bombs too."""
        return self.where(lambda kind: kind.is_bomb)

    @cached_property
    def finds(self) -> Squares:
        return self.where(lambda kind: kind.find)

    @cached_property
    def blind(self) -> Squares:
        """What shows no count when entered."""
        return self.where(lambda kind: kind.hides_count)

    @cached_property
    def sighted(self) -> Squares:
        """What counts other squares than its eight neighbours."""
        return self.where(lambda kind: kind.sight)

    @cached_property
    def landscape(self) -> Squares:
        """What the scenery draws."""
        return self.where(lambda kind: kind.sprites.is_landscape)

    @cached_property
    def fences(self) -> list[tuple[str, Squares]]:
        """The sprite of each fence, and the squares inside it."""
        return [
            (kind.sprites.fence, frozenset(kind.sight(self, square)))
            for kind, squares in self.kinds.items()
            if kind.sprites.fence and kind.sight
            for square in sorted(squares)
        ]

    @cached_property
    def beams(self) -> dict[Square, tuple[str, ...]]:
        """The sprites of the beams that cross each square."""
        found: dict[Square, tuple[str, ...]] = {}
        for kind, squares in self.kinds.items():
            if kind.sprites.beam and kind.sight:
                for square in sorted(squares):
                    for lit in kind.sight(self, square):
                        way = "across" if lit[1] == square[1] else "down"
                        found[lit] = (*found.get(lit, ()), f"{kind.sprites.beam}-{way}")
        return found

    @property
    def plain_bomb_noun(self) -> str:
        """What a bomb in plain sight is said to lie in."""
        return next(kind.noun for kind in (*self.kinds, *self.KINDS) if kind.is_bomb)

    def aim_of(self, square: Square) -> tuple[Square, ...]:
        return next((aim for aimed, aim in self.aims if aimed == square), ())

    def sight_of(self, grid: Grid, square: Square) -> tuple[Square, ...]:
        """The squares that a count on this one is of."""
        kind = self.kind_at(square)
        if kind is None or kind.sight is None:
            return grid.neighbours(square)
        return tuple(filter(grid.holds, kind.sight(self, square)))

    def without(self, squares: Iterable[Square], test: Callable[[Kind], object]) -> Self:
        """With open ground on those of the squares whose kind passes."""
        gone = self.where(test).intersection(squares)
        if not gone:
            return self
        left: dict[str, Any] = {kind.name: had - gone for kind, had in self.kinds.items()}
        return replace(self, aims=frozenset(aim for aim in self.aims if aim[0] not in gone), **left)


#: Open ground from corner to corner.
PLAIN = Terrain()
