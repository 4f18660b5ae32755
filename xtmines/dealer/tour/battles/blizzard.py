"""The king's battle: a pass between crags, with drifts of fog blown across it."""

from xtmines.core.dice import Dice
from xtmines.dealer.tour.band import fog_matters
from xtmines.dealer.tour.battle import Battle, BattlePlan
from xtmines.dealer.tour.ground import Ground
from xtmines.dealer.tour.shapes import (
    BOARD,
    BOTTOM,
    EVERYWHERE,
    RIGHT,
    around,
    between,
    blob,
    dots,
    drifts,
    nudged,
    sealed,
    widened,
)

_DRIFTS = 150


def draw(dice: Dice) -> BattlePlan:
    start, flag = (2, between(dice, 6, 12)), (RIGHT - 2, between(dice, 12, 20))
    crags = 0
    for x in range(0, RIGHT + 4, 6):
        # They close in on the start, and stand back from the open snow.
        depth = max(2, 6 - x // 4)
        crags |= blob(dice, nudged(dice, (x, start[1] - 10 if x < 9 else -1), 1, 1), 5, depth)
        crags |= blob(dice, nudged(dice, (x, BOTTOM - max(0, 9 - x) // 2), 1, 1), 5, depth + 1)
    for x in (15, 23, 31):
        crags |= blob(dice, (x + between(dice, -1, 1), between(dice, 6, 18)), 3, 2)
    ends = dots([start, flag])
    snow = EVERYWHERE & ~sealed(around(EVERYWHERE & ~crags | widened(ends, 2)))
    snow = BOARD.flood(dots([start]), snow)
    fog = sum(drifts(dice, snow & ~widened(ends, 2), _DRIFTS))
    return BattlePlan(Ground(BOARD, dots([start]), dots([flag]), EVERYWHERE & ~snow, fog=fog))


BATTLE = Battle(
    "blizzard",
    draw,
    bombs=19,
    steps=range(102, 151),
    stops=range(8, 12),
    ideas=(fog_matters,),
    deep_stop_within=70,
)
