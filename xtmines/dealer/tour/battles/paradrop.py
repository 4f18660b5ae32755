"""The president's battle: he lands on an island, in a ring of bombs that opens the wrong way."""

from xtmines.core.bitboard import places
from xtmines.core.dice import Dice
from xtmines.dealer.tour.band import grenade_pays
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
    box,
    curve,
    dots,
    nudged,
    oval,
    sealed,
    widened,
)


def draw(dice: Dice) -> BattlePlan:
    x, y = start = (between(dice, 18, 20), between(dice, 12, 13))
    side = dice.choice((-1, 1))
    inside = oval(start, between(dice, 5, 6), 5)
    ring = BOARD.spread(inside) & ~inside
    gap = y - between(dice, 1, 4)
    ring &= ~box(*((0, gap, x, gap + 2) if side > 0 else (x, gap, RIGHT, gap + 2)))
    flag = dots([(x + side * between(dice, 15, 16), between(dice, 19, 21))])
    crate = dots([(x - side * between(dice, 13, 15), y + between(dice, -4, 5))])
    island = widened(inside, 5) | widened(flag | crate, 2)
    for across, down in ((-13, -3), (-12, 5), (8, -7), (13, -6), (15, -1), (15, 4), (-5, 7)):
        island |= blob(dice, nudged(dice, (x + side * across, y + down), 1, 1), 4, 4)
    # A creek puts the flag on a spit, so that blowing the ring is not the whole battle.
    head = (x + side * between(dice, 10, 11), between(dice, 8, 10))
    creek = widened(dots(curve([head, (head[0] + side, 16), (x + side * 7, BOTTOM)])), 1)
    shore = box(1, 1, RIGHT - 1, BOTTOM - 1)
    sea = sealed(around(island & shore & ~creek) | EVERYWHERE & ~shore, ring)
    ground = Ground(BOARD, dots([start]), flag, sea & ~ring, ring, crates=crate)
    return BattlePlan(ground, laid=_hemmed_in(dice, ground.start))


def _hemmed_in(dice: Dice, start: int) -> int:
    """Bombs that leave no zero beside the start, so that a place to throw from takes thought."""
    first_steps = BOARD.spread(start) & ~start
    bombs = 0
    while zeros := first_steps & ~BOARD.spread(bombs):
        bombs |= 1 << dice.choice(places(BOARD.spread(zeros) & ~BOARD.spread(start)))
    return bombs


BATTLE = Battle(
    "paradrop",
    draw,
    bombs=23,
    steps=range(100, 150),
    stops=range(6, 9),
    ideas=(grenade_pays,),
)
