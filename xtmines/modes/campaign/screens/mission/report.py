"""What a mission adds to the report of one field: its day, its table and the streak."""

from collections.abc import Sequence
from functools import partial

from xtmines.core.match import Match
from xtmines.modes.campaign.files.missions import (
    MissionLog,
    named_day,
    read_log,
)
from xtmines.modes.campaign.files.tables import MISSION
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.mission import days_after, mission_day, mission_rank
from xtmines.modes.campaign.screens.mission import calendar
from xtmines.modes.campaign.screens.mission.copying import ResultCopier
from xtmines.modes.campaign.screens.results.report import Report
from xtmines.modes.campaign.screens.rivalry.company import Company, read_company
from xtmines.modes.campaign.screens.scores.final_table import placing
from xtmines.modes.campaign.sharing.sending import share
from xtmines.store.scores.results import Receipt
from xtmines.ui.play.play import Play
from xtmines.ui.services import Services
from xtmines.ui.toolkit.canvas import Align
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.widgets import Button


def _table_button(services: Services, match: Match[Campaign]) -> Button:
    day = mission_day(match.game.setup)
    table = partial(services.navigator.open_scores, MISSION, match.id, day)
    return Button("The day's table", table, icon="icon/trophy")


class DayReport(Report):
    """For practice on a mission's field, which names its day and leads to that day's table."""

    @property
    def _facts(self) -> list[str]:
        return [named_day(mission_day(self._game.setup)), *super()._facts]

    def _table_buttons(self) -> list[Button]:
        return [_table_button(self._services, self._match)]


class MissionReport(Report):
    """For the attempt that counts."""

    _crossed_title = "Mission accomplished"
    _failed_title = "Mission failed"
    _consolation = "The day still counts for your streak."

    def __init__(
        self, services: Services, play: Play[Campaign], ways_on: Sequence[Button], race: str
    ) -> None:
        self._log: MissionLog | None = None
        self._compare: list[Button] = []
        self._copier = ResultCopier(services, partial(share, play.match.record.copy()))
        self._day = mission_day(play.game.setup)
        super().__init__(services, play, ways_on, race)

    @property
    def _facts(self) -> list[str]:
        return [named_day(self._day), *super()._facts]

    def _table_buttons(self) -> list[Button]:
        return [_table_button(self._services, self._match), *self._compare]

    def _on_entered(self, receipt: Receipt) -> None:
        if self._game.score:
            self._placing = placing(self._game, receipt)
        self._services.worker.submit(read_log, self._show_log)
        self._copier.prepare()
        company = partial(read_company, self._services, self._day)
        self._services.worker.submit(company, partial(self._show_company, receipt), lambda _: None)

    def _show_company(self, receipt: Receipt, company: Company) -> None:
        """The receipt's place is among the machine's players alone."""
        self._compare = company.buttons
        if not receipt.is_waiting:
            self._placing = company.standing or self._placing

    def _show_log(self, log: MissionLog) -> None:
        log.results.setdefault(self._day, self._result)  # A full disk has not taken it yet.
        self._log = log

    def _fill_extra(self, flow: Flow) -> None:
        """The week and the streak. Their room is kept while the worker reads the log."""
        canvas, is_wide = flow.canvas, flow.width >= 540
        room = flow.take(96 if is_wide else 114)
        if (log := self._log) is None:
            return
        if is_wide:
            week, words = room.inset(0, 10).cut_left(364, 16)
            streak, coming = words.moved(0, 9).centred(words.width, 52).rows(2)
        else:
            week, streak, coming = room.rows((70, 22, 18), 2)
        calendar.paint_week(canvas, week, log, self._day)
        canvas.heading(calendar.streak_words(log), streak)
        day = log.today if self._day < log.today else days_after(self._day, 1)
        text = f"{'Open now' if day == log.today else 'Tomorrow'}: {mission_rank(day).battle}"
        canvas.text(text, coming, align=Align.CENTRE)

    def _share_button(self) -> Button:
        return self._copier.button()
