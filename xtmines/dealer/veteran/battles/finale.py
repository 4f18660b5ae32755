"""The angel's field, in any place: a spiral of courts, too far apart for a short cut."""

from itertools import pairwise

from xtmines.core.dice import Dice
from xtmines.dealer.tour.shapes import dots, nudged, oval
from xtmines.dealer.veteran.sketch import Battle, Sketch, shored, trail

_COURTS = ((11, 8), (19, 4), (27, 8), (28, 16), (20, 19))


def draw(dice: Dice, longer: int) -> Sketch:
    courts = [nudged(dice, court, 1, 1) for court in ((8, 15 + 4 * longer), *_COURTS)]
    land = 0
    for one, other in pairwise(courts):
        land |= trail([one, other], 3)
    for court in courts:
        land |= oval(court, 2, 2)
    return Sketch(shored(land), dots(courts[:1]), dots(courts[-1:]))


BATTLE = Battle(
    draw, length=range(31, 38), area=190, own="TPLMF", more="TLPM", is_cramped=False, climax=8
)
