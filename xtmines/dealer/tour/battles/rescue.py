"""The lieutenant's battle: a forest trail, and three comrades in glades near it and far from it."""

from xtmines.core.dice import Dice
from xtmines.core.grid import Square
from xtmines.dealer.tour.band import comrades_cost_a_detour
from xtmines.dealer.tour.battle import Battle, BattlePlan
from xtmines.dealer.tour.ground import Ground
from xtmines.dealer.tour.shapes import BOARD, around, blob, curve, dots, nudged, sealed, widened

#: Glades lie in five columns and three rows. Here is each way through them, with its side trails.
_TRAILS = (
    ("00 10 21 32 42", "10 01 02", "21 30 40", "32 22"),
    ("00 11 21 31 42", "11 02", "21 20 30 40", "21 22"),
    ("01 10 20 31 41", "10 11 12 02", "31 40", "31 32"),
    ("00 01 11 21 31 41", "11 10 20", "21 22 12 02", "31 32 42"),
    ("02 12 21 30 40", "12 01", "21 10", "30 31 41 42 32"),
    ("01 11 22 32 41", "11 10 00", "22 21 20 30 40", "22 12 02"),
)


def draw(dice: Dice) -> BattlePlan:
    glades = {
        f"{column}{row}": nudged(dice, (3 + column * 33 // 4, 3 + row * 9), 1, 1)
        for column in range(5)
        for row in range(3)
    }
    main, *sides = ([glades[name] for name in trail.split()] for trail in dice.choice(_TRAILS))
    way = widened(dots(curve(main)), 2) | _glades(dice, main)
    sidings = 0
    for side in sides:
        sidings |= widened(dots(curve(side)), 1) | _glades(dice, side[-1:])
    forest = sealed(around(way | sidings))
    comrades = dots(side[-1] for side in sides)
    ground = Ground(BOARD, dots(main[:1]), dots(main[-1:]), forest, comrades=comrades)
    return BattlePlan(ground, sidings=ground.land & ~widened(way, 1))


def _glades(dice: Dice, centres: list[Square]) -> int:
    bits = 0
    for centre in centres:
        bits |= blob(dice, centre, 3, 3)
    return bits


BATTLE = Battle(
    "rescue",
    draw,
    bombs=18,
    steps=range(72, 108),
    stops=range(2, 5),
    ideas=(comrades_cost_a_detour,),
)
