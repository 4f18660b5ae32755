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
#: Stops, bombs and extras, a rung for each rank. Each asks for one thing more than the last.
_LADDER = (
    (12, 23, 0),
    (12, 23, 1),
    (12, 24, 1),
    (13, 24, 1),
    (13, 24, 2),
    (14, 24, 2),
    (14, 25, 2),
    (15, 25, 2),
    (15, 25, 3),
)
#: The harder battle's stops rise where the safer's do not, so no two promotions read alike.
_HARDER_LADDER = (
    (14, 25, 1),
    (14, 25, 2),
    (15, 25, 2),
    (15, 26, 2),
    (16, 26, 2),
    (16, 26, 3),
    (17, 26, 3),
    (17, 26, 4),
    (18, 26, 4),
)


class Demands(NamedTuple):
    """What the sower aims at."""

    #: The deep ones are among them.
    stops: int
    deep_stops: int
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
    deep_stops = 3 if order.stars == 5 and order.rank >= _GENERAL else int(order.stars >= 3)
    stops, bombs, extras = (_HARDER_LADDER if order.is_hard else _LADDER)[order.rank - 1]
    if deep_stops == _MOST_DEEP_STOPS and not order.is_hard:
        stops += 1
    return Demands(
        stops=stops,
        deep_stops=min(_MOST_DEEP_STOPS, deep_stops + order.is_hard),
        bombs=bombs,
        extras=extras,
        has_crates=order.stars < 2,
    )


def seeded_battle(seed: int, rank: int) -> str:
    """The battle of a field that nobody chose."""
    return Dice(seed, f"veteran battle {rank}").choice(BATTLE_NAMES)
