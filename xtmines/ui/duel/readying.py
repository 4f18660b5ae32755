"""Before and between games: saying that one is ready, and proposing other terms."""

from functools import partial

from xtmines.games.duel_terms import Terms
from xtmines.net.status import status_line
from xtmines.net.view import DuelView
from xtmines.ui.desktop import Desktop
from xtmines.ui.dialogs import FRAME_HEIGHT
from xtmines.ui.duel.session import DuelSession
from xtmines.ui.duel.terms import TERMS_HEIGHT, described, paint_terms
from xtmines.ui.kit import widgets
from xtmines.ui.kit.canvas import Align, Canvas
from xtmines.ui.kit.controls import Control
from xtmines.ui.kit.geometry import Rect
from xtmines.ui.kit.lettering import Style
from xtmines.ui.kit.widgets import BUTTON_HEIGHT, Button
from xtmines.ui.preferences import Preferences
from xtmines.ui.screen import Screen, ScreenStack


def ready_button(preferences: Preferences, desktop: Desktop, session: DuelSession) -> Button:
    duel = session.duel
    label = "Rematch" if duel.is_rematch else "Ready"
    tip = preferences.tip("The game begins once both are ready.", "new_game")
    if duel.is_ready and duel.may_withdraw:
        withdraw = partial(_withdraw, desktop, session)
        return Button("Not yet", withdraw, "Take that back.", "icon/pause", name=label)
    action = session.get_ready if duel.may_get_ready else None
    words = "Accept" if duel.proposer else label
    return Button(words, action, tip, "icon/duel", is_primary=True, name=label)


def _withdraw(desktop: Desktop, session: DuelSession) -> None:
    if not desktop.is_double_click:  # Its first click said the opposite.
        session.withdraw()


def terms_button(stack: ScreenStack, session: DuelSession) -> Button:
    duel = session.duel
    may_change = duel.is_between_games and duel.has_opponent
    action = partial(stack.push, TermsDialog(session)) if may_change else None
    tip = "Propose another size, density, clock or mode."
    return Button("Change terms", action, tip)


def paint_ready_panel(canvas: Canvas, field: Rect, duel: DuelView, buttons: list[Button]) -> None:
    """Over the covered field, until the first game begins."""
    rect = field.centred(470, 190 if buttons else 140)
    canvas.controls.append(Control("ready panel", rect))
    widgets.panel(canvas, rect)
    room = rect.inset(18, 14)
    if buttons:
        below, room = room.cut_bottom(BUTTON_HEIGHT + 6, 10)
        widgets.button_row(canvas, below, buttons)
    news, terms = room.rows(2)
    canvas.paragraph(status_line(duel), news, Style.BOLD, align=Align.CENTRE, may_shorten=True)
    ink = canvas.colours.accent if duel.proposer else canvas.colours.text
    canvas.paragraph(described(duel.next_terms), terms, colour=ink, align=Align.CENTRE)


class TermsDialog(Screen):
    """Proposes the terms of the next game."""

    is_overlay = True

    def __init__(self, session: DuelSession) -> None:
        self._session = session
        self.terms = session.duel.next_terms

    def on_top(self) -> None:
        self._session.withdraw()  # No clock may start behind this dialog.

    def _change(self, terms: Terms) -> None:
        self.terms = terms

    def _propose(self) -> None:
        self.close()
        self._session.link.ready(self.terms)

    def paint(self, canvas: Canvas) -> None:
        height = FRAME_HEIGHT + TERMS_HEIGHT + BUTTON_HEIGHT + 16
        below, room = widgets.dialog(canvas, "The next game", 780, height).cut_bottom(
            BUTTON_HEIGHT, 12
        )
        paint_terms(canvas, room, self.terms, self._change)
        tip = "You are then ready, and your opponent is asked."
        buttons = [
            Button("Propose", self._propose, tip, is_primary=True),
            Button("Cancel", self.close),
        ]
        widgets.button_row(canvas, below.centred(360, below.height), buttons)
