"""A battle's land before its clues are placed, and the strokes that it is drawn with."""

from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass
from functools import cached_property, reduce
from operator import and_

from xtmines.core.dice import Dice
from xtmines.core.grid import Square
from xtmines.dealer.tour.ground import first_ring, rings
from xtmines.dealer.tour.shapes import BOARD, EVERYWHERE, RIGHT, box, curve, dots, sealed, widened

_STRAIGHT = 5


@dataclass(frozen=True)
class Sketch:
    """Each part is a set of squares. What is not land is barrier."""

    land: int
    start: int
    flag: int
    belts: int = 0
    crates: int = 0
    comrades: int = 0
    #: Hidden squares that must stay clear.
    spared: int = 0

    @property
    def goals(self) -> int:
        return self.flag | self.crates | self.comrades

    @property
    def ways(self) -> int:
        return self.land & ~self.belts

    @cached_property
    def from_start(self) -> list[int]:
        """The squares so many steps along, with no kit."""
        return rings(BOARD, self.start, self.ways)

    @property
    def length(self) -> int:
        return first_ring(self.from_start, self.flag)

    @property
    def area(self) -> int:
        return sum(self.from_start).bit_count()

    @property
    def direct_way(self) -> int:
        """The squares of every shortest way to the flag for a man whom no bomb stops."""
        out, back = rings(BOARD, self.start, self.land), rings(BOARD, self.flag, self.land)
        length = first_ring(out, self.flag)
        return sum(out[steps] & back[length - steps] for steps in range(length + 1))

    def is_sound(self, fog: int = 0) -> bool:
        """Whether no square is two things, the start has room, and each goal has a clear way."""
        parts = (self.start, self.flag, self.belts, self.crates, self.comrades)
        reached = sum(side_rings(self.start, self.ways & ~(fog | self.flag)))
        return (
            sum(part.bit_count() for part in parts) == (sum(parts) & self.land).bit_count()
            and not BOARD.spread(self.start) & self.belts
            and not self.goals & ~BOARD.spread_straight(reached)
        )

    def mapped(self, move: Callable[[int], int]) -> "Sketch":
        """With every set of squares moved alike."""
        return Sketch(*map(move, astuple(self)))


@dataclass(frozen=True)
class Battle:
    """How one place is drawn, and what it is furnished with."""

    draw: Callable[[Dice], Sketch]
    #: The fewest steps from the start to the flag, and the most squares that the man can reach.
    length: range
    area: int
    #: The letters of `furnishing.PIECES`: those that it always has, and those that rank adds.
    own: str
    more: str


def side_rings(centre: int, within: int) -> list[int]:
    """As `rings`, with no step across a corner, which a count in marsh could not prove."""
    found = []
    ring = centre
    while ring:
        found.append(ring)
        within &= ~ring
        ring = BOARD.spread_straight(ring) & within
    return found


def trail(points: Sequence[Square], width: int) -> int:
    """A curve from two to five squares wide."""
    bits = dots(curve(points))
    if width % 2 == 0:
        bits |= bits << 1 & EVERYWHERE
        bits |= bits << BOARD.stride & EVERYWHERE
    return widened(bits, (width - 1) // 2)


def shored(land: int, belts: int = 0) -> int:
    """The land, less any square by which the man could slip between two corners."""
    return EVERYWHERE & ~sealed(EVERYWHERE & ~(land | belts), belts)


def ragged(land: int) -> int:
    """With a bay in every straight shore of five squares, so that no line charge can lie there."""
    for along, across in ((1, BOARD.stride), (BOARD.stride, 1)):
        for outward in (across, -across):
            shore = land & ~_moved(land, -outward)
            while runs := reduce(and_, (shore >> n * along for n in range(_STRAIGHT))):
                bay = (runs & -runs) << (_STRAIGHT - 2) * along
                shore &= ~bay
                land |= _moved(bay, outward) & EVERYWHERE
    return land


def _moved(bits: int, places: int) -> int:
    return bits << places if places > 0 else bits >> -places


def mirrored(bits: int) -> int:
    return dots((RIGHT - x, y) for x, y in BOARD.squares(bits))


def strip(one: Square, other: Square, width: int, aside: int = 0) -> int:
    """A straight way between two squares of a row or a column, moved so far to one side."""
    (x, y), (to_x, to_y) = sorted((one, other))
    first = aside - width // 2
    if x == to_x:
        return box(x + first, y, x + first + width - 1, to_y)
    return box(x, y + first, to_x, y + first + width - 1)
