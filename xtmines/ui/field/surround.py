"""The edge of a field that is larger than its view."""

import math

from xtmines.core.board import Tile
from xtmines.ui.field.camera import Camera
from xtmines.ui.field.view import FieldView
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.controls import Control
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.sizing import TARGET

_PLATE = 26
#: So much of the flag's square may show with none of the flag.
_SLIVER = 3
#: The pointer's tip, as squares that shrink: how far each is from the middle, and its side.
_TIP = ((15, 9), (20, 6), (24, 3))


def paint_surround(canvas: Canvas, field: FieldView) -> None:
    """Covers all of the window but the view, so whatever else the screen has comes after."""
    camera, board = field.camera, field.board
    window, view = canvas.area, camera.view
    for rect in (
        window._replace(height=view.y - window.y),
        window._replace(y=view.bottom, height=window.bottom - view.bottom),
        view._replace(x=window.x, width=view.x - window.x),
        view._replace(x=view.right, width=window.right - view.right),
    ):
        canvas.fill(rect, canvas.colours.backdrop)
    canvas.outline(camera.rect.inset(-2), canvas.colours.edge, 2)
    flag = board.terrain.flag or board.grid.goal
    # A throw's range reaches the edge, where the pointer would hide a target.
    has_room = min(view[2:]) > 2 * TARGET and not field.man.is_aiming
    if has_room and board.tiles.get(flag) is Tile.GOAL:
        _point_to(canvas, camera, camera.rect_of(flag))


def _point_to(canvas: Canvas, camera: Camera, flag: Rect) -> None:
    """It hides a square, so it takes the taps there."""
    if min(flag.within(camera.view)[2:]) > _SLIVER:
        return
    track = camera.view.inset(_TIP[-1][0] + 2)
    across, down = flag.centre[0] - track.centre[0], flag.centre[1] - track.centre[1]
    part = 1 / max(2 * abs(across) / track.width, 2 * abs(down) / track.height)
    spot = Rect(*track.centre, 0, 0).moved(across * part, down * part)
    length = math.hypot(across, down)
    for colour, rim in ((canvas.colours.well, 3), (canvas.colours.accent, 0)):
        for reach, side in _TIP:
            dot = spot.moved(across * reach / length, down * reach / length)
            canvas.fill(dot.centred(side + rim, side + rim), colour)
    widgets.well(canvas, spot.centred(_PLATE, _PLATE), canvas.colours.accent)
    canvas.icon("tile/goal", spot.centre, 1.25)
    tip = "The flag lies that way. This shows the whole field."
    canvas.controls.append(
        Control("to the flag", spot.centred(TARGET, TARGET), camera.toggle_whole, tip)
    )
