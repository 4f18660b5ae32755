"""What every game is: a small state machine that reads no clock, file or global randomness."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar

from xtmines.core.board import Board
from xtmines.core.events import Ended, Ending, Event
from xtmines.core.grid import Grid, place
from xtmines.core.moves import Move, Refused, Unreadable
from xtmines.core.orders import Dealer, Order
from xtmines.core.rules import Rules
from xtmines.core.setup import Setup
from xtmines.core.situation import Situation
from xtmines.core.text import quoted

SECOND = 1000


class Game(ABC):
    """One game in play: it takes moves and the time, and gives events and what may be seen."""

    #: Every version of the game's rules.
    RULEBOOK: ClassVar[Mapping[int, Rules]]
    #: Each verb with what follows it: "X Y", a choice such as "on|off", both, or "".
    GRAMMAR: ClassVar[Mapping[str, str]]
    #: Deals its new fields.
    DEALER: ClassVar[Dealer]
    #: Whether its wins and losses are counted, though no table lists them.
    HAS_STATISTICS: ClassVar[bool] = False

    def __init__(self, setup: Setup, dealer: Dealer) -> None:
        """Raises `Problem` if the options or the dealt field break the game's limits."""
        self.setup = setup
        self._dealer = dealer
        #: Milliseconds of play since the game was set up. Pauses are left out by the caller.
        self.now = 0
        self.ending: Ending | None = None
        #: The status line.
        self.message = ""

    @property
    @abstractmethod
    def rules(self) -> Rules:
        """The version that the setup names."""

    @property
    @abstractmethod
    def grid(self) -> Grid: ...

    @property
    def is_clock_running(self) -> bool:
        return False

    @property
    def is_in_play(self) -> bool:
        """False once it has ended, and while a game that goes on has no field in play."""
        return not self.ending

    @property
    def is_at_stake(self) -> bool:
        """Whether the field in play can still score, so that nothing of it may leave the window."""
        return self.is_in_play and not self.setup.is_practice

    @property
    def milliseconds_to_tick(self) -> int:
        """Until the clock on the screen changes."""
        return SECOND - self.now % SECOND

    @property
    def has_table(self) -> bool:
        """Whether a game of this kind plays for a table, unless it is practice."""
        return False

    @abstractmethod
    def board(self) -> Board: ...

    @abstractmethod
    def situation(self) -> Situation: ...

    def order_for(self, move: Move) -> Order | None:
        """The field that this move would have dealt, so that a worker can deal it ahead."""
        return None

    def advance(self, now: int) -> list[Event]:
        """Let time pass. One long step and many short ones come to the same."""
        self.now = max(self.now, now)
        return self._time_passed()

    def play(self, move: Move) -> list[Event]:
        """Raises `Unreadable` or `Refused`, and then nothing has changed."""
        self._check_grammar(move)
        for square in move.squares:
            if not self.grid.holds(square):
                raise Refused(f"{place(square)} is off the field.")
        return self._apply(move)

    @abstractmethod
    def _apply(self, move: Move) -> list[Event]:
        """Play a move that fits the grammar and the field."""

    def _time_passed(self) -> list[Event]:
        return []

    def _end(self, ending: Ending, message: str) -> list[Event]:
        self.ending = ending
        self.message = message
        return [Ended(ending)]

    def _check_grammar(self, move: Move) -> None:
        form = self.GRAMMAR.get(move.verb)
        if form is None:
            raise Unreadable(f"There is no move {quoted(move.verb)}.")
        words = form.removeprefix("X Y").strip().split("|")
        has_its_square = form.startswith("X Y") == (move.square is not None)
        if not has_its_square or move.second or move.word not in words:
            raise Unreadable(f"Write that move as: {move.verb} {form}".strip())


def seconds_to_go(milliseconds: int) -> int:
    """Rounded up, so that a clock shows 0 only once it has run out."""
    return -(-milliseconds // SECOND)
