"""The screens' half of an edition. Its rules import no screen, so these hooks stand apart.

Each loads its screens when asked, so that none of them holds up the first field.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from xtmines.core.orders import Order
from xtmines.core.setup import Setup
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.modes.campaign.rules.tour import TourRules
from xtmines.ui.dialogs import nothing
from xtmines.ui.preferences import Preferences
from xtmines.ui.services import Services
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from xtmines.modes.campaign.screens.classic.preview import NextField
    from xtmines.modes.campaign.screens.classic.rank_page import RankPage


class Presentation:
    """Classic's: figures, and no ado before a field."""

    def rank_page(
        self, services: Services, rules: CampaignRules, begin: Callable[[Setup], object]
    ) -> "RankPage":
        from xtmines.modes.campaign.screens.classic.rank_page import RankPage

        return RankPage(services, rules, begin)

    def preview(self, game: Campaign, rank: Rank) -> "NextField":
        """What a promotion shows of the next field."""
        from xtmines.modes.campaign.screens.classic.preview import NextField

        return NextField(game, rank)

    def lead_in(
        self, services: Services, setup: Setup, rank: Rank, order: Order | None, then: Action
    ) -> None:
        """What comes before a field. `then` begins it."""
        then()

    def orders(self, preferences: Preferences, game: Campaign) -> str:
        """For the status line as a field begins, or ""."""
        return ""

    def menu_entries(self, services: Services, game: Campaign) -> list[Button]:
        return []


class TourPresentation(Presentation):
    """Each battle has a picture, a briefing and orders."""

    def rank_page(
        self, services: Services, rules: CampaignRules, begin: Callable[[Setup], object]
    ) -> "RankPage":
        from xtmines.modes.campaign.screens.classic.rank_page import BattlePage

        return BattlePage(services, rules, begin)

    def preview(self, game: Campaign, rank: Rank) -> "NextField":
        from xtmines.modes.campaign.screens.classic.preview import NextBattle

        return NextBattle(game, rank)

    def lead_in(
        self, services: Services, setup: Setup, rank: Rank, order: Order | None, then: Action
    ) -> None:
        from xtmines.modes.campaign.screens.tour.briefing import Briefing

        services.stack.push(Briefing(services, setup, rank, order, then))

    def orders(self, preferences: Preferences, game: Campaign) -> str:
        from xtmines.modes.campaign.screens.tour.briefs import brief_of

        if game.field.terrain.belts and not game.kit:
            return f"He has no {game.rules.kit_noun}, but there is a way round every belt."
        return preferences.with_keys(brief_of(game.level.rank).orders)

    def menu_entries(self, services: Services, game: Campaign) -> list[Button]:
        briefing = partial(self.lead_in, services, game.setup, game.level.rank, None, nothing)
        return [Button("Briefing", briefing, "This battle's idea, and its lesson.")]


_PRESENTATIONS: dict[type, Presentation] = {
    CampaignRules: Presentation(),
    TourRules: TourPresentation(),
}


def presentation_of(rules: CampaignRules) -> Presentation:
    """An edition with none of its own has that of the edition that it is made from."""
    return next(_PRESENTATIONS[kind] for kind in type(rules).__mro__ if kind in _PRESENTATIONS)
