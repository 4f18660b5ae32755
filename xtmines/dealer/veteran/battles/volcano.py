"""Volcano: round a crater from one shelf of rock to the next, by fords that towers watch."""

from itertools import pairwise

from xtmines.core.dice import Dice
from xtmines.dealer.tour.shapes import (
    between,
    dots,
    nudged,
    oval,
)
from xtmines.dealer.veteran.sketch import Battle, Sketch, shored, trail

#: Where the shelves lie, from the middle of the crater.
_RIM = ((-5, -8), (-13, -5), (-13, 4), (-5, 8), (5, 8), (13, 4), (13, -5), (5, -8))
_SHELVES = 5


def draw(dice: Dice, longer: int) -> Sketch:
    x, y = nudged(dice, (20, 12), 2, 0)
    first = dice.below(len(_RIM))
    rim = (_RIM + _RIM)[first : first + _SHELVES + longer]
    shelves = [nudged(dice, (x + across, y + down), 1, 1) for across, down in rim]
    land = 0
    for one, other in pairwise(shelves):
        land |= trail([one, other], 3)
    for shelf in shelves:
        land |= oval(shelf, between(dice, 2, 3), 2)
    return Sketch(shored(land), dots(shelves[:1]), dots(shelves[-1:]))


BATTLE = Battle(draw, length=range(29, 38), area=200, own="TTTM", more="LTPF", is_cramped=False)
