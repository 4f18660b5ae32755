"""The corporal's battle: a looping river with five bridges, of which two are shut.

One crossing is enough, but the straight way takes three. Nothing shows which bridges are mined from
side to side, but the bombs lie thick before them, and the count on the first plank proves it.
"""

from xtmines.core.dice import Dice
from xtmines.core.grid import Square, manhattan
from xtmines.dealer.tour.band import meets_a_shut_bridge
from xtmines.dealer.tour.battle import Battle, BattlePlan
from xtmines.dealer.tour.ground import Ground
from xtmines.dealer.tour.shapes import (
    BOARD,
    BOTTOM,
    EVERYWHERE,
    RIGHT,
    between,
    box,
    curve,
    dots,
    oval,
    sealed,
)

_SHUT = 2


def draw(dice: Dice) -> BattlePlan:
    west, middle, east = (x + between(dice, -1, 1) for x in (9, 20, 30))
    south, north = between(dice, 18, 20), between(dice, 4, 6)
    source, mouth = west + between(dice, -7, 5), east + between(dice, -5, 7)
    bends = [(west, 2), (west, south), (middle, south), (middle, north), (east, north)]
    course = curve([(source, -4), *bends, (east, BOTTOM - 2), (mouth, BOTTOM + 4)])
    water = BOARD.spread(dots(course))
    # A tip of land under four squares wide would look like a bridge.
    wide = EVERYWHERE & ~water
    wide &= wide >> 1 & wide >> 2 & wide >> 3
    water = EVERYWHERE & ~(wide | wide << 1 | wide << 2 | wide << 3)
    sites = [(west, 5), (west, 12), (middle, 11), (east, 11), (east, 18)]
    bridges = [_nearest(course, (x, y + between(dice, -1, 1))) for x, y in sites]
    decks = mines = thick = 0
    for x, y in bridges:
        water |= box(x - 1, y - 1, x + 1, y + 2)
        decks |= water & box(x - 3, y, x + 3, y + 1)
    for x, y in dice.sample(bridges, _SHUT):
        mines |= box(x, y, x, y + 1)
        thick |= oval((x, y), 4, 2)
    start, flag = (1, between(dice, 9, 18)), (RIGHT - 1, between(dice, 6, 15))
    ground = Ground(BOARD, dots([start]), dots([flag]), sealed(water & ~decks))
    return BattlePlan(ground, laid=mines, spared=decks, thick=thick)


def _nearest(course: list[Square], site: Square) -> Square:
    return min(course, key=lambda square: manhattan(square, site))


BATTLE = Battle(
    "river", draw, bombs=14, steps=range(94, 141), stops=range(1, 3), ideas=(meets_a_shut_bridge,)
)
