"""The screens' half of veteran tours."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from xtmines.core.events import Ended, Ending, Event
from xtmines.core.orders import Order, VeteranOrder
from xtmines.core.setup import Setup
from xtmines.core.text import minutes
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.editions import edition_of
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.kit.piece import Piece
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.modes.campaign.screens.classic.presentation import Onward, Presentation, WaysOn
from xtmines.modes.campaign.screens.classic.rank_page import RankPage
from xtmines.modes.campaign.screens.scores.final_table import once_named
from xtmines.modes.campaign.screens.veteran.briefing import VeteranBriefing
from xtmines.modes.campaign.screens.veteran.clue_sounds import ClueSounds
from xtmines.modes.campaign.screens.veteran.finale import paint_gilt_frame, stakes
from xtmines.modes.campaign.screens.veteran.ground_map import lay_ground
from xtmines.modes.campaign.screens.veteran.promotion_screen import PromotionScreen, orders_on_offer
from xtmines.modes.campaign.screens.veteran.road_screen import RoadScreen
from xtmines.modes.campaign.screens.veteran.star_page import StarPage
from xtmines.ui.dialogs import nothing
from xtmines.ui.play.play import Play
from xtmines.ui.preferences import Preferences
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.theme import load_theme
from xtmines.ui.toolkit.widgets import Button


def _keep_the_last_counts(play: Play[Campaign], events: list[Event]) -> None:
    """The last blast leaves zeros where he needs to see what he misread."""
    if any(isinstance(event, Ended) and event.ending is Ending.BLOWN_UP for event in events):
        play.panel.keeps_counts_before_death = True


class VeteranPresentation(Presentation):
    """Stars to start at, a choice at each promotion, and the road at the end."""

    def rank_page(
        self, services: Services, rules: CampaignRules, begin: Callable[[Setup], object]
    ) -> RankPage:
        return StarPage(services, rules, begin)

    def attend(self, services: Services, play: Play[Campaign]) -> None:
        play.listeners.append(ClueSounds(services.sounds, play.game))
        play.listeners.append(partial(_keep_the_last_counts, play))

    def prepare_promotion(self, services: Services, game: Campaign) -> None:
        scenery = load_theme(services.preferences.settings.theme).scenery
        for order in orders_on_offer(game):
            services.worker.submit(partial(lay_ground, order, scenery))

    def choices(self, services: Services, play: Play[Campaign], onward: Onward) -> Screen | None:
        promotion = play.game.promotion
        return PromotionScreen(services, play, promotion, onward) if promotion else None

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
        battle = cast("VeteranOrder", order)
        rules, at_stake = edition_of(setup), stakes(setup, rank)
        services.stack.push(
            VeteranBriefing(services, rules, battle, kit, lives, then, stakes=at_stake)
        )

    def adorn(self, canvas: Canvas, field: Rect, game: Campaign) -> None:
        if stakes(game.setup, game.level.rank):
            paint_gilt_frame(canvas, field)

    def orders(self, preferences: Preferences, game: Campaign) -> str:
        battle, weights = game.level.battle, game.rules.weights
        warning = "A death here ends the run." * bool(battle and game.lives <= battle.toll)
        if stakes(game.setup, game.level.rank):
            return f"The last battle: this flag makes you god. {warning}".strip()
        if warning:
            return warning
        if len(game.road) == 1 or not game.kit:
            kit = "<< {kit_1}, {kit_2} and {kit_3} take a piece from the pack.|>>" * bool(game.kit)
            return preferences.with_keys(f"<<Point at|Tap>> a clue to see what it counts.{kit}")
        time = minutes(game.level.clock * weights.piece_left // weights.whole_clock)
        return f"A piece kept earns {weights.piece_left}: as much as {time} of this clock."

    def menu_entries(self, services: Services, game: Campaign) -> list[Button]:
        def brief() -> None:
            order = cast("VeteranOrder", game.order_of(game.level.rank, game.level.battle))
            briefing = VeteranBriefing(
                services,
                game.rules,
                order,
                game.kit,
                game.lives,
                nothing,
                stakes=stakes(game.setup, game.level.rank),
                has_begun=True,
            )
            services.stack.push(briefing)

        return [Button("Briefing", brief, "This battle's ground, and what its clues count.")]

    def show_end(self, services: Services, play: Play[Campaign], ways_on: WaysOn) -> None:
        play.panel.keeps_counts_before_death = False
        road = RoadScreen(services, play, ways_on)
        services.stack.push(road)
        once_named(services, play.game, road.hand_in)
