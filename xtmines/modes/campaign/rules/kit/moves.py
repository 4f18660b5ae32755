"""Reading the moves that spend a piece of kit: `throw X Y` and `use PIECE X Y [X Y]`."""

from collections.abc import Iterable

from xtmines.core.moves import USE, Move, Unreadable
from xtmines.core.text import quoted
from xtmines.modes.campaign.rules.kit.grenade import GRENADE
from xtmines.modes.campaign.rules.kit.piece import Piece


def piece_of(move: Move, pieces: Iterable[Piece]) -> Piece:
    name = move.word if move.verb == USE else GRENADE.name
    for piece in pieces:
        if piece.name == name:
            return piece
    raise Unreadable(f"There is no piece of kit called {quoted(name)}.")


def check_use(move: Move, pieces: Iterable[Piece]) -> None:
    """Raises `Unreadable` unless it names one of them, with as many squares as that takes."""
    if not move.word:
        raise Unreadable(f"Write that move as: {USE} PIECE X Y [X Y]")
    piece = piece_of(move, pieces)
    most = piece.squares_to_aim
    if not most - piece.second_is_optional <= len(move.squares) <= most:
        form = " X Y [X Y]" if piece.second_is_optional else " X Y" * most
        raise Unreadable(f"Write that move as: {USE} {piece.name}{form}")
