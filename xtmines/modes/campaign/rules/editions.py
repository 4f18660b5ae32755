"""The editions of the campaign. A new one is listed here."""

from xtmines.core.rules import by_version
from xtmines.core.setup import Setup
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.campaign.rules.veteran.edition import VETERAN

#: In the order in which the screens offer them. A newcomer gets the first.
EDITIONS: tuple[CampaignRules, ...] = (TOUR, VETERAN, CLASSIC)
RULEBOOK = by_version(*sorted(EDITIONS, key=lambda edition: edition.version))


def edition_of(setup: Setup) -> CampaignRules:
    return RULEBOOK[setup.rules].as_set_up(setup)


def edition_after(edition: CampaignRules, places: int = 1) -> CampaignRules:
    """Going round the list."""
    return EDITIONS[(EDITIONS.index(RULEBOOK[edition.version]) + places) % len(EDITIONS)]
