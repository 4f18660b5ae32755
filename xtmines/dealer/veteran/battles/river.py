"""River: islands, and bridges from each to the next. Sometimes a mined one would save a walk.

The channels are two squares wide, which is just what planks can span.
"""

from xtmines.core.dice import Dice
from xtmines.core.grid import Square
from xtmines.dealer.tour.shapes import BOARD, between, dots, oval
from xtmines.dealer.veteran.course import course, part_way, spaced
from xtmines.dealer.veteran.sketch import Battle, Sketch, shored, strip


def draw(dice: Dice, longer: int) -> Sketch:
    columns, rows = spaced(dice, between(dice, 5, 7), [7] * 4), [5, 12, 19]
    way = course(dice, columns, rows, cells=7 + longer, hairpins=1)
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
    start, flag = dots(way.points[:1]), dots(way.points[-1:])
    spans = sum(strip(*hairpin, width=1) for hairpin in way.hairpins) & ~islands
    # The far bank is clear, or planks would often lead nowhere. Less is, near the last deep stop.
    for _, far in way.hairpins:
        bank = BOARD.spread(spans)
        spared |= (bank if far in way.points[-3:] else BOARD.spread(bank)) & BOARD.near(far, 2)
    return Sketch(shored(land, belts), start, flag, belts, spared=spared & ~belts, short_cuts=spans)


def _island(dice: Dice, middle: Square) -> int:
    """Round, with a bay or two in its shore."""
    x, y = middle
    shore = [(x + a * s, y + b * t) for a, b in ((1, 2), (2, 1)) for s in (-1, 1) for t in (-1, 1)]
    return oval(middle, 2, 2) & ~dots(dice.sample(shore, between(dice, 1, 3)))


BATTLE = Battle(draw, length=range(31, 40), area=190, own="MMLP", more="LFPM")
