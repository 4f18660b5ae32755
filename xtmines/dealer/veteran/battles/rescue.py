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


def draw(dice: Dice, longer: int) -> Sketch:
    paths: list[tuple[Square, Square]] = []
    while len(paths) < _COMRADES:
        way = course(
            dice,
            spaced(dice, 6, [9 - longer] * 3),
            [3 + longer, 12, 21 - longer],
            cells=5 + longer,
            hairpins=0,
        )
        paths = way.branches(dice, _COMRADES)
    points = [nudged(dice, point, 1, 1) for point in way.points]
    land = trail(points, 3) | oval(points[0], 2, 2)
    land |= oval(points[-1], 2, 2)
    comrades = sidings = 0
    for fork, spare in paths:
        camp = nudged(dice, part_way(fork, spare, 6), 1, 1)
        mouth = min(BOARD.squares(land), key=lambda square: manhattan(square, camp))
        sidings |= (trail([mouth, camp], 3) | BOARD.near(camp, 1)) & ~land
        comrades |= dots([camp])
    start, flag = dots(points[:1]), dots(points[-1:])
    return Sketch(shored(land | sidings), start, flag, comrades=comrades, sidings=sidings)


BATTLE = Battle(draw, length=range(29, 36), area=200, own="MMPP", more="LTMP")
