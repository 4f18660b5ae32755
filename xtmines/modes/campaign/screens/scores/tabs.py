"""A tab for each edition and each game of the day, then the career and the bots of any edition."""

from contextlib import suppress
from dataclasses import dataclass

from xtmines.core.errors import Problem
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.career import section
from xtmines.modes.campaign.files.tables import DAILY, MISSION
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.editions import EDITIONS, edition_after
from xtmines.modes.campaign.rules.mission import MISSION_RULES
from xtmines.modes.campaign.screens.scores.career_page import paint_career
from xtmines.store.days import today
from xtmines.store.scores.catalogue import all_tables
from xtmines.store.scores.definitions import Table
from xtmines.store.scores.standings import Standings
from xtmines.ui.score_tabs import Page, Tab, TableTab
from xtmines.ui.services import Services
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.widgets import Button


def make_tabs(_services: Services) -> list[Tab]:
    shown = _Shown(daily.DAILY_RULES)
    editions = [_EditionTab(edition, shown) for edition in EDITIONS]
    return [*editions, _MissionTab(shown), _DailyTab(), _CareerTab(shown), _BotsTab(shown)]


@dataclass
class _Shown:
    """The edition whose career and bots are shown: that of the table last looked at."""

    edition: CampaignRules

    def button(self) -> Button:
        other = edition_after(self.edition)

        def switch() -> None:
            self.edition = other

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


class _DayTab(TableTab):
    """Its games can be raced once the player's own attempt is over."""

    def read(self, standings: Standings) -> None:
        day = standings.day
        with suppress(Problem):
            if day == today() and not daily.is_spent(day, self.name):
                standings.unspent.add(self.name)
        with suppress(Problem):
            if not daily.why_secret(daily.setup_of(day, self.name)):
                standings.secret.remove(self.name)


class _MissionTab(_DayTab):
    """The day's mission."""

    def __init__(self, shown: _Shown) -> None:
        super().__init__(all_tables()[MISSION])
        self._shown = shown

    def on_chosen(self) -> None:
        self._shown.edition = MISSION_RULES


class _DailyTab(_DayTab):
    """The daily campaign."""

    def __init__(self) -> None:
        super().__init__(all_tables()[DAILY])

    def when_empty(self, standings: Standings) -> str:
        invitation = " The daily campaign waits under More games."
        return self.table.when_empty + invitation * (DAILY in standings.unspent)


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
        return [self._shown.button()]

    def trouble(self, standings: Standings) -> str:
        return standings.career_troubles.get(section(self._shown.edition.career), "")

    def advice(self, standings: Standings) -> str:
        return "Practice counts among games, crossings and deaths, but wins no best or medal."

    def paint(self, canvas: Canvas, rect: Rect, page: Page) -> None:
        paint_career(canvas, rect, page.standings, self._shown.edition)


class _BotsTab(TableTab):
    """The bots' table of one edition."""

    is_last = True

    def __init__(self, shown: _Shown) -> None:
        self._shown = shown
        super().__init__(self.table)

    @property
    def table(self) -> Table:
        return all_tables()[self._shown.edition.bots_table]

    @property
    def title(self) -> str:
        return f"Bots: {self._shown.edition.in_a_sentence}"

    def buttons(self, standings: Standings | None, reload: Action) -> list[Button]:
        return [self._shown.button()]
