"""A catalogue of veteran seeds. `python -m tests.dealer.veteran.catalogue VERSION` prints it."""

import hashlib
import sys
from functools import cache

from xtmines.core.dice import LARGEST_SEED
from xtmines.core.orders import VeteranOrder
from xtmines.core.record_fields import format_deal
from xtmines.dealer import deal
from xtmines.dealer.veteran.demands import BATTLE_NAMES


def orders(dealer=1):
    """Each battle twice, and each rank and star at least once."""
    for index, battle in enumerate(BATTLE_NAMES):
        yield VeteranOrder(index + 1, LARGEST_SEED, 1, battle, dealer=dealer)
        yield VeteranOrder(9 - index, 1, 5 - index % 4, battle, index % 2 == 1, dealer=dealer)


@cache
def dealt(order):
    """Kept, so that every test of these fields shares one dealing."""
    return deal(order)


def lines(dealer):
    yield "Each line: the order, a digest of the whole field, its par and its seconds."
    for order in orders(dealer):
        field = dealt(order)
        digest = hashlib.sha256(format_deal(field).encode()).hexdigest()[:12]
        which = f"{order.battle} {'hard' if order.is_hard else 'safe'} seed {order.seed}"
        yield f"rank {order.rank} stars {order.stars} {which} {digest} {field.par} {field.seconds}"


if __name__ == "__main__":
    print(*lines(int(sys.argv[1])), sep="\n")
