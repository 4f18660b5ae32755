"""What the shared screens ask of Landmine."""

from xtmines.modes.landmine.screens.launch import give_up, go_on
from xtmines.modes.landmine.screens.readouts import PRESENTER
from xtmines.ui.services import ModeScreens

DESCRIPTOR = ModeScreens(PRESENTER, help_file="landmine.toml", resume=go_on, give_up=give_up)
