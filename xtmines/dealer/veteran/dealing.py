"""The veteran's dealer: sow the order's ground, and keep the first field that meets its demands."""

from collections.abc import Iterator
from dataclasses import replace

from xtmines.core.dice import Dice
from xtmines.core.layout import Layout
from xtmines.core.orders import Deal, VeteranOrder
from xtmines.dealer.tour.budget import Budget
from xtmines.dealer.tour.ground import first_ring
from xtmines.dealer.tour.shapes import BOARD
from xtmines.dealer.tour.sowing import Bag
from xtmines.dealer.veteran.band import SownField, shortfall
from xtmines.dealer.veteran.demands import Demands, demands
from xtmines.dealer.veteran.drawing import Plan, dice_of, plan_of
from xtmines.dealer.veteran.players import clock, timed
from xtmines.dealer.veteran.short_cuts import with_clear_landings
from xtmines.dealer.veteran.sketch import side_rings
from xtmines.dealer.veteran.sowing import Sower
from xtmines.dealer.veteran.survey import VeteranGround

#: The plodder's rounds that may go on a field, by how many deep stops it is to have.
_ROUNDS = (100_000, 105_000, 105_000, 115_000)
#: Five stars allow more time for their three.
_LONG_ROUNDS = 240_000
#: If they bring no fair field, so many more go on an easier one, and on each deep stop less.
_ROUNDS_FOR_LESS = 55_000
#: Each time, so many fewer of a hundred squares are sown.
_THINNER = 3
_ROUNDS_A_JUDGING = 2000
#: For each so many rounds spent, the dealer puts up with one more point of shortfall.
_PATIENCE = 4000


def deal_veteran(order: VeteranOrder) -> Deal:
    plan, asked, dice = plan_of(order), demands(order), dice_of(order, "bombs")
    rounds = _LONG_ROUNDS if asked.is_long and asked.deep_stops else _ROUNDS[asked.deep_stops]
    field = _best_field(plan, asked, dice, rounds)
    less = asked
    for tries, deep_stops in enumerate((*range(asked.deep_stops, -1, -1), 0)):
        eased = replace(plan, sketch=with_clear_landings(plan.sketch, 1 + 2 * tries))
        less = less._replace(deep_stops=deep_stops, bombs=less.bombs - _THINNER)
        hasty = _fair_fields(eased, less, dice, Budget(_ROUNDS_FOR_LESS), is_hasty=True)
        field = field or next(hasty, None)
    if not field:
        return timed(field_with_lanes(plan, asked, dice))
    par = len(field.walk.steps)
    return Deal(_sown(plan, field.bombs), True, par, clock(par, field.plod))


def _best_field(plan: Plan, asked: Demands, dice: Dice, rounds: int) -> SownField | None:
    """The fair field that came nearest the demands. None if none was fair."""
    budget = Budget(rounds)
    best: tuple[int, SownField] | None = None
    for field in _fair_fields(plan, asked, dice, budget):
        missed = shortfall(field, asked)
        if best is None or missed < best[0]:
            best = (missed, field)
        # A quarter of the rounds would seldom see another sowing through.
        if min(best[0] * _PATIENCE, rounds * 3 // 4) <= rounds - budget.left:
            break
    return best[1] if best else None


def _fair_fields(
    plan: Plan, asked: Demands, dice: Dice, budget: Budget, *, is_hasty: bool = False
) -> Iterator[SownField]:
    """Fields that a fresh survey has proved fair, short cuts too, until the budget is spent."""
    ground, sower = VeteranGround.of(plan.ground), Sower(plan, asked, dice, budget)
    while (bombs := sower.sow(is_hasty=is_hasty)) is not None:
        budget.spend(_ROUNDS_A_JUDGING)
        field = SownField(plan.sketch, ground, bombs)
        if field.is_fair and not field.dead_ends:
            yield field


def field_with_lanes(plan: Plan, asked: Demands, dice: Dice) -> Layout:
    """The last resort, which is fair by its making: no hidden bomb lies by a lane to each goal."""
    ground = VeteranGround.of(plan.ground)
    from_start = side_rings(ground.start, plan.sketch.ways & ~(ground.fog | ground.flag))
    lanes = 0
    for goal in BOARD.squares(plan.sketch.goals):
        here = BOARD.bit(goal)
        for ring in from_start[first_ring(from_start, BOARD.spread_straight(here)) :: -1]:
            beside = BOARD.spread_straight(here) & ring
            here = beside & -beside
            lanes |= here
    loose = ground.hidden & ~BOARD.spread(lanes)
    return _sown(plan, ground.belts | Bag(dice, asked.bombs).scatter(loose))


def _sown(plan: Plan, bombs: int) -> Layout:
    return replace(plan.ground, bombs=frozenset(BOARD.squares(bombs)))
