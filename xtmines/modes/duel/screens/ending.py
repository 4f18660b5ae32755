"""What lies over a finished duel's field: the other flags, and the square that decided it."""

from xtmines.modes.duel.names import SEATS
from xtmines.modes.duel.net.client.view import DuelView
from xtmines.modes.duel.screens.scoreboard import is_first, seat_colour
from xtmines.solver.odds import percentage
from xtmines.ui.field.view import FieldView
from xtmines.ui.panel.advice import OddsMap
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Rect

#: A pole and its cloth, as each bar's top, length and height, on a square of so many dots.
_PENNANT, _DOTS = ((1, 1, 12), (1, 3, 7), (2, 5, 5), (3, 7, 3)), 16
#: Along the top edge, clear of the figure of the odds.
_TAB = ((1, 6, 2),)


def paint_ending(canvas: Canvas, view: FieldView, duel: DuelView, *, has_odds: bool) -> None:
    """The player's own flags are on the board, unless the odds have taken their place."""
    camera = view.camera
    for seat in (each for each in SEATS if has_odds or each != duel.seat):
        for square in filter(camera.shows, duel.final_flags(seat)):
            _paint_flag(canvas, camera.rect_of(square), duel, seat, _TAB if has_odds else _PENNANT)
    for square in filter(camera.shows, duel.exploded if has_odds else ()):
        canvas.outline(camera.rect_of(square).inset(-3), canvas.colours.danger, 3)


def odds_line(duel: DuelView, odds: OddsMap) -> str:
    if not duel.exploded:
        return odds.text
    risk = percentage(odds.risks[duel.exploded[0]].chance)
    return f"Before the last move, the framed mine had a risk of {risk}. Tabs show the flags."


def _paint_flag(
    canvas: Canvas, square: Rect, duel: DuelView, seat: str, shape: tuple[tuple[int, int, int], ...]
) -> None:
    """Each seat has a side as well as a colour of its own."""
    dot, ink = square.width / _DOTS, canvas.colours.well
    bars = [
        Rect(
            square.x + dot if is_first(duel, seat) else square.right - (length + 1) * dot,
            square.y + top * dot,
            length * dot,
            height * dot,
        )
        for top, length, height in shape
    ]
    for bar in bars:
        canvas.fill(bar.inset(-dot), ink)
    for bar in bars:
        canvas.fill(bar, seat_colour(canvas, duel, seat))
