"""What there is to say about a kind of ground. The table of them is in `terrain`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple, Protocol

from xtmines.core.grid import Square


class Surroundings(Protocol):
    """What a sight may depend on. A `Terrain` tells it."""

    @property
    def solid(self) -> frozenset[Square]: ...

    def aim_of(self, square: Square) -> tuple[Square, ...]: ...


#: The squares that a clue on this square counts. Any that are off the field are left out later.
SightRule = Callable[[Surroundings, Square], Iterable[Square]]


@dataclass(frozen=True)
class Within:
    """A sight of so many squares to each side, across and down."""

    reach: int

    def __call__(self, _around: Surroundings, square: Square) -> list[Square]:
        (x, y), span = square, range(-self.reach, self.reach + 1)
        return [(x + across, y + down) for down in span for across in span if across or down]


class Find(Enum):
    """What the man gets for entering a square. The game's rules say how much."""

    SUPPLIES = auto()
    RESCUE = auto()


class Sprites(NamedTuple):
    """How a kind is drawn. Each is a sprite's name, or the start of several, or "" for none."""

    #: What stands on it until it is walked, in the place of any mark. `{count}` is its count,
    #: `{joins}` the sides where more of its kind was dealt, and `{facing}` the side of its aim.
    fixture: str = ""
    #: The fixture's other frame, for a while after each move.
    waving: str = ""
    #: Lies on the ground, walked or not, under marks and counts. Walked, it ends in `-walked`.
    underfoot: str = ""
    #: A `/surface` and a `/rim` on the scenery sheet, which cover it until it is walked.
    cover: str = ""
    #: The scenery draws it, as whatever suits the place.
    is_landscape: bool = False
    #: Its count once entered: `/3`, and `-dim/3` when that has no more to tell.
    digits: str = "digit"
    #: In the place of a count that it hides.
    no_count: str = ""
    #: Round its sight: `-n`, `-e`, `-s` and `-w`.
    fence: str = ""
    #: Along its sight, which is straight: `-across` or `-down`, and then `-walked` if it is.
    beam: str = ""
    #: Once it has been blown up: on its square, and with `-n` and so on beside it.
    scorch: str = ""
    soot: str = ""


class Words(NamedTuple):
    """What is said of a kind, where its noun is not enough."""

    #: Where its sight lies, to follow "sees 3 bombs".
    sight: str = "in its sight"
    #: What a proof calls its count, where that is not the noun: "this marsh square".
    seer: str = ""
    #: What that does to the bombs that it counts, with no final s.
    verb: str = "see"
    #: Whether "around it" is true of that sight.
    is_all_round: bool = False
    #: Why it is safe, to go before "a bomb".
    never: str = "never hides"
    #: Refusals.
    no_step: str = ""
    no_mark: str = ""
    #: For a man who could end the walk and leave it behind.
    reminder: str = ""


@dataclass(frozen=True, kw_only=True)
class Kind:
    """One row of the table of ground."""

    #: In records and JSON, and of the `Terrain` field that holds its squares.
    name: str
    #: For one square of it, in sentences and a map's legend.
    noun: str
    #: Its characters in a map, with no bomb and with one. A kind that lacks one is never so.
    clear_symbol: str = ""
    bomb_symbol: str = ""
    #: Where that is not `name`.
    json_name: str = ""
    #: It cannot be entered, and no blast changes that.
    is_solid: bool = False
    #: What it counts, in the place of the eight neighbours. A solid kind shows that from the start.
    sight: SightRule | None = None
    #: How many squares each one is aimed at, for `sight` to work from. They are stored with it.
    aim_sizes: range = range(1)
    #: It shows no count when entered.
    hides_count: bool = False
    #: A crater on it is open ground.
    is_blown_away: bool = False
    #: It is open ground once that is taken.
    find: Find | None = None
    sprites: Sprites = field(default_factory=Sprites)
    words: Words = field(default_factory=Words)

    @property
    def is_clear(self) -> bool:
        """Anyone can see that it holds no bomb."""
        return not self.bomb_symbol

    @property
    def is_bomb(self) -> bool:
        """Anyone can see that it holds one."""
        return not self.clear_symbol

    @property
    def seer(self) -> str:
        return self.words.seer or self.noun

    @property
    def is_aimed(self) -> bool:
        return 0 not in self.aim_sizes


class Sighted(NamedTuple):
    """A count with a sight of its own. Any other count is of its eight neighbours."""

    bombs: int
    sight: tuple[Square, ...]
    kind: Kind


class Raised(NamedTuple):
    """Names a second count on a square, such as a tripod's, which stands over the square's own.

    It lies where its square does, but is never equal to it. So a table of numbers holds both,
    and the solver and the proofs tell them apart as they do any two.
    """

    x: int
    y: int

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Raised) and self.square == other.square

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((self.x, self.y, 1))

    @property
    def square(self) -> Square:
        return (self.x, self.y)
