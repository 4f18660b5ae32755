"""Blizzard: a pass that winds between crags, with drifts of fog all along it."""

from xtmines.core.dice import Dice
from xtmines.dealer.tour.shapes import (
    blob,
    dots,
    nudged,
    oval,
)
from xtmines.dealer.veteran.course import course, spaced
from xtmines.dealer.veteran.sketch import Battle, Sketch, ragged, shored, trail


def draw(dice: Dice) -> Sketch:
    way = course(dice, spaced(dice, 5, [7, 7, 7, 8]), [5, 12, 19], cells=7, hairpins=0)
    points = [nudged(dice, point, 1, 1) for point in way.points]
    land = trail(points, 4) | oval(points[0], 2, 2) | oval(points[-1], 2, 2)
    land |= blob(dice, dice.choice(points[3:-1]), 3, 3)
    return Sketch(shored(ragged(land)), dots(points[:1]), dots(points[-1:]))


BATTLE = Battle(draw, length=range(30, 38), area=230, own="FFFFFFLL", more="PFLM")
