"""Before and between games: saying that one is ready, and proposing other terms."""

from functools import partial

from xtmines.modes.duel.net.client.status import status_line
from xtmines.modes.duel.net.client.view import DuelView
from xtmines.modes.duel.screens.keys import key_for
from xtmines.modes.duel.screens.session import DuelSession
from xtmines.modes.duel.screens.terms import described, paint_terms
from xtmines.modes.duel.terms import Terms
from xtmines.ui.desktop import Desktop
from xtmines.ui.screen import Screen, ScreenStack
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action, Control
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import BUTTON_HEIGHT, Button


def ways_on(
    stack: ScreenStack, desktop: Desktop, session: DuelSession, invite: Action, meet: Action
) -> list[Button]:
    """To the next game. The primary one is what the key for a new game does."""
    duel, key = session.duel, key_for("new_game")
    if not duel.seat:
        sit = Button("Take the seat", session.link.sit, "Play the next game.", detail=key)
        return [sit._replace(is_primary=True)] if duel.may_sit else []
    if duel.has_lost_stranger:
        tip = "Leave this room, and play whoever is waiting."
        return [Button("Meet someone else", meet, tip, detail=key, is_primary=True)]
    if duel.is_connected and not duel.has_opponent:
        link = Button("Invite", invite, "The link to the free seat.", detail=key, is_primary=True)
        return [] if duel.is_with_strangers else [link]
    buttons = [_ready_button(desktop, session), _terms_button(stack, session)]
    if duel.proposer and not (duel.proposer == duel.seat and duel.is_ready):
        label = "Withdraw" if duel.proposer == duel.seat else "Decline"
        tip = "Go back to the terms as they were."
        buttons.insert(1, Button(label, session.decline, tip, detail=key_for("decline")))
    return buttons


def _ready_button(desktop: Desktop, session: DuelSession) -> Button:
    duel = session.duel
    label = "Rematch" if duel.is_rematch else "Ready"
    if duel.may_withdraw:
        words = "Withdraw" if duel.proposer == duel.seat else "Not yet"
        withdraw, key = partial(_withdraw, desktop, session), key_for("decline")
        return Button(words, withdraw, "Take that back.", detail=key, name=label)
    action = session.get_ready if duel.may_get_ready else None
    words = "Accept" if duel.proposer not in (None, duel.seat) else label
    tip, key = "The game begins once both are ready.", key_for("new_game")
    return Button(words, action, tip, detail=key, is_primary=True, name=label)


def _withdraw(desktop: Desktop, session: DuelSession) -> None:
    if not desktop.is_double_click:  # Its first click said the opposite.
        session.withdraw()


def _terms_button(stack: ScreenStack, session: DuelSession) -> Button:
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
        tip = "You are then ready, and your opponent is asked."
        buttons = [
            Button("Propose", self._propose, tip, is_primary=True),
            Button("Cancel", self.close),
        ]
        with scrolling.dialog(canvas, "The next game", 780, buttons) as flow:
            paint_terms(flow, self.terms, self._change)
            flow.note(f"Propose: {tip.lower()}" * canvas.is_compact)
