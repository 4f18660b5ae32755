"""Landmine's challenge codes."""

from xtmines.core.setup import Setup
from xtmines.core.text import counted
from xtmines.formats.codes import SIDES, Challenge, Codes, Packed, Places
from xtmines.modes.landmine.rules import Landmine, landmine_setup

_KIND = 5


class LandmineCodes(Codes[Landmine]):
    """One kind: the size, the mines, and whether the field is wild."""

    KINDS = (_KIND,)

    def pack(self, challenge: Challenge) -> Packed:
        setup = challenge.setup
        size, mines = int(setup.word("size")), int(setup.word("mines"))
        figures = [(size, SIDES), (mines, size * size), (setup.switch("wild"), 2)]
        return Packed(_KIND, figures, setup.seed)

    def unpack(self, kind: int, places: Places, rules: int, dealer: int) -> Challenge:
        size = places.take(SIDES) or 1
        mines, wild = places.take(size * size), places.take(2)
        return Challenge(landmine_setup(size, mines, places.seed(), wild=bool(wild)))

    def describe(self, setup: Setup) -> str:
        size, mines = setup.word("size"), counted(int(setup.word("mines")), "mine")
        wild = "wild " * setup.switch("wild")
        return f"A {wild}field of Landmine, {size}x{size} with {mines}"
