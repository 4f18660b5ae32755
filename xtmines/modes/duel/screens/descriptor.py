"""The descriptor of the duel."""

from xtmines.modes.duel.screens.readouts import PRESENTER
from xtmines.ui.services import ModeScreens, Services, TitleEntry


def _open_lobby(services: Services) -> None:
    # Not at the top, where the network's modules would slow every launch.
    from xtmines.modes.duel.screens.starting import begin

    begin(services)


DESCRIPTOR = ModeScreens(
    "duel",
    (TitleEntry("Duel", "icon/duel", "Two players, one field: a bot or a friend.", _open_lobby),),
    PRESENTER,
    "duel.toml",
)
