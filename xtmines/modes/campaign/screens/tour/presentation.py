"""The screens' half of the tour."""

from collections.abc import Callable
from functools import partial

from xtmines.core.orders import Order
from xtmines.core.setup import Setup
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.modes.campaign.screens.classic.presentation import Presentation
from xtmines.modes.campaign.screens.classic.preview import NextField
from xtmines.modes.campaign.screens.classic.rank_page import RankPage
from xtmines.modes.campaign.screens.tour.briefing import Briefing
from xtmines.modes.campaign.screens.tour.briefs import brief_of
from xtmines.modes.campaign.screens.tour.preview import NextBattle
from xtmines.modes.campaign.screens.tour.rank_page import BattlePage
from xtmines.ui.dialogs import nothing
from xtmines.ui.preferences import Preferences
from xtmines.ui.services import Services
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.widgets import Button


class TourPresentation(Presentation):
    """Each battle has a picture, a briefing and orders."""

    def rank_page(
        self, services: Services, rules: CampaignRules, begin: Callable[[Setup], object]
    ) -> RankPage:
        return BattlePage(services, rules, begin)

    def preview(self, game: Campaign, rank: Rank) -> NextField:
        return NextBattle(game, rank)

    def lead_in(
        self, services: Services, setup: Setup, rank: Rank, order: Order | None, then: Action
    ) -> None:
        services.stack.push(Briefing(services, setup, rank, order, then))

    def orders(self, preferences: Preferences, game: Campaign) -> str:
        if game.field.terrain.belts and not game.kit:
            return f"He has no {game.rules.kit_noun}, but there is a way round every belt."
        return preferences.with_keys(brief_of(game.level.rank).orders)

    def menu_entries(self, services: Services, game: Campaign) -> list[Button]:
        briefing = partial(self.lead_in, services, game.setup, game.level.rank, None, nothing)
        return [Button("Briefing", briefing, "This battle's idea, and its lesson.")]
