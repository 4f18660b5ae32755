"""The screen on which a new campaign's edition and starting rank are chosen."""

from collections.abc import Callable
from functools import partial

from xtmines.core.setup import Setup
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.editions import EDITIONS, edition_after
from xtmines.modes.campaign.screens.editions import presentation_of
from xtmines.platform.input import KeyPress
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.listing import PAGE_KEYS
from xtmines.ui.toolkit.widgets import Button


class RankChoice(Screen):
    """A tab for each edition, with a card for each starting rank."""

    def __init__(self, services: Services, begin: Callable[[Setup], object]) -> None:
        self._preferences = services.preferences
        self._start = begin
        last = services.preferences.memory.get("edition")
        self.rules = next((rules for rules in EDITIONS if rules.name == last), EDITIONS[0])
        self._pages = {
            rules.name: presentation_of(rules).rank_page(services, rules, self._begin)
            for rules in EDITIONS
        }
        self.focus = "grunt"

    def _show(self, rules: CampaignRules) -> None:
        self.rules = rules

    def on_key(self, press: KeyPress, action: str) -> bool:
        if press.name in PAGE_KEYS:
            self._show(edition_after(self.rules, PAGE_KEYS[press.name]))
        return press.name in PAGE_KEYS

    def _begin(self, setup: Setup) -> None:
        self._preferences.remember(edition=self.rules.name)
        self._start(setup)

    def _tab(self, rules: CampaignRules) -> Button:
        show = partial(self._show, rules)
        return Button(rules.title, show, detail=rules.blurb, is_on=rules is self.rules)

    def paint(self, canvas: Canvas) -> None:
        page = self._pages[self.rules.name]
        buttons = [Button("Back", self.close), *page.buttons()]
        tabs, room = widgets.page(canvas, "New campaign", buttons).cut_top(46, 10)
        widgets.button_row(canvas, tabs, [self._tab(rules) for rules in EDITIONS])
        below, room = room.cut_bottom(26, 6)
        places = [place for row in room.rows(3, 8) for place in row.columns(3, 8)]
        for place, rank in zip(places, self.rules.ranks, strict=True):
            page.paint_card(canvas, place, rank)
        page.paint_footnote(canvas, below)
