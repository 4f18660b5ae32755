"""The way into a duel, from the title screen and from the command line."""

from xtmines.modes.duel.screens.lobby import LobbyScreen
from xtmines.modes.duel.screens.plans import Plan
from xtmines.ui.services import Services


def begin(services: Services, plan: Plan | None = None) -> None:
    """The lobby lies under every duel, so that a wrong address can be mended there."""
    plan = plan or Plan()
    lobby = LobbyScreen(services, plan)
    services.stack.push(lobby)
    if plan.way:
        lobby.set_out(plan)
