"""The screens' half of an edition, as Classic has it. Another overrides what it does otherwise."""

from collections.abc import Callable

from xtmines.core.orders import Order
from xtmines.core.setup import Setup
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.modes.campaign.screens.classic.preview import NextField
from xtmines.modes.campaign.screens.classic.rank_page import RankPage
from xtmines.ui.preferences import Preferences
from xtmines.ui.services import Services
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.widgets import Button


class Presentation:
    """Classic's: figures, and no ado before a field."""

    def rank_page(
        self, services: Services, rules: CampaignRules, begin: Callable[[Setup], object]
    ) -> RankPage:
        return RankPage(services, rules, begin)

    def preview(self, game: Campaign, rank: Rank) -> NextField:
        """What a promotion shows of the next field."""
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
