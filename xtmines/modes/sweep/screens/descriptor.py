"""The descriptor of Sweep."""

from xtmines.modes.sweep.screens.readouts import PRESENTER
from xtmines.modes.sweep.screens.starting import begin, go_on
from xtmines.ui.play.round import put_away
from xtmines.ui.services import ModeScreens, TitleEntry

DESCRIPTOR = ModeScreens(
    "sweep",
    (TitleEntry("Sweep", "tile/flag", "The classic: dig out every square with no mine.", begin),),
    PRESENTER,
    "sweep.toml",
    go_on,
    put_away,
)
