"""The dealers: one order always gives one field, on every machine."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from xtmines.core.errors import Problem
from xtmines.core.orders import (
    CrossingOrder,
    Deal,
    DiggingOrder,
    DuelOrder,
    Order,
    TourOrder,
    VeteranOrder,
)
from xtmines.dealer.crossing import deal_crossing
from xtmines.dealer.digging import deal_digging, deal_duel


def _deal_tour(order: TourOrder) -> Deal:
    # The battles and the model players take 60 ms to load, and every game imports this module.
    from xtmines.dealer.tour.dealing import deal_tour

    return deal_tour(order)


def _deal_veteran(order: VeteranOrder) -> Deal:
    from xtmines.dealer.veteran.dealing import deal_veteran

    return deal_veteran(order)


#: By kind of order and version. A change that moves any bomb of any seed is a new entry.
DEALERS: dict[tuple[type[Order], int], Callable[[Any], Deal]] = {
    (CrossingOrder, 1): deal_crossing,
    (DiggingOrder, 1): deal_digging,
    (DuelOrder, 1): deal_duel,
    (TourOrder, 1): _deal_tour,
    (VeteranOrder, 1): _deal_veteran,
}


# The window deals ahead on its worker, and the game then asks for the same field.
@lru_cache(maxsize=4)
def deal(order: Order) -> Deal:
    dealer = DEALERS.get((type(order), order.dealer))
    if dealer is None:
        raise Problem(f"it needs another xtmines (dealer version {order.dealer})")
    return dealer(order)
