"""Sweep's challenge codes."""

from xtmines.core.setup import Setup
from xtmines.formats.codes import Challenge, Codes, Packed, Places
from xtmines.formats.digging_codes import (
    digging_challenge,
    field_in_words,
    pack_digging,
    unpack_digging,
)
from xtmines.modes.sweep.rules import Sweep, sweep_setup

_KIND = 6


class SweepCodes(Codes[Sweep]):
    """One kind: a digging field."""

    KINDS = (_KIND,)

    def pack(self, challenge: Challenge) -> Packed:
        return Packed(_KIND, pack_digging(challenge), challenge.setup.seed)

    def unpack(self, kind: int, places: Places, rules: int, dealer: int) -> Challenge:
        size, first_dig, fair = unpack_digging(places)
        return Challenge(sweep_setup(size, places.seed(), fair=fair), first_dig)

    def describe(self, setup: Setup) -> str:
        return f"A field of Sweep, {field_in_words(setup)}"

    def for_field(self, game: Sweep) -> Challenge | None:
        return digging_challenge(game, game.safe_start or game.first_dig)
