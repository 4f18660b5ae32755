"""The grunt's battle: hedged fields, and a long belt a few steps out with a crate behind it."""

from itertools import pairwise

from xtmines.core.dice import Dice
from xtmines.core.grid import Square
from xtmines.dealer.tour.band import chain_comes_early, grenade_pays
from xtmines.dealer.tour.battle import Battle, BattlePlan
from xtmines.dealer.tour.ground import Ground
from xtmines.dealer.tour.shapes import BOARD, BOTTOM, RIGHT, between, box, dots, line, sealed


def draw(dice: Dice) -> BattlePlan:
    start = (between(dice, 1, 2), between(dice, 2, 6))
    flag = (RIGHT - between(dice, 1, 2), between(dice, 2, 10))
    first, second, third = (_hedge(dice, x + between(dice, -1, 1)) for x in (10, 20, 30))
    belt_end = between(dice, 15, 17)
    gate = between(dice, belt_end + 3, BOTTOM - 3)
    belt = dots(first) & box(0, 0, RIGHT, belt_end)
    hedges = dots(first) & ~belt & ~_gate(gate)
    hedges |= dots(second) & ~_gate(between(dice, 4, 8)) & ~_gate(between(dice, 15, 20))
    hedges |= dots(third) & ~_gate(between(dice, 3, 9)) & ~_gate(between(dice, 15, 20))
    sides = [second, third, [(RIGHT, y) for y in range(BOTTOM + 1)]]
    for left, right in pairwise(sides):
        y = between(dice, 13, 14)
        west, east = _crossing(left, y), _crossing(right, y)
        gap = between(dice, west + 2, east - 4)
        hedges |= box(west, y, east, y) & ~box(gap, y, gap + 2, y)
    # Standing corn, in corners that no way needs.
    hedges |= box(_crossing(second, 0), 0, _crossing(second, 0) + between(dice, 4, 6), 2)
    hedges |= box(0, between(dice, 19, 21), between(dice, 3, 5), BOTTOM)
    hedges |= box(RIGHT - between(dice, 3, 6), between(dice, 19, 22), RIGHT, BOTTOM)
    y = start[1] + between(dice, -1, 2)
    crate = BOARD.bit((max(x for x, row in first if row == y) + 2, y))
    barriers = sealed(hedges, belt)
    return BattlePlan(Ground(BOARD, dots([start]), dots([flag]), barriers, belt, crates=crate))


def _hedge(dice: Dice, x: int) -> list[Square]:
    """From the top of the field to the bottom, with a jog or two."""
    middle = x + between(dice, -1, 1)
    bend = between(dice, 9, 15)
    return line([(x, 0), (middle, bend), (middle + between(dice, -1, 1), BOTTOM)])


def _gate(y: int) -> int:
    return box(0, y, RIGHT, y + 2)


def _crossing(hedge: list[Square], y: int) -> int:
    return next(x for x, row in hedge if row == y)


BATTLE = Battle(
    "meadow",
    draw,
    bombs=11,
    steps=range(76, 114),
    stops=range(1),
    ideas=(chain_comes_early, grenade_pays),
)
