"""Showing the other player a square, and seeing theirs."""

from xtmines.core.grid import Square
from xtmines.modes.duel.screens.session import DuelSession
from xtmines.platform.frame import WHITE
from xtmines.ui.field.view import FieldView
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.theme import faded

_SECONDS_POINTED = 8
_POINTED_AT = (0, 230, 40, 150)


class Pointing:
    """Both players' pointers on the field, each for a few seconds."""

    def __init__(self, session: DuelSession, view: FieldView) -> None:
        self._session = session
        self._view = view
        #: The next click on the field points, for those with no keyboard at hand.
        self.is_on = False
        self._shown_until: dict[str, float] = {}

    def toggle(self) -> None:
        self.is_on = not self.is_on

    def send(self, square: Square) -> None:
        self.is_on = False
        self._session.link.point(square)

    def show(self, seat: str, now: float) -> None:
        self._shown_until[seat] = now + _SECONDS_POINTED

    def paint(self, canvas: Canvas) -> None:
        duel = self._session.duel
        for seat, square in duel.pointers.items():
            if (seconds := self._shown_until.get(seat, 0) - canvas.now) > 0:
                self._paint_pointer(square, is_own=seat == duel.seat)
                canvas.repaint_in(seconds)

    def _paint_pointer(self, square: Square, *, is_own: bool) -> None:
        if not is_own:
            self._view.brush.sprite("white", [square], _POINTED_AT, size=1.3)
        tint = faded(WHITE, 0.55) if is_own else WHITE
        self._view.brush.sprite("over/opponent", [square], tint, size=1.6)
