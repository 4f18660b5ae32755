"""Blizzard: a pass that winds between crags, with drifts of fog all along it."""

from xtmines.core.dice import Dice
from xtmines.dealer.tour.shapes import (
    dots,
    nudged,
    oval,
)
from xtmines.dealer.veteran.course import course, spaced
from xtmines.dealer.veteran.sketch import Battle, Sketch, ragged, shored, trail


def draw(dice: Dice, longer: int) -> Sketch:
    way = course(dice, spaced(dice, 4, [7, 8, 8, 8]), [5, 12, 19], cells=6 + longer, hairpins=0)
    points = [nudged(dice, point, 1, 1) for point in way.points]
    land = trail(points, 4) | oval(points[0], 2, 2) | oval(points[-1], 2, 2)
    return Sketch(shored(ragged(land)), dots(points[:1]), dots(points[-1:]))


BATTLE = Battle(
    draw, length=range(29, 36), area=200, own="FFFFFFLL", more="PLPL", clear_air=1, is_cramped=False
)
