"""The nine battles, from the grunt's to the angel's."""

from xtmines.dealer.tour.battles import (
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

BATTLES = tuple(
    place.BATTLE
    for place in (meadow, river, rescue, valley, town, paradrop, blizzard, volcano, clouds)
)
