"""Clouds: islands and causeways, with every kind of ground. One causeway is broken, or a belt."""

from xtmines.core.dice import Dice
from xtmines.dealer.tour.shapes import (
    BOARD,
    dots,
    oval,
)
from xtmines.dealer.veteran.course import course, part_way, spaced
from xtmines.dealer.veteran.sketch import Battle, Sketch, shored, strip


def draw(dice: Dice, longer: int) -> Sketch:
    way = course(dice, spaced(dice, 8, [8, 8, 8]), [4, 12, 20], cells=6 + longer, hairpins=1)
    land = 0
    for middle in way.points:
        land |= oval(middle, 2, 2)
    for link in way.links:
        land |= strip(*link, 3)
    near, far = way.hairpins[0]
    # It joins two causeways, since from island to island it would save half the way.
    bend = way.points.index(near) + 1
    one, other = part_way(near, way.points[bend], 4), part_way(far, way.points[bend + 1], 4)
    belts, span = 0, strip(one, other, 1)
    if not dice.below(4):
        belts = strip(one, other, 2) & ~land
    else:
        land |= strip(one, part_way(one, other, 2), 3) | strip(part_way(one, other, 5), other, 3)
    span &= ~land
    ((island, spare),) = way.branches(dice, 1)
    comrade = part_way(island, spare, 6)
    siding = (strip(island, comrade, 3) | BOARD.near(comrade, 1)) & ~land
    start, flag = dots(way.points[:1]), dots(way.points[-1:])
    # The short cut leaves it behind.
    crate = dots([way.points[bend]])
    land = shored(land | siding, belts)
    # Its landing is clear, since three squares across are too few to reason from afresh.
    landing, comrades = BOARD.near(other, 1), dots([comrade])
    return Sketch(land, start, flag, belts, crate, comrades, landing, span, siding)


BATTLE = Battle(draw, length=range(29, 38), area=195, own="TLPFM", more="TMLP")
