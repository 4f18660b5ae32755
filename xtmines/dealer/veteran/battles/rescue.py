"""Rescue: a trail through a swampy forest, and three comrades at the ends of side paths."""

from xtmines.core.dice import Dice
from xtmines.core.grid import Square, manhattan
from xtmines.dealer.tour.shapes import (
    BOARD,
    dots,
    nudged,
    oval,
)
from xtmines.dealer.veteran.course import course, part_way, spaced
from xtmines.dealer.veteran.sketch import Battle, Sketch, shored, trail

_COMRADES = 3


def draw(dice: Dice) -> Sketch:
    paths: list[tuple[Square, Square]] = []
    while len(paths) < _COMRADES:
        way = course(dice, spaced(dice, 3, [7, 8, 8, 8]), [4, 12, 20], cells=7, hairpins=0)
        paths = way.branches(dice, _COMRADES)
    points = [nudged(dice, point, 1, 1) for point in way.points]
    land = trail(points[:4], 4) | trail(points[2:], 3) | oval(points[0], 2, 2)
    for glade in (dice.choice(points[2:-1]), points[-1]):
        land |= oval(glade, 2, 2)
    comrades = 0
    for fork, spare in paths:
        camp = nudged(dice, part_way(fork, spare, 5), 1, 1)
        mouth = min(BOARD.squares(land), key=lambda square: manhattan(square, camp))
        land |= trail([mouth, camp], 2) | BOARD.near(camp, 1)
        comrades |= dots([camp])
    return Sketch(shored(land), dots(points[:1]), dots(points[-1:]), comrades=comrades)


BATTLE = Battle(draw, length=range(32, 40), area=250, own="MMPP", more="LTMP")
