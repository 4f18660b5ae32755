"""The screens' half of the tour."""

from collections.abc import Callable, Sequence
from functools import partial

from xtmines.core.events import Ending
from xtmines.core.orders import Order
from xtmines.core.setup import Setup
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.kit.piece import Piece
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.modes.campaign.rules.veteran.edition import VETERAN
from xtmines.modes.campaign.screens.classic.presentation import Presentation, WaysOn
from xtmines.modes.campaign.screens.classic.preview import NextField
from xtmines.modes.campaign.screens.classic.rank_page import RankPage
from xtmines.modes.campaign.screens.tour.briefing import Briefing
from xtmines.modes.campaign.screens.tour.briefs import brief_of
from xtmines.modes.campaign.screens.tour.preview import NextBattle
from xtmines.modes.campaign.screens.tour.rank_page import BattlePage
from xtmines.ui.dialogs import nothing
from xtmines.ui.play.play import Play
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
        self,
        services: Services,
        setup: Setup,
        rank: Rank,
        order: Order | None,
        then: Action,
        kit: Sequence[Piece],
        lives: int,
    ) -> None:
        services.stack.push(Briefing(services, setup, rank, order, then))

    def orders(self, preferences: Preferences, game: Campaign) -> str:
        if game.field.terrain.belts and not game.kit:
            return f"He has no {game.rules.kit_noun}, but there is a way round every belt."
        return preferences.with_keys(brief_of(game.level.rank).orders)

    def show_end(self, services: Services, play: Play[Campaign], ways_on: WaysOn) -> None:
        """Whoever has become god is shown the way to veteran tours."""
        if play.game.ending is Ending.WON and (choose := ways_on.new.action):

            def go_on() -> None:
                services.preferences.remember(edition=VETERAN.name)
                choose()

            ways_on = ways_on._replace(new=Button("On to Veteran", go_on, VETERAN.blurb))
        super().show_end(services, play, ways_on)

    def menu_entries(self, services: Services, game: Campaign) -> list[Button]:
        briefing = partial(
            self.lead_in, services, game.setup, game.level.rank, None, nothing, game.kit, game.lives
        )
        return [Button("Briefing", briefing, "This battle's idea, and its lesson.")]
