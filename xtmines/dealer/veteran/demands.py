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

_GENERAL = 5
_MOST_DEEP_STOPS = 3


class Demands(NamedTuple):
    """What the sower aims at."""

    #: The deep ones are among them.
    stops: int
    deep_stops: int
    #: How many of a hundred hidden squares are sown with a bomb.
    bombs: int
    has_crates: bool


def demands(order: VeteranOrder) -> Demands:
    """Raises `Problem` for a rank, a star or a battle that there is not."""
    if order.rank not in RANKS:
        raise Problem(f"a rank is from 1 to {RANKS[-1]}, not {order.rank}")
    if order.stars not in STARS:
        raise Problem(f"a veteran has 1 to {STARS[-1]} stars, not {order.stars}")
    if order.battle not in BATTLE_NAMES:
        raise Problem(f"there is no such battle; choose from {', '.join(BATTLE_NAMES)}")
    deep_stops = 3 if order.stars == 5 and order.rank >= _GENERAL else int(order.stars >= 3)
    return Demands(
        stops=11 + order.rank // 3 + (3 if order.is_hard else max(0, deep_stops - 1)),
        deep_stops=min(_MOST_DEEP_STOPS, deep_stops + order.is_hard),
        bombs=23 + order.rank // 4 + 2 * order.is_hard,
        has_crates=order.stars < 2,
    )


def seeded_battle(seed: int, rank: int) -> str:
    """The battle of a field that nobody chose."""
    return Dice(seed, f"veteran battle {rank}").choice(BATTLE_NAMES)
