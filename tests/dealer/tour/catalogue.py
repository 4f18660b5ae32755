"""The tour's catalogue of seeds. `python -m tests.dealer.tour.catalogue VERSION` prints it."""

import hashlib
import sys
from functools import cache

from xtmines.core.dice import LARGEST_SEED
from xtmines.core.orders import TourOrder
from xtmines.dealer import deal

RANKS = range(1, 10)
SEEDS = (1, 2, LARGEST_SEED)


@cache
def dealt(rank, seed, dealer):
    """Kept, so that every test of these fields shares one dealing."""
    return deal(TourOrder(rank, seed, dealer=dealer))


def lines(dealer):
    yield "Each line: the rank, a digest of the whole field, its bombs, its par and its seconds."
    for seed in SEEDS:
        yield ""
        yield f"seed {seed}"
        for rank in RANKS:
            field = dealt(rank, seed, dealer)
            layout, ground = field.layout, field.layout.terrain
            kinds = (ground.barriers, ground.belts, ground.towers, ground.fog)
            sets = (layout.bombs, *kinds, ground.crates, ground.comrades)
            whole = repr([layout.start, layout.flag, *map(sorted, sets)])
            digest = hashlib.sha256(whole.encode()).hexdigest()
            yield f"rank {rank} {digest[:12]} {len(layout.bombs):3} {field.par:3} {field.seconds}"


if __name__ == "__main__":
    print(*lines(int(sys.argv[1])), sep="\n")
