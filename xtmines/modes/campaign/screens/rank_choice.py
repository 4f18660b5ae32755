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
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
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
        self.focus = self._pages[self.rules.name].focus

    def _show(self, rules: CampaignRules) -> None:
        self.rules = rules

    def on_key(self, press: KeyPress, action: str) -> bool:
        if press.name in PAGE_KEYS:
            self._show(edition_after(self.rules, PAGE_KEYS[press.name]))
            self.focus = self._pages[self.rules.name].focus
        return press.name in PAGE_KEYS

    def _begin(self, setup: Setup) -> None:
        self._preferences.remember(edition=self.rules.name)
        self._start(setup)

    def _tab(self, rules: CampaignRules) -> Button:
        return Button(rules.title, partial(self._show, rules), is_on=rules is self.rules)

    def _paint_tab(self, canvas: Canvas, rect: Rect, rules: CampaignRules) -> None:
        ink = widgets.blank_button(canvas, rect, self._tab(rules))
        title, blurb = rect.inset(10, 3).cut_top(18)
        canvas.text(rules.title, title, Style.BOLD, ink, Align.CENTRE)
        canvas.paragraph(rules.blurb, blurb, Style.SMALL, ink, Align.CENTRE)

    def paint(self, canvas: Canvas) -> None:
        page = self._pages[self.rules.name]
        buttons = [Button("Back", self.close), *page.buttons()]
        room = widgets.page(canvas, "New campaign", buttons)
        if canvas.is_compact:
            room = widgets.tabs(canvas, room, [self._tab(rules) for rules in EDITIONS])
            with scrolling.pane(canvas, room, self.rules.name) as flow:
                page.list_cards(flow)
            return
        tabs, room = room.cut_top(56, 10)
        for place, rules in zip(tabs.columns(len(EDITIONS), widgets.GAP), EDITIONS, strict=True):
            self._paint_tab(canvas, place, rules)
        below, room = room.cut_bottom(26, 6)
        page.paint_cards(canvas, room)
        page.paint_footnote(canvas, below)
