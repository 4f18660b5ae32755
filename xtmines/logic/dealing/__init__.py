"""The dealer: one order always gives one field, on every machine."""

from functools import lru_cache

from xtmines.logic.dealing.crossing import deal_crossing
from xtmines.logic.dealing.digging import deal_digging, deal_duel
from xtmines.logic.orders import CrossingOrder, Deal, DiggingOrder, Order


# The window deals ahead on its worker, and the game then asks for the same field.
@lru_cache(maxsize=4)
def deal(order: Order) -> Deal:
    if isinstance(order, CrossingOrder):
        return deal_crossing(order)
    if isinstance(order, DiggingOrder):
        return deal_digging(order)
    return deal_duel(order)
