"""What the challenge codes of every game for one digger hold: the size, and the first dig."""

from typing import NamedTuple

from xtmines.core.digging.sizes import Size
from xtmines.core.digging.solitaire import Solitaire
from xtmines.core.grid import Square
from xtmines.core.setup import Setup
from xtmines.core.text import counted
from xtmines.formats.codes import SIDES, Challenge, Figure, Places


class DiggingFigures(NamedTuple):
    """The first places of such a code."""

    size: Size
    first_dig: Square
    fair: bool


def pack_digging(challenge: Challenge) -> list[Figure]:
    width, height, mines = _size_of(challenge.setup)
    x, y = challenge.first_dig or (0, 0)
    size = [(width, SIDES), (height, SIDES), (mines, width * height)]
    return [*size, (x, width), (y, height), (challenge.setup.switch("fair"), 2)]


def unpack_digging(places: Places) -> DiggingFigures:
    width, height = places.take(SIDES) or 1, places.take(SIDES) or 1
    size = Size(width, height, places.take(width * height))
    return DiggingFigures(size, (places.take(width), places.take(height)), bool(places.take(2)))


def digging_challenge(game: Solitaire, first_dig: Square | None) -> Challenge | None:
    """None until the mines are laid, and for a field from a file."""
    if not first_dig or game.setup.switch("chosen"):
        return None
    return Challenge(game.setup, first_dig).as_coded()


def field_in_words(setup: Setup) -> str:
    width, height, mines = _size_of(setup)
    return f"{width}x{height} with {counted(mines, 'mine')}"


def _size_of(setup: Setup) -> Size:
    return Size(*map(int, setup.word("board").split("x")))
