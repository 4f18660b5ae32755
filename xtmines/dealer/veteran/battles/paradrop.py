"""Paradrop: he lands in a ring of bombs that opens the wrong way, in the middle of a lagoon.

From where he lands a mortar just reaches the ring. A lagoon keeps it from a grenade until he has
proved his way over half of the sandbar that leads to the gap.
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

_REACH = 9


def draw(dice: Dice) -> Sketch:
    x, y = start = (between(dice, 10, 11), 14)
    inside = dots([start])
    for _ in range(_REACH):
        inside = BOARD.spread_straight(inside)
    ring = BOARD.spread(inside) & ~inside
    gap = box(x - between(dice, 2, 3), 0, x, y - 3) & ring
    bar = trail([start, (x - 1, y - 4), (x - 1, y - 9)], 4) | oval(start, 2, 2)
    shore = (x + 13, y + between(dice, -1, 1))
    beach = trail([(x - 1, y - 11), (x + 2, y - 12), (x + 7, y - 7), shore], 3) & ~inside
    beach |= BOARD.spread(gap) | widened(ring, 2) & box(x, 0, RIGHT, y) & ~inside
    bend = dice.choice((-1, 1))
    spit = [
        shore,
        nudged(dice, (x + 16, y + 4 * bend), 1, 1),
        nudged(dice, (x + 21, y + 4 * bend), 1, 1),
        nudged(dice, (x + 24, y - bend), 1, 1),
    ]
    land = bar & inside | beach | trail(spit, 4) | oval(spit[-1], 2, 2)
    ring &= ~gap
    crate = (x - 6, y - 11)
    land |= trail([(x - 2, y - 11), crate], 3)
    return Sketch(shored(land, ring), dots([start]), dots(spit[-1:]), ring, dots([crate]))


BATTLE = Battle(draw, length=range(33, 41), area=225, own="PMLT", more="MFPL")
