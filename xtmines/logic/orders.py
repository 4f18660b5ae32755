"""What games ask of the dealer, and what they get. One order always gives one field."""

from collections.abc import Callable
from dataclasses import dataclass

from xtmines.field.grid import Grid, Square
from xtmines.field.layout import Layout

#: Records name this. A change that moves any bomb of any seed needs a new version.
DEALER_VERSION = 1


@dataclass(frozen=True)
class CrossingOrder:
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
class DiggingOrder:
    """A field to dig out whole, where `start` is safe."""

    grid: Grid
    mines: int
    seed: int
    start: Square
    fair: bool


@dataclass(frozen=True)
class DuelOrder:
    """A field where `start` opens 3 to 12 zeros, not all in one row or one column."""

    grid: Grid
    mines: int
    seed: int
    start: Square


Order = CrossingOrder | DiggingOrder | DuelOrder


@dataclass(frozen=True)
class Deal:
    layout: Layout
    #: True only if fairness was asked for and the dealer proved it.
    is_fair: bool


Dealer = Callable[[Order], Deal]
