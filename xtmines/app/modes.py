"""The list of modes. Importing it makes them known to the shared code."""

from typing import TYPE_CHECKING

from xtmines.core.catalogue import GAMES, Catalogue
from xtmines.formats import MODE_CODES
from xtmines.modes.campaign.mode import MODE as CAMPAIGN
from xtmines.modes.countdown.mode import MODE as COUNTDOWN
from xtmines.modes.duel.mode import MODE as DUEL
from xtmines.modes.landmine.mode import MODE as LANDMINE
from xtmines.modes.sweep.mode import MODE as SWEEP
from xtmines.store.records.kinds import REPLAY_KINDS
from xtmines.store.records.seals import SEALS
from xtmines.store.scores.catalogue import SCORING, TABLES

if TYPE_CHECKING:
    from xtmines.ui.services import ModeScreens

MODES = (CAMPAIGN, LANDMINE, SWEEP, COUNTDOWN, DUEL)
SCREENS: Catalogue["ModeScreens"] = Catalogue()
read_replay = next(mode.read_replay for mode in MODES if mode.read_replay)
open_pasted = next(mode.open_pasted for mode in MODES if mode.open_pasted)

for _mode in MODES:
    GAMES.add(_mode.name, _mode.load_game)
    if _mode.load_codes:
        MODE_CODES.add(_mode.name, _mode.load_codes)
    if _mode.load_seal:
        SEALS.add(_mode.name, _mode.load_seal)
    SCORING.add(_mode.name, _mode.load_scoring)
    TABLES.add(_mode.name, _mode.load_tables)
    REPLAY_KINDS[_mode.name] = _mode.replay_kinds
    SCREENS.add(_mode.name, _mode.load_screens)
