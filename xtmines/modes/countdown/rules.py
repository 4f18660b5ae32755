"""Countdown's rules: a clock that runs out, and no more flags than mines."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from typing import ClassVar

from xtmines.core.board import Tile
from xtmines.core.digging.sizes import Size, SizeLimits, check_range
from xtmines.core.digging.solitaire import Solitaire
from xtmines.core.events import Ending, Event, Exploded
from xtmines.core.game import SECOND, seconds_to_go
from xtmines.core.grid import Grid, Square, manhattan
from xtmines.core.orders import Dealer
from xtmines.core.rules import Rules, by_version
from xtmines.core.setup import Setup, new_setup
from xtmines.dealer import deal

DEFAULT_SIZE = Size(20, 12, 36)
DEFAULT_SECONDS = 300


@dataclass(frozen=True, kw_only=True)
class CountdownRules(Rules):
    """The figures of one version of Countdown."""

    limits: SizeLimits
    fewest_seconds: int
    most_seconds: int


COUNTDOWN = CountdownRules(
    game="countdown",
    version=1,
    limits=SizeLimits(Grid(2, 2), Grid(30, 16), fewest_mines=1, most_percent=50),
    fewest_seconds=1,
    most_seconds=9999,
)


def countdown_setup(
    board: Size | str = DEFAULT_SIZE,
    seconds: int = DEFAULT_SECONDS,
    seed: int | None = None,
    *,
    fair: bool = False,
) -> Setup:
    limits = COUNTDOWN.limits
    size = limits.check(limits.parse(board) if isinstance(board, str) else board, fair=fair)
    check_range("the seconds", seconds, COUNTDOWN.fewest_seconds, COUNTDOWN.most_seconds)
    return new_setup(
        COUNTDOWN, seed, board=str(size), seconds=seconds, fair=fair, practice=seed is not None
    )


class Countdown(Solitaire):
    """A game of Countdown. Its clock runs whenever time passes, so a pause lets none pass."""

    RULEBOOK: ClassVar[Mapping[int, CountdownRules]] = by_version(COUNTDOWN)
    DEALER = staticmethod(deal)
    BLOCKING = frozenset({Tile.FLAG, Tile.QUESTION})

    def __init__(self, setup: Setup, dealer: Dealer) -> None:
        rules = self.RULEBOOK[setup.rules]
        super().__init__(setup, dealer, rules.limits.read(setup))
        self.seconds = setup.number("seconds", rules.fewest_seconds, rules.most_seconds)
        self.milliseconds_left = self.seconds * SECOND

    @property
    def rules(self) -> CountdownRules:
        return self.RULEBOOK[self.setup.rules]

    @property
    def seconds_left(self) -> int:
        return seconds_to_go(self.milliseconds_left)

    @property
    def is_clock_running(self) -> bool:
        return not self.ending

    def _mark_after(self, mark: Tile | None) -> Tile | None:
        if mark is Tile.QUESTION:
            return None
        return Tile.FLAG if mark is None and self.flags_left else Tile.QUESTION

    def _time_passed(self) -> list[Event]:
        if self.ending:
            return []
        self.milliseconds_left = max(0, self.seconds * SECOND - self.now)
        if self.milliseconds_left:
            return []
        return [self._blow_up(), *self._end(Ending.OUT_OF_TIME, "Time is up. The field blew up.")]

    def _blow_up(self) -> Exploded:
        """Every mine, from the middle outwards. A field that nobody dug gets its mines now."""
        middle = (self.size.width // 2, self.size.height // 2)
        if not self.field.is_laid:
            self._lay(replace(self._order(middle), fair=False))

        def distance(mine: Square) -> int:
            return manhattan(mine, middle)

        mines = sorted(sorted(self.field.layout.bombs), key=distance)
        return Exploded(tuple(tuple(wave) for _, wave in groupby(mines, distance)))
