"""Before the first game: connecting, what to pass on to an opponent, or why it failed."""

from dataclasses import replace
from functools import partial

from xtmines.core.events import Event
from xtmines.modes.duel.net.protocol import ConnectionState
from xtmines.modes.duel.screens.invitation import Invitation
from xtmines.modes.duel.screens.plans import Plan, Way
from xtmines.modes.duel.screens.screen import DuelScreen
from xtmines.modes.duel.screens.session import DuelSession
from xtmines.modes.duel.screens.terms import described
from xtmines.platform.input import KeyPress
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import scrolling
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.widgets import Button

#: Seconds.
_DOUBLE_PRESS = 0.5


class WaitingRoom(Screen):
    """Holds a session until there are two players."""

    def __init__(self, services: Services, plan: Plan) -> None:
        """Raises `Problem` if the plan cannot be read."""
        self._services = services
        self.session = DuelSession(services, plan, self._on_events)
        self.duel = self.session.duel
        self._has_begun = False
        self._opened_at = services.timers.now
        self._invitation = Invitation(self.session, services.desktop, services.stack)

    def _on_events(self, events: list[Event]) -> None:
        if self.duel.game or (self.duel.has_opponent and self.session.has_company):
            self._has_begun = True
            screen = DuelScreen(self._services, self.session, self._invitation, self._meet)
            self.stack.replace(self, screen)
            self.session.listener(events)

    def on_key(self, press: KeyPress, action: str) -> bool:
        """A second Enter, meant for the lobby, must not cancel."""
        is_early = self._services.timers.now - self._opened_at < _DOUBLE_PRESS
        return (is_early and action == "confirm") or super().on_key(press, action)

    def on_removed(self) -> None:
        if not self._has_begun:
            self.session.leave()

    def _meet(self, instead_of: Screen) -> None:
        plan = replace(self.session.plan, way=Way.PAIR, room="", ticket=None)
        self.stack.replace(instead_of, WaitingRoom(self._services, plan))

    def _try_again(self, plan: Plan) -> None:
        self.stack.replace(self, WaitingRoom(self._services, plan))

    def paint(self, canvas: Canvas) -> None:
        duel, way = self.duel, self.session.plan.way
        # Named apart from the invitation's, where Enter must copy and not cancel.
        cancel = Button("Cancel", self.close, name="give up")
        if duel.status.is_final:
            plan = self.session.plan
            buttons = [
                Button("Back", self.close),
                Button("Try again", partial(self._try_again, plan)),
            ]
            if duel.status is ConnectionState.FULL and way is Way.JOIN:
                watch = partial(self._try_again, replace(plan, way=Way.WATCH))
                buttons.append(Button("Watch", watch, is_primary=True))
            _paint_news(canvas, "No duel", duel.status_text, "tile/bomb-mark", buttons)
        elif way is Way.BOT:
            _paint_news(canvas, "Duel", "The bot takes its seat.", "icon/duel", [cancel])
        elif duel.status is not ConnectionState.CONNECTED:
            _paint_news(canvas, "Connecting", duel.status_text, "icon/clock", [cancel])
        elif way in (Way.HOST, Way.NEW_ROOM):
            self._invitation.paint(canvas, "Waiting for an opponent", Button("Cancel", self.close))
        else:
            text = f"The duel begins once both players are here and ready.\n{described(duel.terms)}"
            sit = Button("Take the seat", self.session.link.sit, is_primary=True)
            buttons = [cancel, sit] if duel.may_sit else [cancel]
            _paint_news(canvas, "Waiting for an opponent", text, "icon/clock", buttons)


def _paint_news(canvas: Canvas, title: str, text: str, icon: str, buttons: list[Button]) -> None:
    with scrolling.dialog(canvas, title, 560, buttons) as flow:
        canvas.icon(icon, flow.take(64).centre, 3)
        flow.text(text, align=Align.CENTRE)
