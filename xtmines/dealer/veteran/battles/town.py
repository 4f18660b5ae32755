"""Town: long straight streets with yards and porches, and a market square."""

from xtmines.core.dice import Dice
from xtmines.core.grid import Square, manhattan
from xtmines.dealer.tour.shapes import (
    BOARD,
    between,
    dots,
)
from xtmines.dealer.veteran.course import course, part_way, spaced
from xtmines.dealer.veteran.sketch import Battle, Sketch, shored, strip


def draw(dice: Dice, longer: int) -> Sketch:
    columns, rows = spaced(dice, 6, [8, 9, 9]), spaced(dice, between(dice, 4, 5), [7, 8])
    way = course(dice, columns, rows, cells=5 + max(dice.below(2), longer), hairpins=0)
    land = 0
    for link in way.links:
        land |= _street(dice, *link)
    market = dice.choice(way.points[1:-1])
    land |= BOARD.near(market, 3)
    ends = []
    for corner, spare in way.branches(dice, 1):
        ends.append(part_way(corner, spare, 4 + (corner == market)))
        land |= strip(corner, ends[-1], 3)
    start, flag = dots(way.points[:1]), dots(way.points[-1:])
    fountain = dots([market])
    return Sketch(shored(land & ~fountain), start, flag, crates=dots(ends[:1]))


def _street(dice: Dice, one: Square, other: Square) -> int:
    """One side is straight, for a line charge. The other steps out into yards and in at porches."""
    land, side = BOARD.spread(strip(one, other, 1)), dice.choice((-1, 1))
    along, last = between(dice, 1, 2), manhattan(one, other) - 2
    while along < last:
        end = min(last, along + between(dice, 1, 2))
        front = part_way(one, other, along), part_way(one, other, end)
        for depth in range(dice.choice((1, 1, 2))):
            land |= strip(*front, 1, side * (2 + depth))
        along = end + between(dice, 2, 3)
        if along <= last and dice.below(2):
            porch = part_way(one, other, along - 1)
            land &= ~(BOARD.spread_straight(dots([porch])) & strip(one, other, 1, side))
    return land


BATTLE = Battle(
    draw,
    length=range(26, 38),
    area=205,
    own="LLLP",
    more="PMFL",
    is_cramped=False,
    has_clearings=False,
)
