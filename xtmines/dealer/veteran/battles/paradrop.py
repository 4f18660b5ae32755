"""Paradrop: he lands in a ring of bombs that opens the wrong way, on an island with a long spit.

From where he lands the ring is out of a grenade's reach, and within a mortar's.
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

_REACH = 5


def draw(dice: Dice) -> Sketch:
    x, y = start = (between(dice, 9, 11), between(dice, 12, 14))
    inside = dots([start])
    for _ in range(_REACH):
        inside = BOARD.spread_straight(inside)
    ring = BOARD.spread(inside) & ~inside
    lagoon = oval(nudged(dice, (x - 2, y + 4), 1, 0), 3, 2)
    gap = box(x - between(dice, 2, 3), 0, x, y - 3) & ring
    shore = (x + 9, y + between(dice, -1, 1))
    beach = trail([(x - 2, y - 7), (x + 1, y - 10), (x + 5, y - 5), shore], 3)
    beach |= BOARD.spread(gap) | widened(ring, 2) & box(x, 0, RIGHT, y)
    bend = dice.choice((-1, 1))
    spit = [
        shore,
        nudged(dice, (x + 13, y + 5 * bend), 1, 1),
        nudged(dice, (x + 18, y + 5 * bend), 1, 2),
        nudged(dice, (x + 21, y - 3 * bend), 1, 1),
        nudged(dice, (x + 24, y - 5 * bend), 1, 2),
    ]
    land = inside & ~lagoon | beach | trail(spit, 3) | oval(spit[-1], 2, 2) | oval(spit[2], 2, 2)
    ring &= ~gap
    crate = (x - 5, y - 7)
    land |= trail([(x - 2, y - 7), crate], 3)
    return Sketch(shored(land, ring), dots([start]), dots(spit[-1:]), ring, dots([crate]))


BATTLE = Battle(draw, length=range(31, 38), area=215, own="PMLT", more="MFPL")
