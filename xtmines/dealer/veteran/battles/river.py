"""River: islands, and bridges from each to the next.

The channels are two squares wide, which is just what planks can span.
"""

from xtmines.core.dice import Dice
from xtmines.core.grid import Square
from xtmines.dealer.tour.shapes import BOARD, between, dots, oval
from xtmines.dealer.veteran.course import course, spaced
from xtmines.dealer.veteran.sketch import Battle, Loop, Sketch, shored, strip


def draw(dice: Dice, longer: int) -> Sketch:
    columns, rows = spaced(dice, between(dice, 5, 7), [7] * 4), [5, 12, 19]
    way = course(dice, columns, rows, cells=7 + longer, hairpins=1)
    islands = sum(_island(dice, middle) for middle in way.points)
    land = islands
    for link in way.links:
        land |= strip(*link, width=3)
    start, flag = dots(way.points[:1]), dots(way.points[-1:])
    spans = sum(strip(*hairpin, width=1) for hairpin in way.hairpins) & ~islands
    # Both banks are clear, and the far island's middle, or planks would often lead nowhere.
    spared = BOARD.spread_straight(spans) & islands
    for _, far in way.hairpins:
        spared |= BOARD.spread(spans) & BOARD.near(far, 2) | BOARD.near(far, 1)
    return Sketch(shored(land), start, flag, spared=spared, short_cuts=spans)


def _island(dice: Dice, middle: Square) -> int:
    """Round, with a bay or two in its shore."""
    x, y = middle
    shore = [(x + a * s, y + b * t) for a, b in ((1, 2), (2, 1)) for s in (-1, 1) for t in (-1, 1)]
    return oval(middle, 2, 2) & ~dots(dice.sample(shore, between(dice, 1, 3)))


BATTLE = Battle(
    draw,
    length=range(31, 40),
    area=190,
    own="MMLP",
    more="LFPM",
    loop=Loop(share=8, most_stops=9, has_deep_stop=True),
)
