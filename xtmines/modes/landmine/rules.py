"""Landmine's rules: two legs, no clock, and a walk from corner to corner."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import ClassVar

from xtmines.core.board import Board, Tile
from xtmines.core.digging.sizes import check_range
from xtmines.core.errors import Problem
from xtmines.core.events import Crossed, Died, Ending, Event, Exploded, HintAsked, Marked, Walked
from xtmines.core.game import Game
from xtmines.core.gestures.meaning import MoveSet
from xtmines.core.grid import Grid, Square
from xtmines.core.moves import Move, refuse_if
from xtmines.core.orders import CrossingOrder, Dealer
from xtmines.core.position import Position
from xtmines.core.rules import Rules, by_version
from xtmines.core.setup import Setup, new_setup
from xtmines.core.situation import Situation
from xtmines.core.text import counted
from xtmines.core.walking import WalkedField
from xtmines.dealer import deal

DEFAULT_SIZE = 15
DEFAULT_PERCENT = 15
MOVE_SET = MoveSet("mark", "mark", "mine", must_walk_up=False)


@dataclass(frozen=True, kw_only=True)
class LandmineRules(Rules):
    """The figures of one version of Landmine."""

    legs: int
    smallest_size: int
    largest_size: int
    #: Above this share of mines a field is wild.
    fair_percent: int

    def order(self, setup: Setup) -> CrossingOrder:
        size = setup.number("size", self.smallest_size, self.largest_size)
        mines = setup.number("mines", 1, most_mines(size))
        fair = not setup.switch("wild") and mines <= self.most_fair_mines(size)
        return CrossingOrder(Grid(size, size), mines, setup.seed, fair, dealer=setup.dealer)

    def most_fair_mines(self, size: int) -> int:
        return size * size * self.fair_percent // 100


LANDMINE = LandmineRules(
    game="landmine",
    version=1,
    legs=2,
    smallest_size=3,
    largest_size=30,
    fair_percent=30,
)


def most_mines(size: int) -> int:
    return size * size // 2


def check_board(size: int, mines: int) -> None:
    check_range("the size", size, LANDMINE.smallest_size, LANDMINE.largest_size)
    check_range(f"the mines on a {size}x{size} board", mines, 1, most_mines(size))


def landmine_setup(
    size: int | None = None,
    mines: int | None = None,
    seed: int | None = None,
    *,
    wild: bool = False,
) -> Setup:
    size = DEFAULT_SIZE if size is None else size
    mines = size * size * DEFAULT_PERCENT // 100 if mines is None else mines
    check_board(size, mines)
    return new_setup(LANDMINE, seed, size=size, mines=mines, wild=wild, practice=seed is not None)


class Landmine(Game):
    """A game of Landmine."""

    HAS_STATISTICS = True
    RULEBOOK: ClassVar[Mapping[int, LandmineRules]] = by_version(LANDMINE)
    DEALER = staticmethod(deal)
    GRAMMAR = MappingProxyType({"step": "X Y", "mark": "X Y", "hint": "", "resign": ""})

    def __init__(self, setup: Setup, dealer: Dealer) -> None:
        super().__init__(setup, dealer)
        order = self.rules.order(setup)
        self.size = order.grid.width
        #: As dealt. `mines_left` drops with each leg.
        self.mines = order.bombs
        self.deal = dealer(order)
        if self.deal.layout.grid != order.grid or len(self.deal.layout.bombs) != self.mines:
            raise Problem(f"the field is not {order.grid} with {counted(self.mines, 'mine')}")
        self.field = WalkedField(self.deal.layout)
        self.marks: set[Square] = set()
        self.deaths: list[Died] = []
        self.is_hinted = False
        self.message = (
            "Walk to the bottom right corner. You have two legs, and all the time you want."
        )
        if not self.is_fair:
            self.message += " This field is wild: it may need a guess."

    @property
    def rules(self) -> LandmineRules:
        return self.RULEBOOK[self.setup.rules]

    @property
    def grid(self) -> Grid:
        return self.field.grid

    @property
    def is_fair(self) -> bool:
        return self.deal.is_fair

    @property
    def legs(self) -> int:
        return self.rules.legs - len(self.deaths)

    @property
    def steps(self) -> int:
        return len(self.field.walked) - 1

    @property
    def mines_left(self) -> int:
        return len(self.field.layout.bombs)

    def board(self) -> Board:
        tiles = dict.fromkeys(self.marks, Tile.GREEN_MISS if self.ending else Tile.RING)
        if self.ending:
            tiles |= dict.fromkeys(self.field.layout.bombs, Tile.RED_MINE)
        tiles |= {death.bomb: Tile.CRATER for death in self.deaths}
        tiles[self.field.flag] = Tile.GOAL
        return Board(self.grid, self.field.counts(), tiles, self.field.man)

    def situation(self) -> Situation:
        clear = frozenset({self.field.flag} - self.field.walked)
        position = Position(self.grid, self.field.counts(), self.mines_left, clear)
        return Situation(position, self.field.flag, frozenset(self.marks), noun="mine")

    def _apply(self, move: Move) -> list[Event]:
        refuse_if(self.ending and "The game is over.")
        if move.square is not None:
            return self._step(move.square) if move.verb == "step" else self._mark(move.square)
        if move.verb == "resign":
            return self._end(Ending.GAVE_UP, "You gave up.")
        self.is_hinted = True
        return [HintAsked(self.situation())]

    def _mark(self, square: Square) -> list[Event]:
        refuse_if(square in self.field.walked and "A visited square cannot be marked.")
        refuse_if(square == self.field.flag and "The goal is always clear, and cannot be marked.")
        self.marks ^= {square}
        return [Marked((square,), is_removal=square not in self.marks)]

    def why_not_step(self, square: Square) -> str:
        if square in self.marks:
            return "That square is marked. Remove the mark to step there."
        is_near = square in self.field.walked or self.field.touches_walked(square)
        return "" if is_near else "Too far: that square is not beside a visited one."

    def _step(self, square: Square) -> list[Event]:
        field = self.field
        refuse_if(self.why_not_step(square))
        events: list[Event] = [] if square == field.man else [Walked(field.man, square)]
        is_mine = square in field.layout.bombs
        if is_mine:
            self.deaths.append(Died(square, square, self.situation()))
            events += [Exploded(((square,),)), self.deaths[-1]]
            field.layout = field.layout.without([square])
        field.walked.add(square)
        field.man = square
        if not self.legs:
            return events + self._end(Ending.BLOWN_UP, "Boom! That was your last leg.")
        if square == self.field.flag:
            news = f"You made it, in {counted(self.steps, 'step')} on {counted(self.legs, 'leg')}."
            return [*events, Crossed(), *self._end(Ending.WON, news)]
        news = "Boom! You lost a leg. " if is_mine else ""
        self.message = f"{news}{counted(field.layout.count(square), 'mine')} around you."
        return events
