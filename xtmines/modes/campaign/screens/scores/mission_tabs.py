"""The missions' two tabs: one day's table, and the week's standings."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from xtmines.core.errors import Problem
from xtmines.core.record import Record
from xtmines.modes.campaign.files import daily, league, news
from xtmines.modes.campaign.files.missions import named_day
from xtmines.modes.campaign.files.tables import MISSION, WEEK, ScoreRow
from xtmines.modes.campaign.files.week import DAY_HEADS, MEETINGS_NOTE, RULE, Week, days_of_week
from xtmines.modes.campaign.rivalry import Rivalry, record_of_row, rivalry_of
from xtmines.modes.campaign.rules.mission import days_after, mission_rank
from xtmines.modes.campaign.screens.friends.friends_screen import open_friends
from xtmines.modes.campaign.screens.rivalry.comparison import open_comparison
from xtmines.store.days import today
from xtmines.store.scores.catalogue import all_tables
from xtmines.store.scores.rows import Row
from xtmines.store.scores.standings import Standings
from xtmines.ui.score_sheet import fitted
from xtmines.ui.score_tabs import Page, Tab, TableTab, flow_remark
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.listing import Line, flow_listing, paint_listing, paint_remark
from xtmines.ui.toolkit.sizing import TARGET
from xtmines.ui.toolkit.widgets import Button

_LINE = 26


class MissionTab(TableTab):
    """The day's mission, with the friends' results."""

    names_its_day = True

    def __init__(self, services: Services, play: Action, on_chosen: Action) -> None:
        """`play` begins today's mission."""
        super().__init__(all_tables()[MISSION])
        self._services, self._play, self._on_chosen = services, play, on_chosen
        #: Whether anyone has a result this week or last.
        self.is_lively = False
        self._rivalry: Rivalry | None = None
        self._warning = ""
        self._noted: Standings | None = None

    @property
    def title(self) -> str:
        return "The day's table"

    def on_chosen(self) -> None:
        self._on_chosen()

    def read(self, standings: Standings) -> None:
        day, warnings = standings.day, list[str]()
        since = days_of_week(days_after(today(), -7))[0]
        friends = league.readable_friends(min(since, day), today(), warnings.append)
        self.is_lively = bool(friends) or standings.latest.get(MISSION, "") >= since
        placed = standings.rows(MISSION) if day <= today() else []
        rows = league.with_friends(placed, (row for row in friends if row.day == day))
        rivalry = rivalry_of(standings.folder, day, rows)
        if rivalry and not rivalry.you.score:  # A failure stands among those of friends.
            rows = league.with_friends(rows, [rivalry.you])
        standings.scores[MISSION] = [*rows]
        self._rivalry, self._warning = rivalry, "".join(warnings)
        read_attempt(standings, MISSION)

    def more_to_read(self, standings: Standings) -> Action | None:
        if self._noted is not standings:
            self._noted = standings
            return partial(news.note_as_seen, _of_missions(standings.rows(MISSION)))
        return super().more_to_read(standings)

    def is_empty(self, standings: Standings) -> bool:
        return not (self.is_lively or standings.rows(MISSION))

    def is_played(self, standings: Standings) -> bool:
        return bool(standings.rows(MISSION))

    def buttons(self, standings: Standings | None, reload: Action) -> list[Button]:
        buttons = [_friends_button(self._services)]
        if standings and MISSION in standings.unspent:
            tip = "Today's mission. Your first move starts your one attempt."
            buttons.append(Button("Play", self._play, tip, "icon/play", is_primary=True))
        return buttons

    def warning(self, standings: Standings) -> str:
        return self._warning

    def record(self, standings: Standings, row: Row) -> Callable[[], Record]:
        return partial(record_of_row, standings.folder, *_of_missions([row]))

    def line(self, page: Page, row: Row) -> Line:
        line, rivalry = super().line(page, row), self._rivalry
        rival = next((r for r in rivalry.rivals if r.id == row.id), None) if rivalry else None
        if not (rivalry and rival):
            return line
        compare = partial(open_comparison, self._services, rivalry, rival)
        tip = "Your route beside theirs, and where the time went."
        return line._replace(button=Button("Compare", compare, tip, name=f"compare {row.id}"))

    def paint(self, canvas: Canvas, rect: Rect, page: Page) -> None:
        head, rect = rect.cut_top(_LINE, 2)
        self._paint_day(canvas, head, page)
        super().paint(canvas, rect, page)

    def flow(self, flow: Flow, page: Page) -> None:
        self._paint_day(flow.canvas, flow.take(TARGET, 4), page)
        super().flow(flow, page)

    def _paint_day(self, canvas: Canvas, rect: Rect, page: Page) -> None:
        day = page.standings.day
        when = f"Today, {day}" if day == today() else named_day(day)
        later = days_after(day, 1) if day < today() else ""
        title = f"{when}: {mission_rank(day).battle}"
        _paint_stepper(canvas, rect, title, page, ("day", days_after(day, -1), later))


class WeekTab(Tab):
    """The standings of the week that holds the screen's day."""

    def __init__(self, services: Services, missions: MissionTab) -> None:
        super().__init__(WEEK, "Week", "icon/trophy")
        self._services, self._missions = services, missions
        self.week: Week | None = None
        self._asked: Standings | None = None
        self._warning = ""

    @property
    def title(self) -> str:
        return "The week"

    def more_to_read(self, standings: Standings) -> Action | None:
        """Only once it shows, since a fortnight's entries may have to be checked."""
        if self._asked is standings:
            return None
        self._asked = standings
        return partial(self._read_week, standings)

    def _read_week(self, standings: Standings) -> None:
        warnings = list[str]()
        self.week = league.read_week(standings.folder, standings.day, warnings.append)
        self._warning = "".join(warnings)
        news.note_as_seen(self.week.rows)

    def is_empty(self, standings: Standings) -> bool:
        return self._missions.is_empty(standings)

    def buttons(self, standings: Standings | None, reload: Action) -> list[Button]:
        return [_friends_button(self._services)]

    def warning(self, standings: Standings) -> str:
        return self._warning

    def paint(self, canvas: Canvas, rect: Rect, page: Page) -> None:
        head, rect = rect.cut_top(_LINE, 2)
        if not (week := self._paint_span(canvas, head, page)):
            paint_remark(canvas, rect, "Adding up the week…", "icon/clock")
            return
        summary, rect = rect.cut_top(_LINE, 2)
        canvas.text(_summary(week), summary, align=Align.CENTRE, may_shorten=True)
        rule, rect = rect.cut_bottom(canvas.height_of(RULE, rect.width), 6)
        canvas.paragraph(RULE, rule, align=Align.CENTRE)
        if not week.entrants:
            paint_remark(canvas, rect, _when_empty(week), self.icon)
            return
        columns, lines = fitted(canvas, rect.width, week.sheet(week.entrants), _lines(week))
        paint_listing(canvas, rect, columns, lines, int(rect.height // _LINE), week.days[0])

    def flow(self, flow: Flow, page: Page) -> None:
        if not (week := self._paint_span(flow.canvas, flow.take(TARGET, 4), page)):
            flow_remark(flow, "Adding up the week…", "icon/clock")
            return
        flow.text(_summary(week), align=Align.CENTRE)
        if flow.canvas.is_narrow:  # On its side, a phone has no room for it above the table.
            flow.note(RULE, Align.CENTRE)
        if week.entrants:
            sheet = week.sheet(week.entrants)
            flow_listing(flow, *fitted(flow.canvas, flow.width, sheet, _lines(week)))
        else:
            flow_remark(flow, _when_empty(week), self.icon)
        if not flow.canvas.is_narrow:
            flow.note(RULE, Align.CENTRE)

    def advice(self, standings: Standings) -> str:
        entrants = self.week.entrants if self.week else []
        return MEETINGS_NOTE * any(any(each.meetings) for each in entrants)

    def _paint_span(self, canvas: Canvas, rect: Rect, page: Page) -> Week | None:
        """Gives the week, once it has been read."""
        day = page.standings.day
        days, week = days_of_week(day), self.week
        later = min(days_after(day, 7), today()) if days[-1] < today() else ""
        title = f"{days[0]} to {days[-1]}"
        _paint_stepper(canvas, rect, title, page, ("week", days_after(day, -7), later))
        return week if week and week.days == days else None


def read_attempt(standings: Standings, table: str) -> None:
    """A day's games can be raced, and show how they went, once the player's own is over."""
    day = standings.day
    with suppress(Problem):
        if day == today() and not daily.has_attempted(day, table):
            standings.unspent.add(table)
    if not daily.is_sealed(day, table):
        standings.secret.discard(table)


def _of_missions(rows: Sequence[Row]) -> list[ScoreRow]:
    return [row for row in rows if isinstance(row, ScoreRow)]


def _friends_button(services: Services) -> Button:
    tip = "Paste a friend's result, or rename or remove a friend."
    return Button("Friends", partial(open_friends, services), tip, "icon/comrade")


def _paint_stepper(
    canvas: Canvas, rect: Rect, title: str, page: Page, steps: tuple[str, str, str]
) -> None:
    """`steps` has the unit, and the days that the two arrows lead to, or "" for none."""
    unit, *days = steps
    rect = rect.centred(min(rect.width, 420), rect.height)
    ends = (rect.cut_left(TARGET)[0], rect.cut_right(TARGET)[0])
    for place, sign, way, day in zip(ends, "<>", ("before", "after"), days, strict=True):
        go = partial(page.go_to_day, day) if day else None
        widgets.button(canvas, place, Button(sign, go, f"The {unit} {way}.", name=f"{unit} {way}"))
    canvas.paragraph(title, rect.inset(TARGET + 4, 0), Style.BOLD, align=Align.CENTRE)


def _summary(week: Week) -> str:
    return f"{week.your_standing} {week.last_week}".strip()


def _when_empty(week: Week) -> str:
    if week.is_over:
        return "Nobody played that week."
    return "Nobody has scored this week. Cross today's mission, and the first place is yours."


def _lines(week: Week) -> list[Line]:
    return [
        Line(
            f"player {each.login}",
            (),
            None,
            stands_out=each.is_you,
            dim={head for day, head in enumerate(DAY_HEADS) if day not in each.counted_days},
        )
        for each in week.entrants
    ]
