"""The screens' half of an edition, as Classic has it. Another overrides what it does otherwise."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from xtmines.core.orders import Order
from xtmines.core.setup import Setup
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.kit.piece import Piece
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.modes.campaign.screens.classic.preview import NextField
from xtmines.modes.campaign.screens.classic.rank_page import RankPage
from xtmines.ui.play.play import Play
from xtmines.ui.preferences import Preferences
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.widgets import Button


class WaysOn(NamedTuple):
    """The buttons that an ended game may offer."""

    again: Button
    new: Button
    home: Button
    #: Starts a campaign with no more asking.
    begin: Callable[[Setup], object]


class Onward(NamedTuple):
    """What the campaign's screen gives a promotion."""

    #: Leads in to the next field.
    go_on: Action
    debrief: Button
    #: Says who won one, or is "".
    race: str


class Presentation:
    """Classic's: figures, and no ado before a field."""

    def rank_page(
        self, services: Services, rules: CampaignRules, begin: Callable[[Setup], object]
    ) -> RankPage:
        return RankPage(services, rules, begin)

    def attend(self, services: Services, play: Play[Campaign]) -> None:
        """Play has come on the screen."""

    def prepare_promotion(self, services: Services, game: Campaign) -> None:
        """A field is crossed. The worker does what this asks for before it deals the next."""

    def choices(self, services: Services, play: Play[Campaign], onward: Onward) -> Screen | None:
        """A promotion with something to choose, in the place of the ceremony."""
        return None

    def preview(self, game: Campaign, rank: Rank) -> NextField:
        """What a promotion shows of the next field."""
        return NextField(game, rank)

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
        """What comes before a field. `then` begins it, with that kit and those lives."""
        then()

    def adorn(self, canvas: Canvas, field: Rect, game: Campaign) -> None:
        """Paint round the field."""

    def orders(self, preferences: Preferences, game: Campaign) -> str:
        """For the status line as a field begins, or ""."""
        return ""

    def menu_entries(self, services: Services, game: Campaign) -> list[Button]:
        return []

    def show_end(self, services: Services, play: Play[Campaign], ways_on: WaysOn) -> None:
        """Of a whole campaign."""
        # The tables' code would hold up the first frame.
        from xtmines.modes.campaign.screens.scores.final_table import show_final_table

        buttons = [ways_on.again, ways_on.new._replace(is_primary=True), ways_on.home]
        show_final_table(services, play, buttons)
