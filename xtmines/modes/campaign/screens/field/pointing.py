"""What the status line says of a clue that is pointed at."""

from xtmines.core.board import Board
from xtmines.core.grid import Square
from xtmines.core.kinds import Raised
from xtmines.core.text import counted
from xtmines.ui.field.looks import figure, standing
from xtmines.ui.panel.status import Status


def clue_status(board: Board, square: Square | None) -> Status | None:
    """None for a square that is no clue, and for the man's own count, which is told anyway."""
    if square is None:
        return None
    own = board.sighted.get(Raised(*square))
    if own := own or (board.sighted.get(square) if square != board.man else None):
        kind = own.kind
        icon = standing(board, kind, square, own.bombs) if kind.sprites.fixture else ""
        text = f"This {kind.noun} counts {counted(own.bombs, 'bomb')} {kind.words.sight}."
        return Status(text, icon or figure(board, square, own.bombs))
    ground = board.terrain.kind_at(square)
    if ground and ground.sight and not board.is_walked(square):
        text = f"Once entered, this {ground.noun} counts only the bombs {ground.words.sight}."
        return Status(text, ground.sprites.underfoot)
    return None
