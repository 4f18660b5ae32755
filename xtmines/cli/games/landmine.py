"""The descriptor of Landmine."""

from xtmines.ui.landmine.readouts import PRESENTER
from xtmines.ui.landmine.starting import begin, give_up, go_on
from xtmines.ui.services import GameDescriptor, TitleEntry

DESCRIPTOR = GameDescriptor(
    "landmine",
    (TitleEntry("Landmine", "icon/leg", "Cross a small field on two legs, with no clock.", begin),),
    PRESENTER,
    "landmine.toml",
    go_on,
    give_up,
)
