"""The emperor's battle: round a crater and over its lava flows, where towers watch the fords."""

from xtmines.core.dice import Dice
from xtmines.core.grid import Square
from xtmines.dealer.tour.band import needs_towers
from xtmines.dealer.tour.battle import Battle, BattlePlan
from xtmines.dealer.tour.ground import Ground
from xtmines.dealer.tour.shapes import (
    BOARD,
    BOTTOM,
    EVERYWHERE,
    between,
    blob,
    box,
    curve,
    dots,
    nudged,
    sealed,
    stout,
    widened,
)


def draw(dice: Dice) -> BattlePlan:
    x, y = crater = (between(dice, 18, 21), between(dice, 6, 7))
    lava = blob(dice, crater, 6, 5) | _flow(crater, nudged(dice, (x, 1), 3, 0), (x, -2))
    fords = towers = 0
    for side in (-1, 1):
        across = (x + side * between(dice, 10, 11), y + between(dice, 2, 4))
        lake = (x + side * 19, across[1] + between(dice, 0, 5))
        lava |= _through(crater, across, lake, (side * 2, 0)) | blob(dice, lake, 3, 3)
        fords |= box(across[0] - 1, across[1] - 2, across[0] + 1, across[1] + 2)
        # The first ford is left to the counts on the ground.
        if side > 0:
            towers |= dots([(across[0] + dice.choice((-2, 2)), across[1])])
        down = (x + side * between(dice, 4, 5), y + between(dice, 9, 11))
        lake = (down[0] + side * between(dice, 2, 8), BOTTOM + 1)
        lava |= _through(crater, down, lake, (0, 2)) | blob(dice, lake, 4, 3)
        fords |= box(down[0] - 2, down[1] - 1, down[0] + 2, down[1] + 1)
        towers |= dots([(down[0], down[1] + dice.choice((-2, 2)))])
        lava |= blob(dice, nudged(dice, (x + side * 19, 1), 1, 1), 6, 6)
    start = dots([(x - between(dice, 8, 10), between(dice, 2, 4))])
    flag = dots([(x + between(dice, 8, 11), between(dice, 2, 4))])
    lava = sealed(stout(lava & ~fords & ~BOARD.spread(start | flag)) & ~towers, towers)
    land = BOARD.flood(start, ~lava & ~towers)
    return BattlePlan(Ground(BOARD, start, flag, EVERYWHERE & ~land & ~towers, towers=towers))


def _flow(*points: Square) -> int:
    return widened(dots(curve(points)), 1)


def _through(crater: Square, ford: Square, end: Square, straight: Square) -> int:
    """A flow that runs straight where it is forded."""
    (x, y), (across, down) = ford, straight
    bends = [(x + across * step, y + down * step) for step in (-2, -1, 1, 2)]
    return _flow(crater, *bends, end)


BATTLE = Battle(
    "volcano",
    draw,
    bombs=24,
    steps=range(102, 151),
    stops=range(8, 15),
    ideas=(needs_towers,),
    deep_stop_within=60,
    tower_places=3,
)
