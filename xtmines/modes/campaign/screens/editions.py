"""Which screens go with which edition. A new one with screens of its own is listed here."""

from collections.abc import Callable

from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.tour import TourRules
from xtmines.modes.campaign.rules.veteran.edition import VeteranRules
from xtmines.modes.campaign.screens.classic.presentation import Presentation


def _tour() -> Presentation:
    # Its briefings and lessons would hold up Classic's first frame.
    from xtmines.modes.campaign.screens.tour.presentation import TourPresentation

    return TourPresentation()


def _veteran() -> Presentation:
    from xtmines.modes.campaign.screens.veteran.presentation import VeteranPresentation

    return VeteranPresentation()


_PRESENTATIONS: dict[type, Callable[[], Presentation]] = {
    CampaignRules: Presentation,
    TourRules: _tour,
    VeteranRules: _veteran,
}


def presentation_of(rules: CampaignRules) -> Presentation:
    """An edition with none of its own has that of the edition that it is made from."""
    return next(_PRESENTATIONS[kind] for kind in type(rules).__mro__ if kind in _PRESENTATIONS)()
