"""Paradrop: he lands in a ring of bombs that opens the wrong way, in the middle of a lagoon.

Water breaks the ring, so that only the arc by the beach is worth a blast. A mortar reaches that
once he has proved some of the sandbar, and a grenade only from its far end.
"""

from xtmines.core.dice import Dice
from xtmines.dealer.tour.shapes import (
    BOARD,
    RIGHT,
    between,
    box,
    dots,
    nudged,
    oval,
    widened,
)
from xtmines.dealer.veteran.sketch import Battle, Sketch, shored, trail

_REACH = 7


def draw(dice: Dice, longer: int) -> Sketch:
    x, y = middle = (between(dice, 12, 14) - 2 * longer, 13)
    inside = dots([middle])
    for _ in range(_REACH):
        inside = BOARD.spread_straight(inside)
    ring = BOARD.spread(inside) & ~inside
    gap = box(x - between(dice, 2, 3), 0, x + 1, y - 3) & ring
    start = (x - 3, y + 2)
    bar = trail([start, (x - 2, y - 3), (x - 1, y - 7)], 4) | oval(start, 2, 2)
    shore = (x + 9, y - 2)
    beach = trail([(x - 1, y - 9), (x + 2, y - 10), (x + 6, y - 6), shore], 3) & ~inside
    beach |= BOARD.spread(gap) | widened(ring, 2) & box(x, 0, RIGHT, y - 3) & ~inside
    bend = dice.choice((-1, 1))
    spit = [
        shore,
        nudged(dice, (x + 13, y - 2 + 3 * bend), 1, 1),
        nudged(dice, (x + 17 + 3 * longer, y - 2 + 3 * bend), 1, 1),
        nudged(dice, (x + 20 + 4 * longer, y - 2 - bend), 1, 1),
    ]
    land = bar & inside | beach | trail(spit, 4) & ~inside | oval(spit[-1], 2, 2)
    arc = ring & ~gap & box(x, 0, RIGHT, y - 2)
    ring &= ~(gap | box(x, y - 1, RIGHT, y + 2))
    crate = (x - 6, y - 9)
    land |= trail([(x - 2, y - 9), crate], 3)
    flag = dots(spit[-1:])
    return Sketch(shored(land, ring), dots([start]), flag, ring, dots([crate]), short_cuts=arc)


BATTLE = Battle(draw, length=range(28, 37), area=205, own="PMLT", more="MFPL", is_cramped=False)
