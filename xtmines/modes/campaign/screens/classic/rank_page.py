"""Classic's page of the screen on which a campaign's starting rank is chosen."""

from collections.abc import Callable
from functools import partial

from xtmines.core.setup import Setup
from xtmines.core.text import minutes
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import Button

_WILD, _RISK = "Wild fields, as in the 1992 original", "there is a route, but it may take a guess"


class RankPage:
    """A card with each rank's figures, and the choice of wild fields."""

    #: The control that has the keyboard at first.
    focus = "grunt"

    def __init__(
        self, services: Services, rules: CampaignRules, begin: Callable[[Setup], object]
    ) -> None:
        self._services = services
        self._rules = rules
        self._start = begin
        self._is_wild = False

    def _toggle_wild(self) -> None:
        self._is_wild = not self._is_wild

    def _begin(self, rank: Rank) -> None:
        self._start(campaign_setup(rank.name, wild=self._is_wild, rules=self._rules))

    def buttons(self) -> list[Button]:
        """For the foot of the screen, beside Back."""
        return []

    def paint_footnote(self, canvas: Canvas, rect: Rect) -> None:
        label = f"{_WILD}: {_RISK}"
        place = rect.centred(canvas.width_of(label) + 44, rect.height)
        widgets.checkbox(canvas, place, label, self._is_wild, self._toggle_wild)

    def list_cards(self, flow: Flow) -> None:
        """The whole page in the compact layout. A card starts the game, so the cards come last."""
        flow.text(self._rules.blurb, align=Align.CENTRE, gap=4)
        flow.checkbox(_WILD, self._is_wild, self._toggle_wild, f"{_RISK.capitalize()}.")
        ranks = self._rules.ranks
        for place, rank in zip(flow.grid(len(ranks), 250, 80), ranks, strict=True):
            self.paint_card(flow.canvas, place, rank)

    def paint_cards(self, canvas: Canvas, rect: Rect) -> None:
        places = [place for row in rect.rows(3, 8) for place in row.columns(3, 8)]
        for place, rank in zip(places, self._rules.ranks, strict=True):
            self.paint_card(canvas, place, rank)

    def paint_card(self, canvas: Canvas, rect: Rect, rank: Rank) -> None:
        widgets.button(canvas, rect, Button("", partial(self._begin, rank), name=rank.name))
        picture, words = rect.inset(10).cut_left(64, 10)
        picture = picture.centred(64, 64)
        for place in (cell for row in picture.rows(2) for cell in row.columns(2)):
            canvas.sprite(f"ground/{rank.name}/unknown-0", place)
        canvas.icon(f"man/{rank.name}/down-0", picture.centre, 3)
        name, facts, worth = words.centred(words.width, 62).rows((24, 19, 19))
        canvas.heading(rank.name, name, 2, align=Align.LEFT)
        canvas.text(f"{rank.bombs} bombs in {minutes(rank.seconds)}", facts, Style.SMALL)
        canvas.text(f"Points × {rank.number}", worth, Style.SMALL)
