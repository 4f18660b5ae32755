"""The general's battle: streets three squares wide, whose walls make two-number patterns."""

from xtmines.core.dice import Dice
from xtmines.dealer.tour.band import grenade_pays
from xtmines.dealer.tour.battle import Battle, BattlePlan
from xtmines.dealer.tour.ground import Ground
from xtmines.dealer.tour.shapes import BOARD, EVERYWHERE, between, box, dots, sealed

#: A corner of the street grid, by column and row.
Corner = tuple[int, int]
Street = tuple[Corner, Corner]

_LOOPS = 4
_ALLEYS = 2


def draw(dice: Dice) -> BattlePlan:
    columns = _spaced(dice, dice.choice(([5, 6, 6, 6], [4, 5, 7, 7], [4, 6, 6, 7])))
    rows = _spaced(dice, dice.choice(([3, 4, 4], [3, 3, 5])))

    def paved(one: Corner, other: Corner, verge: int) -> int:
        left, right = columns[one[0]] - verge, columns[other[0]] + verge
        return box(left, rows[one[1]] - verge, right, rows[other[1]] + verge)

    # Only two streets pass one row of blocks: the high street, which is barricaded, and a far one.
    cut, high = between(dice, 1, 2), dice.below(2)
    barricade = box(columns[cut] + 2, rows[high] - 1, columns[cut + 1] - 2, rows[high] + 1)
    possible = [
        (one, other)
        for one, other in _grid_of_streets(len(columns), len(rows))
        if (one[0], other[0]) != (cut, cut + 1) or one[1] == high + 2
    ]
    in_any_order = dice.sample(possible, len(possible))
    needed, spare = _needed(
        sorted(in_any_order, key=lambda ends: {ends[0][1], ends[1][1]} != {high})
    )
    paving = barricade
    for ends in needed + spare[:_LOOPS]:
        paving |= paved(*ends, verge=1)
    for ends in spare[_LOOPS : _LOOPS + _ALLEYS]:
        paving |= paved(*ends, verge=0)
    column, row = 3 - cut, between(dice, 1, 2)
    paving |= paved((column, row), (column + 1, row + 1), verge=1)
    x, y = (columns[column] + columns[column + 1]) // 2, (rows[row] + rows[row + 1]) // 2
    houses = sealed(EVERYWHERE & ~paving | box(x, y, x + 1, y + 1), barricade)
    start, flag = (dots([(x, rows[dice.below(2)])]) for x in (columns[0], columns[-1]))
    crate = dots([dice.choice([(x - 1, y), (x + 2, y + 1)])])
    return BattlePlan(Ground(BOARD, start, flag, houses, barricade, crates=crate))


def _spaced(dice: Dice, blocks: list[int]) -> list[int]:
    """The middle of each street inside the town's wall, with these blocks between in any order."""
    middles = [2]
    for block in dice.sample(blocks, len(blocks)):
        middles.append(middles[-1] + block + 3)
    return middles


def _grid_of_streets(columns: int, rows: int) -> list[Street]:
    return [
        ((column, row), other)
        for column in range(columns)
        for row in range(rows)
        for other in ((column + 1, row), (column, row + 1))
        if other[0] < columns and other[1] < rows
    ]


def _needed(streets: list[Street]) -> tuple[list[Street], list[Street]]:
    """The first that are enough to join every corner, and the rest, which would make loops."""
    quarters = {corner: corner for street in streets for corner in street}
    needed: list[Street] = []
    spare: list[Street] = []
    for one, other in streets:
        kept, joined = quarters[one], quarters[other]
        (spare if kept == joined else needed).append((one, other))
        quarters = {at: kept if quarter == joined else quarter for at, quarter in quarters.items()}
    return needed, spare


BATTLE = Battle(
    "town", draw, bombs=22, steps=range(98, 147), stops=range(5, 7), ideas=(grenade_pays,)
)
