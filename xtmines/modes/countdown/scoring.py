"""Countdown leaves only its replays in the store."""

from xtmines.modes.countdown.rules import Countdown
from xtmines.store.digging import SolitaireScoring

SCORING = SolitaireScoring[Countdown]()
