"""The mission screen: one day's orders or result, beside the calendar with the streak."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from xtmines.core.errors import Problem
from xtmines.core.text import counted
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.missions import (
    WEEKDAYS,
    DayState,
    MissionLog,
    MissionResult,
    named_day,
    read_log,
)
from xtmines.modes.campaign.files.tables import MISSION
from xtmines.modes.campaign.rules.codes import mission_challenge
from xtmines.modes.campaign.rules.medals import DEMANDS, MEDALS
from xtmines.modes.campaign.rules.mission import days_after, mission_rank, read_day
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.modes.campaign.screens.field.readouts import against_par
from xtmines.modes.campaign.screens.mission import calendar
from xtmines.modes.campaign.screens.mission.copying import ResultCopier
from xtmines.modes.campaign.screens.tour.briefs import brief_of
from xtmines.modes.campaign.screens.tour.thumbnail import Thumbnail
from xtmines.platform.input import KeyPress
from xtmines.store.days import seconds_to_midnight
from xtmines.ui.play.catching_up import CatchUp
from xtmines.ui.play.sharing import Copier
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action, Control
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.listing import PAGE_KEYS
from xtmines.ui.toolkit.sizing import TARGET
from xtmines.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from xtmines.modes.campaign.screens.rivalry.company import Company
    from xtmines.modes.campaign.sharing.sending import Shared

_MINUTE = 60
_TALLEST = 520
#: Room for a month that touches six weeks.
_COMPACT_CALENDAR = 424
_WAYS_IN = {DayState.OPEN: "Start", DayState.BEGUN: "Continue", DayState.OVER: "Practise"}


class MissionWays(NamedTuple):
    """Where the mission screen leads."""

    #: Takes a day. Raises `Problem`.
    begin_mission: Callable[[str], object]
    #: Takes any text that was pasted.
    ask_for_code: Callable[[str], object]
    begin_daily: Action


class MissionScreen(Screen):
    """Where a day's mission is chosen, begun, and looked back on."""

    def __init__(self, services: Services, ways: MissionWays) -> None:
        self._services = services
        self._ways = ways
        self.log = MissionLog(daily.today())
        self.day = self.log.today
        self._thumbnails: dict[Rank, Thumbnail] = {}
        self._copier = Copier(services.desktop)
        self._result_copiers: dict[str, ResultCopier] = {}
        self._company: Company | None = None
        #: The day whose company was last asked for.
        self._asked = ""
        self.focus = "first"

    def on_top(self) -> None:
        """At once, and again on the worker, which may still be handing a mission in."""
        try:
            self.log = read_log()
        except Problem as problem:
            self._services.notices.add(str(problem))
        self.reload()

    def reload(self) -> None:
        self._asked = ""
        self._services.worker.submit(read_log, partial(setattr, self, "log"))

    def update(self) -> None:
        if (today := daily.today()) != self.log.today:
            self.day = today if self.day == self.log.today else self.day
            self.log.today = today
            self.reload()

    def on_key(self, press: KeyPress, action: str) -> bool:
        if press.name in PAGE_KEYS:
            self._turn(PAGE_KEYS[press.name])
        return press.name in PAGE_KEYS

    def on_paste(self) -> None:
        self._ask_for_code(self._services.desktop.clipboard())

    def _turn(self, months: int) -> None:
        first, latest = calendar.months_after(self.day, months), self.log.today
        if first <= latest:
            self.day = latest if first == calendar.months_after(latest, 0) else first

    def _choose(self, day: str) -> None:
        self.day = day
        self.focus = "first" if self._choices() else day

    def _ask_for_code(self, pasted: str = "") -> None:
        self._ways.ask_for_code(pasted)

    def begin_unless_spent(self) -> None:
        """If it is, a crash may have kept its score out."""
        if self.log.state(self.day) is not DayState.OVER:
            self.begin()
        else:
            CatchUp(self._services, lambda: self.stack.top is self, self.reload).start()

    def begin(self) -> None:
        try:
            self._ways.begin_mission(self.day)
        except Problem as problem:
            self._services.notices.add(str(problem))

    def _open_table(self) -> None:
        self._services.navigator.open_scores(MISSION, day=self.day)

    def _ask_for_company(self) -> None:
        """Only once it is painted: a mission begun from the command line passes it by."""
        if self._asked != self.day and self.stack.top is self:
            self._asked, keep = self.day, partial(setattr, self, "_company")
            read = partial(_read_company, self._services, self.day)
            self._services.worker.submit(read, keep, lambda _: keep(None))

    @property
    def _others(self) -> "Company | None":
        return self._company if self._company and self._company.day == self.day else None

    def paint(self, canvas: Canvas) -> None:
        self._ask_for_company()
        tip = "Nine Classic fields, the same for everyone today."
        buttons = [
            Button("Back", self.close),
            Button("The day's table", self._open_table, icon="icon/trophy"),
            Button("Play a code", self._ask_for_code, "A friend's field or result.", "icon/steps"),
            Button("Daily campaign", self._ways.begin_daily, tip, "icon/daily"),
        ]
        if canvas.is_compact:
            with scrolling.page(canvas, "Daily mission", buttons[:2]) as flow:
                for half, fill in zip(
                    flow.cells(2, 340), (self._flow_card, self._flow_calendar), strict=True
                ):
                    fill(half)
                flow.buttons(buttons[2:])
            return
        room = widgets.page(canvas, "Daily mission", buttons)
        left, right = room.centred(room.width, min(room.height, _TALLEST)).columns(2, 12)
        self._paint_card(canvas, left)
        self._paint_calendar(canvas, right)

    def _paint_card(self, canvas: Canvas, rect: Rect) -> None:
        widgets.panel(canvas, rect)
        rank, colours = mission_rank(self.day), canvas.colours
        when, room = rect.inset(14, 12).cut_top(20, 6)
        canvas.text(self._when, when)
        self._paint_hardness(canvas, when)
        buttons, room = room.cut_bottom(44, 4)
        terms, room = room.cut_bottom(38, 4)
        standing = self._others.standing if self._others else ""
        prizes, room = room.cut_bottom(112, 8)
        idea, room = room.cut_bottom(20, 2)
        name, picture = room.cut_bottom(34, 10)
        if standing:
            line, picture = picture.cut_top(28, 6)
            widgets.blank_button(canvas, line, Button("standing", self._open_table))
            canvas.text(standing, line.inset(8, 0), align=Align.CENTRE, may_shorten=True)
        self._paint_picture(canvas, picture)
        insignia, name = name.cut_left(32, 10)
        canvas.icon(f"insignia/{rank.name}", insignia.centre, 2)
        canvas.heading(rank.battle, name, 4, align=Align.LEFT)
        canvas.text(brief_of(rank).idea, idea)
        self._paint_prizes(canvas, prizes)
        canvas.paragraph(self._terms(canvas), terms, Style.SMALL, colours.text_dim, Align.CENTRE)
        if choices := self._choices():
            widgets.button_row(canvas, buttons, choices)

    def _flow_card(self, flow: Flow) -> None:
        """The way in comes before the picture, so that a phone on its side shows it at once."""
        canvas, rank = flow.canvas, mission_rank(self.day)
        with flow.card() as card:
            when = card.take(20)
            canvas.text(self._when, when)
            self._paint_hardness(canvas, when)
            with card.beside(32, 32) as (insignia, words):
                canvas.icon(f"insignia/{rank.name}", insignia.centre, 2)
                words.heading(rank.battle, 3)
                words.text(brief_of(rank).idea)
            card.text(self._others.standing if self._others else "", Style.BOLD)
            if choices := self._choices():
                card.buttons(choices)
            card.note(self._terms(canvas), Align.CENTRE)
            self._paint_prizes(canvas, card.take(100 if self.day in self.log.results else 124))
            if canvas.shows(picture := card.take(110)):
                self._paint_picture(canvas, picture)

    @property
    def _when(self) -> str:
        return f"{'Today, ' * (self.day == self.log.today)}{named_day(self.day)}"

    def _paint_picture(self, canvas: Canvas, rect: Rect) -> None:
        if (rank := mission_rank(self.day)) not in self._thumbnails:
            self._thumbnails[rank] = Thumbnail(rank)
        self._thumbnails[rank].paint(canvas, rect)

    def _paint_prizes(self, canvas: Canvas, rect: Rect) -> None:
        widgets.well(canvas, rect)
        if result := self.log.results.get(self.day):
            _paint_result(canvas, rect.inset(12), result)
        else:
            _paint_demands(canvas, rect.inset(10, 5))

    def _paint_hardness(self, canvas: Canvas, line: Rect) -> None:
        """Bars that rise from Monday to Sunday."""
        weekday, colours = read_day(self.day).weekday(), canvas.colours
        place = line.cut_right(7 * len(WEEKDAYS))[0]
        canvas.controls.append(Control("hardness", place, tip="Easy on Monday, hardest on Sunday."))
        bars = place.columns(len(WEEKDAYS), 2)
        for index, bar in enumerate(bars):
            ink = colours.accent if index <= weekday else colours.edge
            canvas.fill(bar.cut_bottom(6 + 2 * index)[0], ink)

    def _terms(self, canvas: Canvas) -> str:
        log, state = self.log, self.log.state(self.day)
        canvas.repaint_in(seconds_to_midnight() % _MINUTE or _MINUTE)
        if state is DayState.OPEN:
            return (
                "One field, the same for everyone today.\nYour first move starts your one attempt."
            )
        if state is DayState.BEGUN:
            return "Your attempt is saved, and counts for this day however late you finish."
        if state is DayState.TO_COME:
            return "It opens on its day, at midnight."
        if self.day > log.today:
            return "You have played this day already, by another clock. It is practice now."
        if self.day < log.today:
            return "An earlier day is practice: it wins no medal and mends no streak."
        if log.state(days_after(log.today, 1)) is not DayState.TO_COME:
            return "You have set out on tomorrow's already, by another clock. Your streak holds."
        hours, rest = divmod(math.ceil(seconds_to_midnight() / _MINUTE), _MINUTE)
        battle = mission_rank(days_after(log.today, 1)).battle
        return f"The next mission opens in {hours} h {rest} min: {battle}."

    def _choices(self) -> list[Button]:
        state, day = self.log.state(self.day), self.day
        if state is DayState.TO_COME:
            return []
        way_in = Button(_WAYS_IN[state], self.begin, icon="icon/play")
        if result := self.log.results.get(day):
            compare = self._others.buttons if self._others else []
            first, *rest = self._copier_of(result).button(), way_in, *compare
        else:
            first, *rest = way_in, self._copier.button("Copy code", mission_challenge(day).code)
        return [first._replace(is_primary=True, name="first"), *rest]

    def _copier_of(self, result: MissionResult) -> ResultCopier:
        if result.day not in self._result_copiers:
            copier = ResultCopier(self._services, partial(_shared, result))
            self._result_copiers[result.day] = copier
            if result.day == self.log.today:  # Leafing through the calendar must stay quick.
                copier.prepare()
        return self._result_copiers[result.day]

    def _paint_calendar(self, canvas: Canvas, rect: Rect) -> None:
        widgets.panel(canvas, rect)
        self._paint_month(canvas, rect.inset(14, 12))

    def _flow_calendar(self, flow: Flow) -> None:
        """With no panel, whose margins would make the days too small for a finger."""
        self._paint_month(flow.canvas, flow.take(_COMPACT_CALENDAR))

    def _paint_month(self, canvas: Canvas, rect: Rect) -> None:
        log, colours = self.log, canvas.colours
        streak, room = rect.cut_top(34, 2)
        ink = None if log.streak else colours.text_dim
        canvas.heading(calendar.streak_words(log), streak, 4 if log.streak else 3, ink)
        record, room = room.cut_top(20, 10)
        text = f"{counted(len(log.begun), 'mission')} so far. Longest streak: {log.best_streak}."
        if not log.begun:
            text = "Each day on which you set out adds one."
        canvas.text(text, record, colour=colours.text_dim, align=Align.CENTRE)
        head, room = room.cut_top(TARGET if canvas.is_compact else 30, 8)
        canvas.text(calendar.month_name(self.day), head, Style.BOLD, align=Align.CENTRE)
        has_later = calendar.months_after(self.day, 1) <= log.today
        earlier = Button("<", partial(self._turn, -1), "The month before. [PgUp]")
        later = Button(">", partial(self._turn, 1) if has_later else None, "The next. [PgDn]")
        widgets.button(canvas, head.cut_left(TARGET)[0], earlier)
        widgets.button(canvas, head.cut_right(TARGET)[0], later)
        calendar.paint_month(canvas, room, log, self.day, self._choose)


def _read_company(services: Services, day: str) -> "Company":
    # It loads the tables, which a mission's first frame does not wait for.
    from xtmines.modes.campaign.screens.rivalry.company import read_company

    return read_company(services, day)


def _shared(result: MissionResult, address: str, name: str) -> "Shared":
    # It loads the tables and the coach, which a mission's first frame does not wait for.
    from xtmines.modes.campaign.sharing.sending import share_day

    return share_day(result, address, name)


def _paint_demands(canvas: Canvas, rect: Rect) -> None:
    for row, medal in zip(rect.rows(len(MEDALS)), MEDALS, strict=True):
        icon, words = row.cut_left(26, 8)
        canvas.icon(f"medal/{medal}", icon.centre, 1.5)
        canvas.paragraph(DEMANDS[medal], words, Style.SMALL)


def _paint_result(canvas: Canvas, rect: Rect, result: MissionResult) -> None:
    icon, words = rect.cut_left(72, 14)
    canvas.icon(f"medal/{result.medal}" if result.is_crossed else "icon/skull", icon.centre, 4)
    verdict, figures, steps = words.rows((32, 22, 22))
    canvas.heading(result.verdict, verdict, 3, align=Align.LEFT)
    canvas.text(f"{result.time}, {counted(result.score, 'point')}", figures)
    taken = against_par(result.steps, result.par)
    canvas.text(taken if result.walked else counted(result.steps, "step"), steps)
