"""What an order asks of its field. It is known before any ground is drawn."""

from typing import NamedTuple

from xtmines.core.dice import Dice
from xtmines.core.errors import Problem
from xtmines.core.orders import VeteranOrder

#: In the order in which the tour meets them.
BATTLE_NAMES = (
    "meadow",
    "river",
    "rescue",
    "line",
    "town",
    "paradrop",
    "blizzard",
    "volcano",
    "clouds",
)
RANKS = range(1, 10)
STARS = range(1, 6)

LAST_RANK = RANKS[-1]

_LIEUTENANT, _GENERAL, _KING = 3, 5, 7
_MOST_DEEP_STOPS = 3
#: A rung for each rank: stops, the deep, stock and mixed ones among them, bombs, extras, crossings.
_LADDER = (
    (11, 0, 4, 2, 23, 0, 0),
    (11, 0, 4, 3, 23, 1, 0),
    (12, 0, 4, 3, 24, 1, 1),
    (13, 0, 4, 4, 24, 1, 1),
    (13, 0, 4, 5, 25, 2, 1),
    (14, 0, 4, 5, 25, 2, 2),
    (15, 1, 4, 5, 27, 2, 2),
    (16, 1, 4, 6, 28, 3, 2),
    (18, 2, 4, 7, 28, 3, 3),
)
#: What the harder battle adds to each: about as many stops as a short cut saves, and more clues.
_HARDER = (3, 1, 2, 1, 2, 1, 1)


class Demands(NamedTuple):
    """What the sower aims at."""

    #: The deep ones are among them.
    stops: int
    deep_stops: int
    #: At most so many are stock patterns, and so many take two kinds of count. See `Thought`.
    stock_stops: int
    mixed_stops: int
    #: How many of a hundred hidden squares are sown with a bomb.
    bombs: int
    #: How many clues and patches it has beyond the place's own.
    extras: int
    #: How many more clues lie across another's sight.
    crossings: int
    stars: int

    @property
    def has_crates(self) -> bool:
        return self.stars < 2

    @property
    def is_long(self) -> bool:
        """With no deep stop par is low, and five stars allow more steps for their three."""
        return not self.deep_stops or (self.deep_stops, self.stars) == (_MOST_DEEP_STOPS, STARS[-1])


def demands(order: VeteranOrder) -> Demands:
    """Raises `Problem` for a rank, a star or a battle that there is not."""
    if order.rank not in RANKS:
        raise Problem(f"a rank is from 1 to {RANKS[-1]}, not {order.rank}")
    if order.stars not in STARS:
        raise Problem(f"a veteran has 1 to {STARS[-1]} stars, not {order.stars}")
    if order.battle not in BATTLE_NAMES:
        raise Problem(f"there is no such battle; choose from {', '.join(BATTLE_NAMES)}")
    rungs = _LADDER[order.rank - 1]
    stops, deep_stops, *rest = (
        rung + order.is_hard * more for rung, more in zip(rungs, _HARDER, strict=True)
    )
    if order.stars >= 3:
        deep_stops = max(deep_stops, 1 + order.is_hard)
    if order.stars == 5 and order.rank >= _GENERAL:
        deep_stops = _MOST_DEEP_STOPS
    return Demands._make((stops, deep_stops, *rest, order.stars))


def likely_stops(order: VeteranOrder) -> int:
    """For its card. The sower falls short where many stops are asked of a short way."""
    asked = demands(order)
    is_crowded = order.rank >= _KING and not asked.is_long
    return asked.stops - is_crowded - (order.is_hard and order.rank >= _LIEUTENANT)


def seeded_battle(seed: int, rank: int) -> str:
    """The battle of a field that nobody chose."""
    return Dice(seed, f"veteran battle {rank}").choice(BATTLE_NAMES)
