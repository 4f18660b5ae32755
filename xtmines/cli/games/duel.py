"""The descriptor of the duel."""

from xtmines.ui.duel.readouts import PRESENTER
from xtmines.ui.duel.starting import begin
from xtmines.ui.services import GameDescriptor, TitleEntry

DESCRIPTOR = GameDescriptor(
    "duel",
    (TitleEntry("Duel", "icon/duel", "Two players, one field: a bot or a friend.", begin),),
    PRESENTER,
    "duel.toml",
)
