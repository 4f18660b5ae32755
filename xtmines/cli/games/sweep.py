"""The descriptor of Sweep."""

from xtmines.ui.play.round import put_away
from xtmines.ui.services import GameDescriptor, TitleEntry
from xtmines.ui.sweep.readouts import PRESENTER
from xtmines.ui.sweep.starting import begin, go_on

DESCRIPTOR = GameDescriptor(
    "sweep",
    (TitleEntry("Sweep", "tile/flag", "The classic: dig out every square with no mine.", begin),),
    PRESENTER,
    "sweep.toml",
    go_on,
    put_away,
)
