"""The way into a duel, from the title screen and from the command line."""

from typing import TYPE_CHECKING

from xtmines.ui.duel.lobby import LobbyScreen
from xtmines.ui.duel.plans import Plan

if TYPE_CHECKING:
    from xtmines.ui.app import App


def begin(app: "App", plan: Plan | None = None) -> None:
    """The lobby lies under every duel, so that a wrong address can be mended there."""
    plan = plan or Plan()
    lobby = LobbyScreen(app, plan)
    app.push(lobby)
    if plan.way:
        lobby.set_out(plan)
