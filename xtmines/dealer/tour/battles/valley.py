"""The captain's battle, the line: a valley barred by more belts than a man has grenades."""

from xtmines.core.dice import Dice
from xtmines.dealer.tour.band import every_belt_has_a_stand, grenade_pays
from xtmines.dealer.tour.battle import Battle, BattlePlan
from xtmines.dealer.tour.ground import Ground
from xtmines.dealer.tour.shapes import (
    BOARD,
    BOTTOM,
    RIGHT,
    around,
    between,
    box,
    curve,
    dots,
    sealed,
)

_COLUMNS = (6, 13, 20, 27, 33)
_GAP = 3


def draw(dice: Dice) -> BattlePlan:
    """Each belt hangs from one cliff and the next from the other, so their gaps make him weave.

    The further a gap lies from the last, the more a grenade is worth there.
    """
    gap = between(dice, 17, 20)
    north, south = [(-2, gap - 13)], [(-2, gap - 6)]
    swings = [12, *dice.sample([between(dice, 7, 9), between(dice, 5, 7), 3, 2], 4)]
    belts = 0
    for index, (column, swing) in enumerate(zip(_COLUMNS, swings, strict=True)):
        x, length = column + dice.below(2), max(5, swing + between(dice, 1, 2))
        if index % 2:
            gap = max(1, gap - swing - 2)
            top, bottom = gap, min(BOTTOM - 1, gap + _GAP + length - 1)
            belts |= box(x, gap + _GAP, x, BOTTOM)
        else:
            gap = min(BOTTOM - _GAP, gap + swing - 2) if index else gap
            top, bottom = max(1, gap - length), gap + _GAP - 1
            belts |= box(x, 0, x, gap - 1)
        north += [(x - 2, top), (x + 2, top)]
        south += [(x - 2, bottom), (x + 2, bottom)]
    start, flag = (1, north[0][1] + 3), (RIGHT - 1, north[-1][1] + 1)
    north.append((RIGHT + 2, flag[1] - 3))
    south.append((RIGHT + 2, flag[1] + 4))
    tops, bottoms = dict(curve(north)), dict(curve(south))
    floor = sum(box(x, tops[x], x, bottoms[x]) for x in range(RIGHT + 1))
    cliffs = around(floor | BOARD.spread(dots([start, flag])))
    belts &= ~cliffs
    return BattlePlan(Ground(BOARD, dots([start]), dots([flag]), sealed(cliffs, belts), belts))


BATTLE = Battle(
    "line",
    draw,
    bombs=18,
    steps=range(104, 156),
    stops=range(3, 6),
    ideas=(every_belt_has_a_stand, grenade_pays),
)
