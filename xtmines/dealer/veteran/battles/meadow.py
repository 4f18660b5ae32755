"""Meadow: paddocks and their gates. Where the way doubles back, the hedge between is a belt."""

from xtmines.core.dice import Dice
from xtmines.dealer.tour.shapes import (
    BOARD,
    between,
    dots,
    nudged,
)
from xtmines.dealer.veteran.course import course, part_way, spaced
from xtmines.dealer.veteran.sketch import Battle, Loop, Sketch, shored, strip


def draw(dice: Dice, longer: int) -> Sketch:
    columns, rows = spaced(dice, between(dice, 6, 9), [6] * 4), [3, 9, 15, 21]
    # No belt lies by the first paddock, so a mortar reaches it well before a grenade does.
    ways = iter(lambda: course(dice, columns, rows, cells=7 + longer, hairpins=1), None)
    way = next(way for way in ways if way.hairpins[0][0] != way.points[0])
    land = belts = landings = 0
    for middle in way.points:
        land |= BOARD.near(middle, 2)
    for link in way.links:
        land |= strip(*link, width=3, aside=between(dice, -1, 1))
    for hairpin in way.hairpins:
        belts |= (belt := strip(*hairpin, width=3) & ~land)
        landings |= BOARD.spread_straight(belt) & BOARD.near(hairpin[1], 2)
    # With two corners off, no paddock has a hedge that is straight enough for a line charge.
    for x, y in way.points:
        slant = dice.choice((-2, 2))
        land &= ~dots([(x - 2, y - slant), (x + 2, y + slant)])
    crates = 0
    for gate, spare in way.branches(dice, 1):
        crate = part_way(gate, spare, 5)
        land |= strip(gate, crate, width=3)
        crates |= dots([crate])
    start = dots([nudged(dice, way.points[0], 1, 1)])
    flag = dots(way.points[-1:])
    return Sketch(
        shored(land, belts), start, flag, belts, crates, spared=landings, short_cuts=belts
    )


BATTLE = Battle(
    draw, length=range(27, 36), area=210, own="PPML", more="MPLF", loop=Loop(share=1, most_stops=3)
)
