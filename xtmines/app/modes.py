"""The list of modes. Importing it makes them known to the shared code."""

from typing import TYPE_CHECKING

from xtmines.core.catalogue import GAMES, Catalogue
from xtmines.formats import MODE_CODES
from xtmines.modes.campaign.mode import MODE as CAMPAIGN
from xtmines.modes.countdown.mode import MODE as COUNTDOWN
from xtmines.modes.duel.mode import MODE as DUEL
from xtmines.modes.landmine.mode import MODE as LANDMINE
from xtmines.modes.sweep.mode import MODE as SWEEP
from xtmines.store.records.seals import SEALS

if TYPE_CHECKING:
    from xtmines.ui.services import ModeScreens

MODES = (CAMPAIGN, LANDMINE, SWEEP, COUNTDOWN, DUEL)
SCREENS: Catalogue["ModeScreens"] = Catalogue()

for _mode in MODES:
    GAMES.add(_mode.name, _mode.load_game)
    if _mode.load_codes:
        MODE_CODES.add(_mode.name, _mode.load_codes)
    if _mode.load_seal:
        SEALS.add(_mode.name, _mode.load_seal)
    SCREENS.add(_mode.name, _mode.load_screens)
