"""Clouds: islands and causeways, with every kind of ground."""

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
        land |= strip(*link, dice.choice((3, 4, 4)))
    ((island, spare),) = way.branches(dice, 1)
    comrade = part_way(island, spare, 6)
    siding = (strip(island, comrade, 3) | BOARD.near(comrade, 1)) & ~land
    start, flag = dots(way.points[:1]), dots(way.points[-1:])
    crate, comrades = dots([dice.choice(way.points[2:4])]), dots([comrade])
    return Sketch(
        shored(land | siding), start, flag, crates=crate, comrades=comrades, sidings=siding
    )


BATTLE = Battle(draw, length=range(29, 38), area=200, own="TLPFM", more="TMLP")
