"""A tab for each edition and each game of the day, then the career and the bots of any edition."""

from dataclasses import dataclass
from functools import partial

from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.career import section
from xtmines.modes.campaign.files.tables import DAILY
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.editions import EDITIONS, edition_after
from xtmines.modes.campaign.rules.mission import MISSION_RULES
from xtmines.modes.campaign.screens.scores.career_page import flow_career, paint_career
from xtmines.modes.campaign.screens.scores.mission_tabs import MissionTab, WeekTab, read_attempt
from xtmines.store.scores.catalogue import all_tables
from xtmines.store.scores.definitions import Table
from xtmines.store.scores.standings import Standings
from xtmines.ui.score_tabs import Page, Tab, TableTab
from xtmines.ui.services import Services
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.widgets import Button


def make_tabs(services: Services, play_mission: Action) -> list[Tab]:
    shown = _Shown(daily.DAILY_RULES)
    editions = [_EditionTab(edition, shown) for edition in EDITIONS]
    missions = MissionTab(services, play_mission, partial(setattr, shown, "edition", MISSION_RULES))
    days = [missions, WeekTab(services, missions), _DailyTab()]
    return [*editions, *days, _CareerTab(shown), _BotsTab(shown)]


@dataclass
class _Shown:
    """The edition whose career and bots are shown: that of the table last looked at."""

    edition: CampaignRules

    def button(self, other: CampaignRules) -> Button:
        switch = partial(setattr, self, "edition", other)
        return Button(f"Show {other.in_a_sentence}", switch, name="edition")


class _EditionTab(TableTab):
    """The players' table of one edition."""

    def __init__(self, edition: CampaignRules, shown: _Shown) -> None:
        super().__init__(all_tables()[edition.table])
        self._edition, self._shown = edition, shown

    def on_chosen(self) -> None:
        self._shown.edition = self._edition

    def is_played(self, standings: Standings) -> bool:
        career = standings.career(section(self._edition.career))
        # Practice alone leads away from a newcomer's edition only in the career at the top.
        has_games = career.games and not self._edition.career
        return bool(standings.rows(self.name) or career.highest_rank or career.medals or has_games)

    def own_best(self, standings: Standings) -> int:
        return standings.career(section(self._edition.career)).best_score


class _DailyTab(TableTab):
    """The daily campaign."""

    def __init__(self) -> None:
        super().__init__(all_tables()[DAILY])

    def read(self, standings: Standings) -> None:
        read_attempt(standings, DAILY)


class _CareerTab(Tab):
    """The player's totals in one edition, with those of the other modes."""

    is_last = True
    shows_a_table = False

    def __init__(self, shown: _Shown) -> None:
        super().__init__("career", "Career", "icon/boot")
        self._shown = shown

    @property
    def title(self) -> str:
        return f"Career: {self._shown.edition.in_a_sentence}"

    def buttons(self, standings: Standings | None, reload: Action) -> list[Button]:
        return [self._shown.button(edition_after(self._shown.edition))]

    def trouble(self, standings: Standings) -> str:
        return standings.career_troubles.get(section(self._shown.edition.career), "")

    def advice(self, standings: Standings) -> str:
        return "Practice counts among games, crossings and deaths, but wins no best or medal."

    def paint(self, canvas: Canvas, rect: Rect, page: Page) -> None:
        paint_career(canvas, rect, page.standings, self._shown.edition)

    def flow(self, flow: Flow, page: Page) -> None:
        flow_career(flow, page.standings, self._shown.edition)


class _BotsTab(TableTab):
    """The bots' table of one edition."""

    is_last = True

    def __init__(self, shown: _Shown) -> None:
        self._shown = shown
        #: The editions in which a bot has placed.
        self._played: list[CampaignRules] = []
        super().__init__(self.table)

    def read(self, standings: Standings) -> None:
        self._played = [edition for edition in EDITIONS if standings.rows(edition.bots_table)]

    @property
    def _edition(self) -> CampaignRules:
        wanted = self._shown.edition
        return wanted if wanted in self._played else next(iter(self._played), wanted)

    @property
    def table(self) -> Table:
        return all_tables()[self._edition.bots_table]

    @property
    def title(self) -> str:
        return f"Bots: {self._edition.in_a_sentence}"

    def buttons(self, standings: Standings | None, reload: Action) -> list[Button]:
        later = self._played[self._played.index(self._edition) + 1 :] if self._played else []
        return [self._shown.button([*later, *self._played][0])] if len(self._played) > 1 else []
