"""The orders that the campaign gives, and positions from dealt fields."""

from xtmines.coach.deduction import settle
from xtmines.core.dice import Dice
from xtmines.core.grid import Grid
from xtmines.core.orders import CrossingOrder, DiggingOrder
from xtmines.core.position import Position
from xtmines.dealer import deal

FIELD = Grid(40, 25)
EXPERT = Grid(30, 16)
RANKS = range(1, 10)


def rank_order(rank, seed, fair=True):
    tier = 1 if rank <= 2 else 2 if rank <= 6 else 3
    return CrossingOrder(FIELD, 30 + 30 * rank, seed, fair, tier, beyond_tier_one=rank >= 4)


def expert_positions(seed):
    """Each position of a wild expert game, played by someone whose guesses are all lucky."""
    layout = deal(DiggingOrder(EXPERT, 99, seed, (0, 0), fair=False)).layout
    dice = Dice(seed, "lucky guesses")
    counts = {(0, 0): 0}
    while left := [at for at in EXPERT.squares() if at not in counts and at not in layout.bombs]:
        position = Position(EXPERT, dict(counts), 99)
        yield position
        for square in settle(position).safe or [dice.choice(left)]:
            counts[square] = layout.count(square)
