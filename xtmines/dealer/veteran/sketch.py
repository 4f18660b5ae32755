"""A battle's land before its clues are placed, and the strokes that it is drawn with."""

from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass
from functools import cached_property, reduce
from operator import and_
from typing import NamedTuple

from xtmines.core.bitboard import places
from xtmines.core.dice import Dice
from xtmines.core.grid import Square
from xtmines.dealer.tour.ground import chains, first_ring, rings
from xtmines.dealer.tour.shapes import BOARD, EVERYWHERE, RIGHT, box, curve, dots, sealed, widened

_STRAIGHT = 5
#: A comrade lies further than this from the way, which leaves room for a stop.
_SIDING = 3
#: In hundredths of the way.
_LAST_STRETCH = 36
_EARLY_DEEP_STOPS = (12, 38)
#: In steps.
_INTO_A_LOOP = 2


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
    #: The belts, mined bridges and spans of barrier by which kit would shorten the way.
    short_cuts: int = 0
    #: The land that leads only to a comrade.
    sidings: int = 0
    #: The middles of the places that were made broad for deep stops.
    clearings: int = 0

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

    @cached_property
    def to_flag(self) -> list[int]:
        return rings(BOARD, self.flag, self.ways)

    @property
    def main_way(self) -> list[int]:
        """Step by step, the squares of every way to the flag that is at most a step too long."""
        length = self.length
        return [
            ring & sum(self.to_flag[: length - steps + 2])
            for steps, ring in enumerate(self.from_start[:length])
        ]

    @cached_property
    def skipped(self) -> set[int]:
        """The steps of the way that a short cut saves, counted back from the flag."""
        found: set[int] = set()
        for cut in chains(BOARD, self.short_cuts):
            ends = [left for left, ring in enumerate(self.to_flag) if ring & BOARD.spread(cut)]
            found.update(range(ends[0] + 1, ends[-1]) if ends else ())
        return found

    @cached_property
    def last_stretch(self) -> int:
        """So many steps before the flag hold the field's best puzzle. No short cut skips them."""
        return min(self.length * _LAST_STRETCH // 100, min(self.skipped, default=self.length) - 1)

    def deep_places(self, count: int, battle: "Battle") -> list[int]:
        """How many steps before the flag each of so many deep stops falls due."""
        shares = _EARLY_DEEP_STOPS[: max(0, count - 1)]
        early = [self.length * (100 - share) // 100 for share in shares]
        if early and battle.loop.has_deep_stop and self.skipped:
            early[-1] = max(self.skipped) - _INTO_A_LOOP
            early.sort(reverse=True)
        return early + [battle.climax or self.last_stretch] * bool(count)

    @property
    def paths_to_comrades(self) -> list[tuple[int, int]]:
        """Each comrade, and his siding."""
        comrades = (1 << place for place in places(self.comrades))
        return [(comrade, BOARD.flood(comrade, self.sidings)) for comrade in comrades]

    def is_sound(self, fog: int = 0) -> bool:
        """Whether no square is two things, the start has room, and each goal has a clear way."""
        parts = (self.start, self.flag, self.belts, self.crates, self.comrades)
        by_the_way = widened(self.land & ~self.sidings, _SIDING)
        reached = sum(side_rings(self.start, self.ways & ~(fog | self.flag)))
        return (
            sum(part.bit_count() for part in parts) == (sum(parts) & self.land).bit_count()
            and not BOARD.spread(self.start) & self.belts
            and not self.comrades & by_the_way
            and not self.goals & ~BOARD.spread_straight(reached)
        )

    def mapped(self, move: Callable[[int], int]) -> "Sketch":
        """With every set of squares moved alike."""
        return Sketch(*map(move, astuple(self)))


class Loop(NamedTuple):
    """The stretch of the way that a short cut skips."""

    #: Of the stops that are due a step, where the rest of the way has 3.
    share: int
    most_stops: int
    #: Whether one of several deep stops is due there.
    has_deep_stop: bool = False


_THIN_LOOP = Loop(share=1, most_stops=4)


@dataclass(frozen=True)
class Battle:
    """How one place is drawn, and what it is furnished with."""

    #: Given 1 and not 0, it draws the way a few steps longer than is stated here.
    draw: Callable[[Dice, int], Sketch]
    #: The fewest steps from the start to the flag, and the most squares that the man can reach.
    length: range
    area: int
    #: The letters of `furnishing.PIECES`: those that it always has, and those that rank adds.
    own: str
    more: str
    #: Fog keeps so many squares off the middle of a clearing.
    clear_air: int = 4
    loop: Loop = _THIN_LOOP
    #: Whether the sower falls a stop short of its aim here, and so must aim one higher.
    is_cramped: bool = True
    #: Whether the way is widened for a deep stop.
    has_clearings: bool = True
    #: The last deep stop is due so many steps before the flag, or with 0 in the last stretch.
    climax: int = 0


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
