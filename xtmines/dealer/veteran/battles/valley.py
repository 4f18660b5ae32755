"""The line: a gorge barred by three belts, whose gaps make the way weave."""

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

_BELTS = 3
_GAP = 3


def draw(dice: Dice, longer: int) -> Sketch:
    """Each belt hangs from one cliff and the next from the other. The gorge runs on past them."""
    x, gap = between(dice, 2, 4) - 2 * longer, between(dice, 12, 15)
    start = (x + 2, gap + 2)
    land, belts = oval(start, 2, 2), 0
    for index, swing in enumerate(dice.sample([4, 4, 5, 5], 4)):
        onward = gap + (swing if index % 2 else -swing)
        width = dice.choice((3, 3, 4))
        land |= box(x + 1, min(gap, onward), x + width, max(gap, onward) + _GAP - 1)
        x, gap = x + width + 1, onward
        land |= box(x, gap, x, gap + _GAP - 1)
        if index < _BELTS:
            belts |= box(x, 0, x, BOTTOM) & ~box(x, gap, x, gap + _GAP - 1)
    flag = (min(RIGHT - 2, x + between(dice, 11, 12) + 4 * longer), gap + between(dice, -4, 4))
    land |= oval(flag, 2, 2) | trail([(x, gap + 1), (x + 5, gap + 1), flag], 3)
    land &= ~belts
    # A belt lies only where it has ground on both sides, and so bars a short cut.
    belts &= land << 1 & land >> 1
    land = ragged(land | belts) & ~belts
    return Sketch(shored(land, belts), dots([start]), dots([flag]), belts, short_cuts=belts)


BATTLE = Battle(draw, length=range(28, 36), area=195, own="LLPM", more="FLMP")
