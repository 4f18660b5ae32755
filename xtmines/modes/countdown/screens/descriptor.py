"""What the shared screens ask of Countdown."""

from xtmines.modes.countdown.screens.readouts import PRESENTER
from xtmines.modes.countdown.screens.screen import go_on
from xtmines.ui.play.round import put_away
from xtmines.ui.services import ModeScreens

DESCRIPTOR = ModeScreens(PRESENTER, help_file="countdown.toml", resume=go_on, give_up=put_away)
