"""Countdown's challenge codes."""

from xtmines.core.setup import Setup
from xtmines.core.text import minutes
from xtmines.formats.codes import Challenge, Codes, Packed, Places
from xtmines.formats.digging_codes import (
    digging_challenge,
    field_in_words,
    pack_digging,
    unpack_digging,
)
from xtmines.modes.countdown.rules import Countdown, countdown_setup

_KIND = 7
#: The base of the clock's place.
_SECONDS = 10_000


class CountdownCodes(Codes[Countdown]):
    """One kind: a digging field, and its seconds."""

    KINDS = (_KIND,)

    def pack(self, challenge: Challenge) -> Packed:
        seconds = int(challenge.setup.word("seconds"))
        return Packed(_KIND, [*pack_digging(challenge), (seconds, _SECONDS)], challenge.setup.seed)

    def unpack(self, kind: int, places: Places, rules: int, dealer: int) -> Challenge:
        size, first_dig, fair = unpack_digging(places)
        seconds = places.take(_SECONDS)
        return Challenge(countdown_setup(size, seconds, places.seed(), fair=fair), first_dig)

    def describe(self, setup: Setup) -> str:
        clock = minutes(int(setup.word("seconds")))
        return f"A field of Countdown, {field_in_words(setup)} in {clock}"

    def for_field(self, game: Countdown) -> Challenge | None:
        return digging_challenge(game, game.first_dig)
