"""Clouds: islands and causeways, with every kind of ground. One causeway is broken, or a belt."""

from xtmines.core.dice import Dice
from xtmines.dealer.tour.shapes import (
    BOARD,
    dots,
    nudged,
    oval,
)
from xtmines.dealer.veteran.course import course, part_way, spaced
from xtmines.dealer.veteran.sketch import Battle, Sketch, shored, strip


def draw(dice: Dice) -> Sketch:
    way = course(dice, spaced(dice, 4, [7, 8, 8, 8]), [4, 12, 20], cells=7, hairpins=1)
    land = 0
    for middle in way.points:
        land |= oval(middle, 2, 2) | oval(nudged(dice, middle, 1, 1), 2, 1)
    # Deep stops need room, so the first causeways are broad.
    for link, width in zip(way.links, (4, 4, 3, *dice.sample((2, 3, 3), 3)), strict=True):
        land |= strip(*link, width)
    one, other = way.hairpins[0]
    belts = 0
    if dice.below(2):
        belts = strip(one, other, 2) & ~land
    else:
        land |= strip(one, part_way(one, other, 2), 3) | strip(part_way(one, other, 5), other, 3)
    finds = []
    for island, spare in way.branches(dice, 2):
        finds.append(part_way(island, spare, 6))
        land |= strip(island, finds[-1], 2) | BOARD.near(finds[-1], 1)
    start, flag = dots(way.points[:1]), dots(way.points[-1:])
    return Sketch(shored(land, belts), start, flag, belts, dots(finds[1:]), dots(finds[:1]))


BATTLE = Battle(draw, length=range(35, 44), area=250, own="TLPFM", more="TFLP")
