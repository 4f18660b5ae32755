"""What stands on the ground does between moves."""

from xtmines.core.gestures.sight import Sight
from xtmines.core.grid import Square
from xtmines.core.kinds import Raised
from xtmines.platform.frame import BLACK, Colour
from xtmines.ui.field.brush import Brush
from xtmines.ui.field.looks import floor

_SIGHT: Colour = (102, 230, 255, 255)
#: In squares, at each end of a dash.
_DASH_GAP = 0.22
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
            _paint_dashes(brush, {(square[0], square[1]), *sight})


def _paint_dashes(brush: Brush, squares: set[Square]) -> None:
    """Unlike the pointer's unbroken frame in form and in colour, so that the two may cross."""
    gap = brush.camera.side * _DASH_GAP
    for square in filter(brush.camera.shows, sorted(squares)):
        for edge in brush.edges(square, squares, 2):
            dash = edge.inset(gap, 0) if edge.width > edge.height else edge.inset(0, gap)
            brush.canvas.fill(dash.inset(-1), BLACK)
            brush.canvas.fill(dash, _SIGHT)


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
