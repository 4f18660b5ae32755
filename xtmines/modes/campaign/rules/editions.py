"""The editions of the campaign. A new one is listed here."""

from xtmines.core.rules import by_version
from xtmines.core.setup import Setup
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.tour import TOUR

#: In the order in which the screens offer them. A newcomer gets the first.
EDITIONS: tuple[CampaignRules, ...] = (TOUR, CLASSIC)
RULEBOOK = by_version(*sorted(EDITIONS, key=lambda edition: edition.version))


def edition_of(setup: Setup) -> CampaignRules:
    return RULEBOOK[setup.rules]


def edition_after(edition: CampaignRules, places: int = 1) -> CampaignRules:
    """Going round the list."""
    return EDITIONS[(EDITIONS.index(edition) + places) % len(EDITIONS)]
