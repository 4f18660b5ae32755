"""What stands on the ground does between moves."""

from xtmines.core.gestures.sight import Sight
from xtmines.core.kinds import Raised
from xtmines.ui.field.brush import Brush
from xtmines.ui.field.looks import floor

_WAVE = 0.3
#: They stop, so that a window that nobody plays in goes back to sleep.
_WAVES = 8


def paint_sights(brush: Brush) -> None:
    """A tower or a tripod means nothing without its sight, so that shows while it can tell more."""
    is_blank = Sight(brush.board).is_blank
    for square, (_, sight, kind) in brush.board.sighted.items():
        is_drawn = kind.sprites.fence or kind.sprites.beam
        is_fixed = kind.is_solid or isinstance(square, Raised)
        if is_fixed and not is_drawn and any(map(is_blank, sight)):
            brush.show_sight(square, is_faint=True)


def paint_waving(brush: Brush, since_move: float) -> None:
    """Those that wave do so for a while after each move."""
    if not 0 <= since_move < _WAVE * _WAVES:
        return
    for kind, squares in brush.board.terrain.kinds.items():
        if kind.sprites.waving and brush.canvas.beat(_WAVE) % 2:
            for square in squares:
                for sprite in floor(brush.board, brush.looks, square, is_walked=False):
                    brush.sprite(sprite, [square])
            brush.sprite(kind.sprites.waving, squares)
