"""What every piece of kit answers: where it reaches, what it would do, and what it does."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from xtmines.core.board import Board
from xtmines.core.grid import Square, manhattan
from xtmines.core.moves import USE, Move
from xtmines.modes.campaign.rules.minefield import Minefield

#: The squares that a piece is aimed at, in order. While the player aims, the last may be missing.
Aim = tuple[Square, ...]


class Preview(NamedTuple):
    """What a piece would do, as far as the screen tells."""

    #: Those that it would change.
    squares: frozenset[Square]
    #: Why it may kill the man, or "".
    warning: str = ""
    #: What it promises, or "".
    prospect: str = ""


class Effect(NamedTuple):
    """What a piece did to the field, and what it leaves for the game to blow up."""

    blasts: Aim = ()
    #: Squares that show something new without a blast.
    changed: frozenset[Square] = frozenset()
    #: For the status line. A blast tells its own.
    news: str = ""


class Piece(ABC):
    """One kind of kit. It has no state, so the man carries the same object several times."""

    #: One word: in `use NAME X Y`, and in the sprites `icon/NAME` and `fx/NAME-0..3`.
    name: ClassVar[str]
    #: Its button's tooltip.
    tip: ClassVar[str]
    #: A rule that is easy to forget, for its card and for while it is aimed. Or "".
    caution: ClassVar[str] = ""
    #: As in "press Enter to throw".
    verb: ClassVar[str] = "use"
    #: The status line while it flies.
    cry: ClassVar[str] = "Stand by!"
    sound: ClassVar[str] = "throw"
    #: How many squares the player picks, 1 or 2.
    squares_to_aim: ClassVar[int] = 1
    #: Whether the first of two will do alone. On the screen, he then picks it twice.
    second_is_optional: ClassVar[bool] = False
    #: Whether a rescued comrade replaces one that was used on his field, at the latest at the flag.
    comrades_carry_spares: ClassVar[bool] = False

    def __eq__(self, other: object) -> bool:
        """So that a copy of a game still knows its pieces."""
        return type(other) is type(self)

    def __hash__(self) -> int:
        return hash(type(self))

    @property
    def noun(self) -> str:
        """What buttons and sentences call it."""
        return self.name

    @property
    def one(self) -> str:
        return f"a {self.noun}"

    @property
    def plural(self) -> str:
        return f"{self.noun}s"

    @property
    def icon(self) -> str:
        return f"icon/{self.name}"

    def move(self, aim: Aim) -> Move:
        if self.second_is_optional and aim[0] == aim[-1]:
            aim = aim[:1]
        return Move(USE, aim[0], self.name, *aim[1:])

    @abstractmethod
    def reach(self, field: Minefield, chosen: Aim) -> set[Square]:
        """The area that is lit for picking the next square, after those `chosen`."""

    @abstractmethod
    def how_to_aim(self, field: Minefield, chosen: Aim) -> str:
        """A sentence on picking the next square."""

    @abstractmethod
    def why_not(self, field: Minefield, aim: Aim) -> str | None:
        """Why the last square of `aim` may not be picked. Those before it have passed."""

    @abstractmethod
    def preview(self, board: Board, aim: Aim) -> Preview:
        """It gets the board and not the field, so that it can give nothing away."""

    def is_too_close(self, board: Board, square: Square) -> bool:
        """Whether to tint the square as a danger before it is even pointed at."""
        return False

    @abstractmethod
    def use(self, field: Minefield, aim: Aim) -> Effect:
        """Change the field, for a whole aim that `why_not` has passed."""


def diamond(centre: Square, furthest: int, nearest: int = 0) -> set[Square]:
    """The squares at those distances, counted across and down. Some may lie off the field."""
    (x, y), span = centre, range(-furthest, furthest + 1)
    around = ((x + across, y + down) for across in span for down in span)
    return {square for square in around if nearest <= manhattan(square, centre) <= furthest}
