"""The editions of the campaign. A new one is listed here."""

from xtmines.games.campaign.rules import CLASSIC, CampaignRules
from xtmines.games.campaign.tour import TOUR
from xtmines.games.rules import by_version
from xtmines.games.setup import Setup

#: In the order in which the screens offer them. A newcomer gets the first.
EDITIONS: tuple[CampaignRules, ...] = (TOUR, CLASSIC)
RULEBOOK = by_version(*sorted(EDITIONS, key=lambda edition: edition.version))


def edition_of(setup: Setup) -> CampaignRules:
    return RULEBOOK[setup.rules]


def edition_after(edition: CampaignRules, places: int = 1) -> CampaignRules:
    """Going round the list."""
    return EDITIONS[(EDITIONS.index(edition) + places) % len(EDITIONS)]
