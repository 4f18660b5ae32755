"""Challenge codes: all that it takes to deal a field or a whole run again, as one short word.

A code is a number whose places are its kind, the versions of its rules and dealer, the figures of
that kind, and last the seed. None of that ever changes; something new is a new kind. Each mode
gives its own kinds, as a `Codes` in its descriptor.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from xtmines.core.catalogue import find_rules, game_class
from xtmines.core.dice import LARGEST_SEED
from xtmines.core.errors import Problem
from xtmines.core.game import Game
from xtmines.core.grid import Square
from xtmines.core.match import Match, start
from xtmines.core.moves import Move
from xtmines.core.orders import Deal
from xtmines.core.setup import Setup
from xtmines.dealer import DEALERS
from xtmines.formats import MODE_CODES
from xtmines.formats.spelling import read_spelt, spell

#: The base of a place that holds a field's width or height.
SIDES = 129
#: The bases of the first places. Their highest digit says: add this, and read another place.
_KINDS, _VERSIONS = 12, 3

G = TypeVar("G", bound=Game)
#: A value, with the base of its place.
Figure = tuple[int, int]


class Challenge(NamedTuple):
    """What a code names. Its setup is always practice."""

    setup: Setup
    #: A digging field is laid round its first dig, so that dig is made for the player.
    first_dig: Square | None = None

    @property
    def code(self) -> str:
        return spell(_pack(self))

    @property
    def description(self) -> str:
        return CODES[self.setup.game].describe(self.setup)

    def start(self) -> Match[Game]:
        """It may take a second to deal."""
        match = start(game_class(self.setup.game), self.setup)
        if self.first_dig:
            match.play(Move("dig", self.first_dig))
        return match

    def as_coded(self) -> "Challenge":
        """Without the options that a code leaves out, which only one game had."""
        return _unpack(Places(_pack(self)))

    def if_it_deals(self, dealt: Deal | None) -> "Challenge | None":
        """To know that, it deals the field again."""
        return self if self.start().record.deals == [dealt] else None


class Packed(NamedTuple):
    """A challenge as the places of its code, but for the versions."""

    kind: int
    figures: Sequence[Figure]
    #: What is left when the places have been read: as a rule, the seed.
    rest: int


class Places:
    """A number whose places each have a base of their own, read from the lowest up."""

    def __init__(self, number: int) -> None:
        self.rest = number

    def take(self, base: int) -> int:
        self.rest, value = divmod(self.rest, base)
        return value

    def take_unbounded(self, base: int) -> int:
        value = 0
        while (digit := self.take(base)) == base - 1:
            value += digit
        return value + digit

    def seed(self) -> int:
        if self.rest > LARGEST_SEED:
            raise Problem("the code's seed is too large")
        return self.rest


class Codes(ABC, Generic[G]):
    """One mode's kinds of challenge code."""

    #: Numbers that no other mode has, or ever had.
    KINDS: ClassVar[Collection[int]]

    @abstractmethod
    def pack(self, challenge: Challenge) -> Packed: ...

    @abstractmethod
    def unpack(self, kind: int, places: Places, rules: int, dealer: int) -> Challenge:
        """The reverse of `pack`. The caller sets the two versions. Raises `Problem`."""

    @abstractmethod
    def describe(self, setup: Setup) -> str:
        """In a few words that give nothing of the field away."""

    def for_field(self, game: G) -> Challenge | None:
        """What deals the field in play again, if that came from the seed."""
        return Challenge(game.setup).as_coded()

    def for_whole_run(self, game: G, deals: Sequence[Deal]) -> Challenge | None:
        """For all the fields of a game that has several, if that may be passed on."""
        return None

    def leads_to_scoring(self, setup: Setup) -> bool:
        """Whether this game's code leads to an attempt that counts, and not to practice."""
        return False


CODES: Mapping[str, Codes[Any]] = MODE_CODES


def read_code(text: str) -> Challenge:
    """From a code, or from a text that holds one. Raises `Problem`."""
    challenge = _unpack(Places(read_spelt(text)))
    if challenge.setup.dealer not in (version for _, version in DEALERS):
        raise Problem(f"it needs a newer xtmines (dealer version {challenge.setup.dealer})")
    return challenge


def may_share(game: Game) -> bool:
    """Not while the code would let the player practise a field that can still score."""
    codes = CODES.get(game.setup.game)
    return not game.is_at_stake or bool(codes and codes.leads_to_scoring(game.setup))


def challenges_of(game: Game, deals: Sequence[Deal]) -> list[Challenge]:
    """For the whole run, if it has a code, and for the field in play."""
    codes = CODES.get(game.setup.game)
    whole = codes.for_whole_run(game, deals) if codes else None
    return list(filter(None, (whole, field_challenge(game, deals[-1] if deals else None))))


def field_challenge(game: Game, dealt: Deal | None) -> Challenge | None:
    """For the field in play, which was `dealt`. None unless the seed gives that very field.

    To know that it deals the field again, which may take a second.
    """
    codes = CODES.get(game.setup.game)
    challenge = codes.for_field(game) if codes else None
    return challenge and challenge.if_it_deals(dealt)


def _unbounded(value: int, base: int) -> list[Figure]:
    highest = base - 1
    repeats, last = divmod(value, highest)
    return [(digit, base) for digit in (*[highest] * repeats, last)]


def _pack(challenge: Challenge) -> int:
    setup = challenge.setup
    kind, figures, number = CODES[setup.game].pack(challenge)
    versions = _unbounded(setup.rules - 1, _VERSIONS) + _unbounded(setup.dealer - 1, _VERSIONS)
    for value, base in reversed([*_unbounded(kind, _KINDS), *versions, *figures]):
        number = number * base + value
    return number


def _unpack(places: Places) -> Challenge:
    kind = places.take_unbounded(_KINDS)
    rules, dealer = places.take_unbounded(_VERSIONS) + 1, places.take_unbounded(_VERSIONS) + 1
    codes = next((codes for codes in CODES.values() if kind in codes.KINDS), None)
    if codes is None:
        raise Problem("it needs a newer xtmines (a new kind of code)")
    setup, first_dig = codes.unpack(kind, places, rules, dealer)
    find_rules(setup.game, rules)
    return Challenge(replace(setup, rules=rules, dealer=dealer), first_dig)
