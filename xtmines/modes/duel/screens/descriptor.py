"""What the shared screens ask of the duel."""

from xtmines.modes.duel.screens.readouts import PRESENTER
from xtmines.ui.services import ModeScreens

DESCRIPTOR = ModeScreens(PRESENTER, help_file="duel.toml")
