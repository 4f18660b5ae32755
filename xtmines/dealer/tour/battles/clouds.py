"""The angel's battle: islands in the sky, with a belt, fog, towers, a crate and a comrade."""

from functools import reduce
from itertools import pairwise
from operator import or_

from xtmines.core.dice import Dice
from xtmines.core.grid import Square
from xtmines.dealer.tour.band import grenade_helps, needs_towers, no_grenade_avoids_the_towers
from xtmines.dealer.tour.battle import Battle, BattlePlan
from xtmines.dealer.tour.ground import Ground
from xtmines.dealer.tour.shapes import (
    BOARD,
    EVERYWHERE,
    between,
    box,
    dots,
    drifts,
    oval,
    sealed,
    stout,
    widened,
)

#: Islands lie in four columns and three rows. Here is the way over them, the two that a mined
#: causeway joins, and the side ways.
_CHAINS = (
    ("00 10 11 12 22 21 20 30", "10 20", "11 01 02", "21 31 32"),
    ("00 10 11 12 22 21 20 30", "10 20", "12 02 01", "22 32 31"),
    ("01 11 10 20 30 31 21 22", "11 21", "10 00", "31 32"),
    ("02 01 11 10 20 21 31 32", "11 21", "10 00", "11 12 22"),
    ("00 01 11 21 22 32 31 30", "21 31", "11 12 02", "21 20 10"),
)
_TOWERS = 3
_DRIFTS = 40


def draw(dice: Dice) -> BattlePlan:
    names = [line.split() for line in dice.choice(_CHAINS)]
    centres = _centres(dice, wide_after=int(names[1][0][0]))
    way, mined, *sides = ([centres[name] for name in line] for line in names)
    main, causeways = _chain(dice, way, widths=(2, 3, 3))
    # The deep stop needs room, so the first island is large and its causeway broad.
    main |= oval(way[0], 4, 3) | widened(causeways[0], 1)
    sidings = 0
    for side in sides:
        sidings |= _chain(dice, side, widths=(2,))[0] & ~_core(side[0])
    (west, y), (east, _) = mined
    belt = box(west + 3, y, east - 3, y + 1)
    land = main | sidings | belt
    cores = sum(map(_core, way))
    towers = 0
    # One watches the last causeway, which even a man who blows the belt must cross.
    for causeway in (*dice.sample(causeways[1:-1], _TOWERS - 1), causeways[-1]):
        if shore := widened(causeway & ~cores, 1) & ~land & ~BOARD.spread(belt):
            towers |= dots([dice.choice(BOARD.squares(shore))])
    sky = sealed(EVERYWHERE & ~(land | towers), belt | towers)
    start, flag = dots(way[:1]), dots(way[-1:])
    crate, comrade = (dots(side[-1:]) for side in dice.sample(sides, 2))
    clearings = widened(start, 2) | flag | crate | comrade | BOARD.spread(belt)
    fog = 0
    for drift in drifts(dice, land & ~sky & ~reduce(or_, causeways, clearings), _DRIFTS):
        # No count reaches through fog, so a drift right across an island would shut the way.
        reached = BOARD.flood(start, land & ~(sky | belt | fog | drift))
        if not (flag | crate | comrade) & ~reached:
            fog |= drift
    ground = Ground(BOARD, start, flag, sky, belt, towers, fog, crate, comrade)
    return BattlePlan(ground, sidings=sidings & ~main)


def _centres(dice: Dice, wide_after: int) -> dict[str, Square]:
    """Where each island would lie. One gap between columns is wide enough for the belt."""
    columns = [4]
    for column in range(3):
        columns.append(columns[-1] + (12 if column == wide_after else between(dice, 9, 10)))
    return {
        f"{column}{row}": (x, y + dice.below(2))
        for column, x in enumerate(columns)
        for row, y in enumerate((3, 11 + dice.below(2), 20))
    }


def _core(centre: Square) -> int:
    """What every island has, whatever its lobes."""
    return oval(centre, 3, 2)


def _chain(dice: Dice, centres: list[Square], widths: tuple[int, ...]) -> tuple[int, list[int]]:
    """Islands with a causeway from each to the next, and those causeways."""
    land = 0
    for x, y in centres:
        island = _core((x, y))
        for _ in range(2):
            island |= oval((x + between(dice, -1, 1), y + between(dice, -1, 1)), 2, 2)
        land |= stout(island)
    causeways = []
    for one, other in pairwise(centres):
        (x, y), (to_x, to_y) = sorted((one, other))
        width = dice.choice(widths)
        if x == to_x:
            x -= dice.below(width)
            causeways.append(box(x, y + 1, x + width - 1, to_y - 1))
        else:
            y = max(y, to_y) - 1
            causeways.append(box(x + 2, y, to_x - 2, y + width - 1))
    return reduce(or_, causeways, land), causeways


BATTLE = Battle(
    "clouds",
    draw,
    bombs=22,
    steps=range(108, 157),
    stops=range(10, 17),
    ideas=(grenade_helps, needs_towers, no_grenade_avoids_the_towers),
    deep_stop_within=60,
    tower_places=_TOWERS,
)
