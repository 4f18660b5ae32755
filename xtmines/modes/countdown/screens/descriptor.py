"""The descriptor of Countdown."""

from xtmines.modes.countdown.screens.readouts import PRESENTER
from xtmines.modes.countdown.screens.screen import begin, go_on
from xtmines.ui.play.round import put_away
from xtmines.ui.services import ModeScreens, TitleEntry

DESCRIPTOR = ModeScreens(
    "countdown",
    (TitleEntry("Countdown", "icon/paw", "Dig out the field before it all blows up.", begin),),
    PRESENTER,
    "countdown.toml",
    go_on,
    put_away,
)
