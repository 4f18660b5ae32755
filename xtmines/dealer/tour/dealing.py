"""The tour's dealer: draw the ground, sow it, and keep the first field inside the battle's band."""

from collections.abc import Iterator

from xtmines.core.dice import Dice
from xtmines.core.layout import Layout
from xtmines.core.orders import Deal, TourOrder
from xtmines.dealer.tour.band import shortfall
from xtmines.dealer.tour.battle import Battle, SownField
from xtmines.dealer.tour.battles import BATTLES
from xtmines.dealer.tour.budget import ROUNDS_A_JUDGING, ROUNDS_A_PLAN, Budget
from xtmines.dealer.tour.ground import Ground
from xtmines.dealer.tour.par import reaches_all, timed
from xtmines.dealer.tour.shapes import BOARD, dots, line, upside_down
from xtmines.dealer.tour.sowing import Bag, sow

#: The dealer settles for a field outside the band after so many rounds of the plodder's.
_MOST_ROUNDS = 80_000


def deal_tour(order: TourOrder) -> Deal:
    battle = BATTLES[order.rank - 1]
    dice = Dice(order.seed, f"tour {battle.name}")
    if field := _best_field(battle, dice):
        return timed(field.ground.layout(field.bombs), field.walk)
    return timed(_field_with_a_lane(battle, dice))


def _best_field(battle: Battle, dice: Dice) -> SownField | None:
    """A field inside the band, or else the fair one that came nearest. None if none was fair."""
    best: tuple[int, SownField] | None = None
    for field in fair_fields(battle, dice, Budget(_MOST_ROUNDS)):
        missed = shortfall(battle, field)
        if best is None or missed < best[0]:
            best = (missed, field)
        if not missed:
            break
    return best[1] if best else None


def fair_fields(battle: Battle, dice: Dice, budget: Budget) -> Iterator[SownField]:
    """Fields that a fresh survey has proved fair, until the budget is spent."""
    bag = Bag(dice, battle.bombs)
    while budget.left > 0:
        budget.spend(ROUNDS_A_PLAN)
        plan = battle.draw(dice)
        if dice.below(2):
            plan = plan.mapped(upside_down)
        for bombs in sow(battle, plan, bag, budget):
            budget.spend(ROUNDS_A_JUDGING)
            if reaches_all(plan.ground, bombs, battle.most_numbers):
                yield SownField(plan, bombs)


def _field_with_a_lane(battle: Battle, dice: Dice) -> Layout:
    """The last resort, which is fair by its making: a lane of zeros runs to the flag."""
    ground = battle.draw(dice).ground
    lane = BOARD.spread(dots(line(BOARD.squares(ground.start | ground.flag))))
    kinds = (ground.barriers, ground.belts, ground.towers, ground.fog)
    ground = Ground(BOARD, ground.start, ground.flag, *(kind & ~lane for kind in kinds))
    return ground.layout(ground.belts | Bag(dice, battle.bombs).scatter(ground.hidden & ~lane))
