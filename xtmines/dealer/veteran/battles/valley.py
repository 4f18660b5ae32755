"""The line: a gorge barred by four belts, whose gaps make the way weave."""

from xtmines.core.dice import Dice
from xtmines.dealer.tour.shapes import (
    BOTTOM,
    RIGHT,
    between,
    box,
    dots,
    oval,
)
from xtmines.dealer.veteran.sketch import Battle, Sketch, ragged, shored, trail

_BELTS = 4
_GAP = 3


def draw(dice: Dice) -> Sketch:
    """Each belt hangs from one cliff and the next from the other."""
    x, gap = between(dice, 1, 3), between(dice, 11, 16)
    start = (x + 1, gap - between(dice, 3, 6))
    land = oval(start, 2, 2) | trail([start, (x + 6, start[1]), (x + 7, gap + 1)], 3)
    x += 9
    belts = 0
    for index, swing in enumerate(dice.sample([4, 5, 6, 7], _BELTS - 1)):
        onward = max(1, min(BOTTOM - _GAP, gap + (swing if index % 2 else -swing)))
        width = dice.choice((3, 4, 4))
        land |= box(x - 1, gap, x, gap + _GAP - 1)
        land |= box(x + 1, min(gap, onward), x + width, max(gap, onward) + _GAP - 1)
        belts |= box(x, 0, x, BOTTOM) & ~box(x, gap, x, gap + _GAP - 1)
        x, gap = x + width + 1, onward
    belts |= box(x, 0, x, BOTTOM) & ~box(x, gap, x, gap + _GAP - 1)
    flag = (min(RIGHT - 2, x + 10), gap + between(dice, 4, 7))
    land |= box(x, gap, x + 2, gap + _GAP - 1) | oval(flag, 2, 2)
    land |= trail([(x + 2, gap + 1), (x + 2, flag[1]), flag], 3)
    land &= ~belts
    # A belt lies only where it has ground on both sides, and so bars a short cut.
    belts &= land << 1 & land >> 1
    land = ragged(land | belts) & ~belts
    return Sketch(shored(land, belts), dots([start]), dots([flag]), belts)


BATTLE = Battle(draw, length=range(33, 42), area=235, own="LLPM", more="FLMP")
