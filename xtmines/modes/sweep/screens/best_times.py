"""Sweep's tab of the scores screen."""

from functools import partial

from xtmines.core.orders import fairness_meaning
from xtmines.core.text import counted
from xtmines.modes.sweep.career import SWEEP_CAREER, OwnTime, PresetCareer
from xtmines.modes.sweep.rules import PRESETS
from xtmines.modes.sweep.scoring import clear_own_times
from xtmines.modes.sweep.screens.chart import ChartScreen
from xtmines.modes.sweep.tables import BEST_TIMES, BestTime
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.scores.rows import Row, fairness, seconds_text
from xtmines.store.scores.standings import Standings
from xtmines.ui.dialogs import Question, nothing
from xtmines.ui.score_tabs import Page, Tab, TableTab
from xtmines.ui.services import Services
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action, Control
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.listing import Column, Line, paint_lines
from xtmines.ui.toolkit.widgets import Button

#: The table's last columns. The first two are told by where a list stands.
_COLUMNS = (
    Column("#", 18, Align.RIGHT),
    Column("Name", 90),
    Column("Login", 56),
    Column("Seconds", 66, Align.RIGHT),
    Column("Date", 90),
)


def make_tabs(services: Services) -> list[Tab]:
    return [BestTimesTab(services)]


class BestTimesTab(TableTab):
    """For each preset, the wild times beside the fair ones."""

    def __init__(self, services: Services) -> None:
        super().__init__(BEST_TIMES)
        self._services = services

    def buttons(self, standings: Standings | None, reload: Action) -> list[Button]:
        if not standings:
            return []
        clear = partial(self._ask_to_clear, standings.folder, reload)
        return [
            Button("Chart", self._open_chart, "Your times and 3BV/s, game by game."),
            Button("Clear scores", clear, "Forget your own best times."),
        ]

    def _open_chart(self) -> None:
        self._services.stack.push(ChartScreen(self._services))

    def _ask_to_clear(self, folder: ScoreFolder, reload: Action) -> None:
        def clear() -> None:
            self._services.worker.submit(partial(clear_own_times, folder), must_finish=True)
            reload()

        text = "Your own best times are forgotten, but your chart stays. Other players keep theirs."
        answers = [Button("Keep them", nothing), Button("Clear", clear)]
        self._services.stack.push(Question("Clear your scores?", text, answers))

    def warning(self, standings: Standings) -> str:
        return standings.career_troubles.get(SWEEP_CAREER, "")

    def paint(self, canvas: Canvas, rect: Rect, page: Page) -> None:
        career, dim = page.standings.career(SWEEP_CAREER), canvas.colours.text_dim
        for place, preset in zip(rect.rows(len(PRESETS), 6), PRESETS, strict=True):
            head, place = place.cut_top(20)
            canvas.heading(preset, head, align=Align.LEFT)
            canvas.text(_totals(career.preset(preset)), head, Style.SMALL, dim, Align.RIGHT)
            for half, fair in zip(place.columns(2, 10), (False, True), strict=True):
                own, *rows = half.rows(BEST_TIMES.places + 1)
                name, tip = f"{fairness(fair)} {preset}", fairness_meaning(is_fair=fair)
                canvas.controls.append(Control(name, own, tip=tip))
                _paint_own(canvas, own, fair, career.own_time(preset, fair))
                lines = _lines(page, BestTime.part_of(preset, fair))
                paint_lines(canvas, rows, _COLUMNS, lines)
                if not lines:
                    invitation = "No time yet: be the first."
                    canvas.text(invitation, rows[2], Style.SMALL, dim, Align.CENTRE)


def _paint_own(canvas: Canvas, rect: Rect, fair: bool, own: OwnTime | None) -> None:
    kind, rest = rect.cut_left(44)
    canvas.text(fairness(fair).title(), kind, Style.BOLD)
    if own:
        best = f"Your best: {seconds_text(own.milliseconds)} s, {own.name}"
        canvas.text(best, rest, Style.SMALL, may_shorten=True)
    else:
        canvas.text("You have no time yet", rest, Style.SMALL, canvas.colours.text_dim)


def _totals(own: PresetCareer) -> str:
    played = f"{counted(own.games, 'game')}, {counted(own.wins, 'win')}"
    return f"You: {played}, streak {own.streak}, best streak {own.best_streak}"


def _lines(page: Page, part: str) -> list[Line]:
    def line(place: int, time: Row) -> Line:
        cells = BEST_TIMES.cells(place, time, is_waiting=time.id in page.standings.waiting)
        return page.line(time, cells[-len(_COLUMNS) :])

    times = (time for time in page.standings.rows(BEST_TIMES.name) if time.part == part)
    return [line(place, time) for place, time in enumerate(times, 1)]
