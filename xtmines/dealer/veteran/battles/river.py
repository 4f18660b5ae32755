"""River: islands, and bridges from each to the next. Sometimes a belt bars one that saves a walk.

The channels are two squares wide, which is just what planks can span.
"""

from xtmines.core.dice import Dice
from xtmines.core.grid import Square
from xtmines.dealer.tour.shapes import BOARD, between, dots
from xtmines.dealer.veteran.course import course, part_way, spaced
from xtmines.dealer.veteran.sketch import Battle, Sketch, shored, strip


def draw(dice: Dice) -> Sketch:
    columns, rows = spaced(dice, between(dice, 5, 7), [7] * 4), [5, 12, 19]
    way = course(dice, columns, rows, cells=8, hairpins=1)
    # Deep stops come early, and the short cut is worth planks only if it may skip one.
    while way.hairpins[0][0] not in way.points[:2]:
        way = course(dice, columns, rows, cells=8, hairpins=1)
    islands = sum(_island(dice, middle) for middle in way.points)
    land = islands
    for link in way.links:
        land |= strip(*link, width=3)
    belts = spared = 0
    shut = dice.choice(way.hairpins)
    if not dice.below(4):
        spared = strip(*shut, width=2) & ~land
        belts = spared & strip(part_way(*shut, 4), shut[1], width=2)
        land |= spared
    # The island beyond the first short cut is clear, or planks would often lead nowhere.
    spared |= BOARD.near(way.hairpins[0][1], 2) & islands
    start, flag = dots(way.points[:1]), dots(way.points[-1:])
    return Sketch(shored(land, belts), start, flag, belts, spared=spared & ~belts)


def _island(dice: Dice, middle: Square) -> int:
    x, y = middle
    corners = [(x + across, y + down) for across in (-2, 2) for down in (-2, 2)]
    return BOARD.near(middle, 2) & ~dots(dice.sample(corners, between(dice, 2, 4)))


BATTLE = Battle(draw, length=range(35, 45), area=230, own="MMLP", more="LFPM")
