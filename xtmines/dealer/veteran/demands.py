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

_GENERAL, _KING = 5, 7
_MOST_DEEP_STOPS = 3
#: Stops, the stock and the mixed ones among them, bombs and extras, a rung for each rank.
_LADDER = (
    (11, 5, 2, 23, 0),
    (11, 5, 2, 23, 1),
    (11, 5, 3, 24, 1),
    (12, 4, 3, 24, 2),
    (12, 4, 4, 25, 2),
    (12, 4, 4, 25, 3),
    (13, 4, 4, 26, 3),
    (13, 4, 5, 26, 4),
    (13, 3, 5, 27, 4),
)
#: What the harder battle adds to each: about as many stops as a short cut saves, and more clues.
_HARDER = (3, 2, 1, 2, 2)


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
    has_crates: bool


def demands(order: VeteranOrder) -> Demands:
    """Raises `Problem` for a rank, a star or a battle that there is not."""
    if order.rank not in RANKS:
        raise Problem(f"a rank is from 1 to {RANKS[-1]}, not {order.rank}")
    if order.stars not in STARS:
        raise Problem(f"a veteran has 1 to {STARS[-1]} stars, not {order.stars}")
    if order.battle not in BATTLE_NAMES:
        raise Problem(f"there is no such battle; choose from {', '.join(BATTLE_NAMES)}")
    deep_stops = int(order.stars >= 3 or order.rank >= _KING)
    if order.stars == 5 and order.rank >= _GENERAL:
        deep_stops = _MOST_DEEP_STOPS
    stops, stock_stops, mixed_stops, bombs, extras = (
        rung + order.is_hard * more
        for rung, more in zip(_LADDER[order.rank - 1], _HARDER, strict=True)
    )
    return Demands(
        stops=stops,
        deep_stops=min(_MOST_DEEP_STOPS, deep_stops + order.is_hard),
        stock_stops=stock_stops,
        mixed_stops=mixed_stops,
        bombs=bombs,
        extras=extras,
        has_crates=order.stars < 2,
    )


def likely_stops(order: VeteranOrder) -> int:
    """For its card. From king up the sower falls one short, unless the way is a long one."""
    asked = demands(order)
    return asked.stops - (order.rank >= _KING and asked.deep_stops < _MOST_DEEP_STOPS)


def seeded_battle(seed: int, rank: int) -> str:
    """The battle of a field that nobody chose."""
    return Dice(seed, f"veteran battle {rank}").choice(BATTLE_NAMES)
