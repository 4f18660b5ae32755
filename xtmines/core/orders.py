"""What games ask of the dealer, and what they get. One order always gives one field."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from xtmines.core.grid import Grid, Square
from xtmines.core.layout import Layout

#: What the two words mean, for wherever either is shown.
FAIR = "Fair: the numbers always show a safe move, so you need never guess."
WILD = "Wild: nothing promises that the numbers show a safe move, so you may have to guess."
#: For both the par and the seconds of a field.
LARGEST_FIGURE = 99_999


@dataclass(frozen=True, kw_only=True)
class Order:
    """A request for a field. Each kind has dealers of its own."""

    #: The version of the dealer that is to fill it.
    dealer: int = 1


@dataclass(frozen=True)
class CrossingOrder(Order):
    """A field to walk from the start corner to the flag. It always has a route."""

    grid: Grid
    bombs: int
    seed: int
    fair: bool
    #: A fair field can be crossed with deductions up to this tier.
    highest_tier: int = 3
    #: Whether tier 1 alone must fall short of the flag.
    beyond_tier_one: bool = False


@dataclass(frozen=True)
class DiggingOrder(Order):
    """A field to dig out whole, where `start` is safe."""

    grid: Grid
    mines: int
    seed: int
    start: Square
    fair: bool


@dataclass(frozen=True)
class DuelOrder(Order):
    """A field where `start` opens 3 to 12 zeros, not all in one row or one column."""

    grid: Grid
    mines: int
    seed: int
    start: Square


@dataclass(frozen=True)
class TourOrder(Order):
    """A fair field for one battle of the tour."""

    #: From 1 for the grunt to 9 for the angel.
    rank: int
    seed: int


@dataclass(frozen=True)
class VeteranOrder(Order):
    """A fair field for a veteran tour, where any battle can come at any rank."""

    rank: int
    seed: int
    stars: int
    battle: str
    #: Whether it is the harder of a promotion's two battles.
    is_hard: bool = False


@dataclass(frozen=True)
class Deal:
    """A field as the dealer hands it over."""

    layout: Layout
    #: True only if fairness was asked for and the dealer proved it.
    is_fair: bool
    #: The careful player's steps, and the clock that follows. Only a `TourOrder` gets them.
    par: int | None = None
    seconds: int | None = None


Dealer = Callable[[Order], Deal]


class TourMap(NamedTuple):
    """A map file's field, par and clock. A figure that it leaves out is None."""

    layout: Layout
    par: int | None = None
    seconds: int | None = None


def fairness_meaning(*, is_fair: bool) -> str:
    return FAIR if is_fair else WILD
