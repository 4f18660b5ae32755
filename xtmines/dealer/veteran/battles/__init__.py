"""The nine places, as a veteran meets them."""

from xtmines.dealer.veteran.battles import (
    blizzard,
    clouds,
    meadow,
    paradrop,
    rescue,
    river,
    town,
    valley,
    volcano,
)
from xtmines.dealer.veteran.demands import BATTLE_NAMES

_PLACES = (meadow, river, rescue, valley, town, paradrop, blizzard, volcano, clouds)
BATTLES = {name: place.BATTLE for name, place in zip(BATTLE_NAMES, _PLACES, strict=True)}
