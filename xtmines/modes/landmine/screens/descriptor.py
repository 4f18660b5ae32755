"""The descriptor of Landmine."""

from xtmines.modes.landmine.screens.readouts import PRESENTER
from xtmines.modes.landmine.screens.starting import begin, give_up, go_on
from xtmines.ui.services import ModeScreens, TitleEntry

DESCRIPTOR = ModeScreens(
    "landmine",
    (TitleEntry("Landmine", "icon/leg", "Cross a small field on two legs, with no clock.", begin),),
    PRESENTER,
    "landmine.toml",
    go_on,
    give_up,
)
