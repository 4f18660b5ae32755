"""Sweep's rules: presets, the rising clock, Marks, Cheat and tournaments."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import ClassVar

from xtmines.core.board import Tile
from xtmines.core.dice import Dice
from xtmines.core.digging.sizes import Size, SizeLimits, check_range
from xtmines.core.digging.solitaire import Solitaire
from xtmines.core.errors import Problem
from xtmines.core.events import Event
from xtmines.core.game import SECOND
from xtmines.core.grid import LARGEST_FIELD, SMALLEST_FIELD, Grid, Square, manhattan
from xtmines.core.layout import Layout
from xtmines.core.moves import Move, refuse_if
from xtmines.core.orders import Dealer, DiggingOrder
from xtmines.core.rules import Rules, by_version
from xtmines.core.setup import Setup, new_setup
from xtmines.core.situation import Situation
from xtmines.dealer import deal
from xtmines.solver.three_bv import three_bv

PRESETS = MappingProxyType(
    {"beginner": Size(8, 8, 10), "intermediate": Size(16, 16, 40), "expert": Size(30, 16, 99)}
)
LAST_GAME_NUMBER = 999_999_999

_CHOSEN_FIELD_LIMITS = SizeLimits(SMALLEST_FIELD, LARGEST_FIELD, fewest_mines=0, most_percent=100)


@dataclass(frozen=True, kw_only=True)
class SweepRules(Rules):
    """The figures of one version of Sweep."""

    #: With the presets, which alone have best times.
    limits: SizeLimits


SWEEP = SweepRules(
    game="sweep",
    version=1,
    limits=SizeLimits(Grid(8, 5), LARGEST_FIELD, fewest_mines=5, most_percent=90, presets=PRESETS),
)


def parse_board(word: str) -> Size:
    """`expert` or `30x16x99`."""
    return SWEEP.limits.parse(word)


def sweep_setup(
    board: Size | str = "beginner",
    seed: int | None = None,
    *,
    fair: bool = False,
    game_number: int | None = None,
) -> Setup:
    """A `game_number` makes it a tournament."""
    size = SWEEP.limits.check(parse_board(board) if isinstance(board, str) else board, fair=fair)
    if game_number is None:
        return new_setup(SWEEP, seed, board=str(size), fair=fair, practice=seed is not None)
    check_range("the game number", game_number, 0, LAST_GAME_NUMBER)
    dice = Dice(game_number, "tournament start")
    setup = new_setup(SWEEP, game_number, board=str(size), fair=fair, practice=True)
    return _starting_at(setup, (dice.below(size.width), dice.below(size.height)))


def chosen_field_setup(layout: Layout, start: Square | None = None) -> Setup:
    """For `match.start(Sweep, setup, field=Deal(layout, False))`."""
    size = _CHOSEN_FIELD_LIMITS.check(Size(*layout.grid, len(layout.bombs)))
    setup = new_setup(SWEEP, 0, board=str(size), chosen=True, practice=True)
    return _starting_at(setup, start or _best_start(layout))


def again_setup(game: "Sweep") -> Setup:
    """For practice on a dealt field that has been played, from the same first dig."""
    start = game.safe_start or game.first_dig
    setup = chosen_field_setup(game.field.layout, start)
    fair = {"fair": "yes"} if game.setup.switch("fair") else {}
    return replace(setup, options={**setup.options, **fair, "again": "yes"})


def tournament_order(setup: Setup) -> DiggingOrder | None:
    """The field that a tournament starts with, so that a worker can deal it ahead."""
    if setup.switch("chosen"):
        return None
    size = Sweep.RULEBOOK[setup.rules].limits.read(setup)
    start, fair = _read_start(setup, size.grid), setup.switch("fair")
    return start and DiggingOrder(
        size.grid, size.mines, setup.seed, start, fair, dealer=setup.dealer
    )


def _best_start(layout: Layout) -> Square:
    """The safe square with the lowest count, and of those the nearest to the middle."""
    middle = (layout.grid.width // 2, layout.grid.height // 2)
    safe = (square for square in layout.grid.squares() if square not in layout.bombs)
    return min(safe, key=lambda square: (layout.count(square), manhattan(square, middle)))


def _starting_at(setup: Setup, start: Square) -> Setup:
    place = {"start-x": str(start[0]), "start-y": str(start[1])}
    return replace(setup, options={**setup.options, **place})


def _read_start(setup: Setup, grid: Grid) -> Square | None:
    if "start-x" not in setup.options:
        if setup.switch("chosen"):
            raise Problem("the chosen field has no starting square")
        return None
    return setup.number("start-x", 0, grid.width - 1), setup.number("start-y", 0, grid.height - 1)


class Sweep(Solitaire):
    """A game of Sweep."""

    RULEBOOK: ClassVar[Mapping[int, SweepRules]] = by_version(SWEEP)
    DEALER = staticmethod(deal)
    GRAMMAR = MappingProxyType({**Solitaire.GRAMMAR, "marks": "on|off", "cheat": "on|off"})
    BLOCKING = frozenset({Tile.FLAG})

    def __init__(self, setup: Setup, dealer: Dealer) -> None:
        rules = self.RULEBOOK[setup.rules]
        limits = _CHOSEN_FIELD_LIMITS if setup.switch("chosen") else rules.limits
        super().__init__(setup, dealer, limits.read(setup))
        self.uses_marks = True
        self.is_cheating = False
        self.has_cheated = False
        #: From the first dig to the end.
        self.milliseconds = 0
        self._started_at = 0
        #: The one square that is promised safe, on a tournament's field or a chosen one.
        self.safe_start = _read_start(setup, self.grid)
        if self.safe_start:
            self._lay(self._order(self.safe_start))
            self.message = "Start on the square shown: it is safe."

    @property
    def rules(self) -> SweepRules:
        return self.RULEBOOK[self.setup.rules]

    @property
    def preset(self) -> str | None:
        presets = self.rules.limits.presets
        return next((name for name, size in presets.items() if size == self.size), None)

    @property
    def game_number(self) -> int | None:
        return self.setup.seed if self.safe_start and not self.setup.switch("chosen") else None

    @property
    def is_clock_running(self) -> bool:
        return self.first_dig is not None and not self.ending

    @property
    def seconds_shown(self) -> int:
        return self.milliseconds // SECOND

    @property
    def has_table(self) -> bool:
        return self.preset is not None

    @property
    def may_set_record(self) -> bool:
        is_known_field = self.safe_start is not None
        is_barred = self.preset is None or self.has_cheated or is_known_field
        return super().may_set_record and not is_barred

    @property
    def three_bv(self) -> int | None:
        """The fewest digs that clear the field. It tells of the mines, so it waits for the end."""
        return three_bv(self.field.layout) if self.ending and self.field.is_laid else None

    def situation(self) -> Situation:
        return self.field.situation(self.flags, [self.safe_start] if self.safe_start else [])

    def _tiles_in_play(self) -> dict[Square, Tile]:
        tiles = dict.fromkeys(self.field.layout.bombs if self.is_cheating else (), Tile.QUESTION)
        if self.safe_start and self.safe_start not in self.field.counts:
            tiles[self.safe_start] = Tile.SAFE_MARK
        return tiles | self.marks

    def _mark_after(self, mark: Tile | None) -> Tile | None:
        if mark is None:
            return Tile.FLAG
        return Tile.QUESTION if mark is Tile.FLAG and self.uses_marks else None

    def _begin(self, square: Square) -> None:
        super()._begin(square)
        self._started_at = self.now
        # Fairness was proved from the starting square alone.
        self.is_fair = self.is_fair and self.safe_start in (None, square)

    def _time_passed(self) -> list[Event]:
        if self.is_clock_running:
            self.milliseconds = self.now - self._started_at
        return []

    def _apply(self, move: Move) -> list[Event]:
        if not move.word:
            return super()._apply(move)
        refuse_if(self.ending and "The game is over.")
        on = move.word == "on"
        if move.verb == "marks":
            self.uses_marks = on
            self.is_cheating = self.is_cheating and on
        else:
            refuse_if(on and not self.uses_marks and "Cheat needs Marks to be on.")
            self.is_cheating = on
            self.has_cheated = self.has_cheated or on
        return []
