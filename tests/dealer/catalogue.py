"""The catalogue of seeds. `python -m tests.dealer.catalogue N` prints it for dealer N."""

import hashlib
import sys
from dataclasses import replace

from tests.solver.fields import EXPERT, RANKS, rank_order
from xtmines.core.dice import LARGEST_SEED
from xtmines.core.grid import Grid
from xtmines.core.orders import CrossingOrder, DiggingOrder, DuelOrder
from xtmines.dealer import deal


def _orders(seed):
    for rank in RANKS:
        yield f"rank {rank}", rank_order(rank, seed)
    yield "rank 9 wild", rank_order(9, seed, fair=False)
    yield "landmine", CrossingOrder(Grid(15, 15), 67, seed, fair=True)
    yield "expert", DiggingOrder(EXPERT, 99, seed, (3, 3), fair=True)
    yield "expert wild", DiggingOrder(EXPERT, 99, seed, (3, 3), fair=False)
    yield "duel", DuelOrder(Grid(32, 20), 109, seed, (0, 0))


def lines(dealer):
    yield "Each line: the order, a digest of the whole field, and its third row."
    for seed in (1, 2, LARGEST_SEED):
        yield ""
        yield f"seed {seed}"
        for name, order in _orders(seed):
            field = str(deal(replace(order, dealer=dealer)).layout)
            digest = hashlib.sha256(field.encode()).hexdigest()
            yield f"{name:12} {digest[:12]} {field.splitlines()[2]}"


if __name__ == "__main__":
    print(*lines(int(sys.argv[1])), sep="\n")
