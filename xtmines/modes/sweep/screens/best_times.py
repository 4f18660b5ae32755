"""Sweep's tab of the scores screen."""

from collections.abc import Sequence
from functools import partial

from xtmines.core.orders import fairness_meaning
from xtmines.core.text import counted
from xtmines.modes.sweep.career import SWEEP_CAREER, OwnTime, PresetCareer
from xtmines.modes.sweep.rules import PRESETS
from xtmines.modes.sweep.scoring import clear_own_times
from xtmines.modes.sweep.screens.chart import ChartScreen
from xtmines.modes.sweep.tables import BEST_TIMES, BestTime
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.scores.definitions import Sheet
from xtmines.store.scores.rows import Row, fairness, seconds_text
from xtmines.store.scores.standings import Standings
from xtmines.ui.dialogs import Question, nothing
from xtmines.ui.score_tabs import Page, Tab, TableTab
from xtmines.ui.services import Services
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action, Control
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.listing import flow_listing, paint_lines
from xtmines.ui.toolkit.widgets import Button

_INVITATION = "No time yet: be the first."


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
                times = _times(page, preset, fair)
                paint_lines(canvas, rows, *self.listing(canvas, half.width, page, times))
                if not times:
                    canvas.text(_INVITATION, rows[2], Style.SMALL, dim, Align.CENTRE)

    def flow(self, flow: Flow, page: Page) -> None:
        canvas, career = flow.canvas, page.standings.career(SWEEP_CAREER)
        for preset in PRESETS:
            flow.heading(preset)
            flow.note(_totals(career.preset(preset)))
            for half, fair in zip(flow.cells(2, 340), (False, True), strict=True):
                _paint_own(canvas, half.take(20, 2), fair, career.own_time(preset, fair))
                if times := _times(page, preset, fair):
                    flow_listing(half, *self.listing(canvas, half.width, page, times))
                else:
                    half.note(_INVITATION)

    def sheet(self, page: Page, rows: Sequence[Row]) -> Sheet:
        """The board and the field are told by where a list stands."""
        return super().sheet(page, rows).without(BEST_TIMES.columns[:2].__contains__)

    def is_empty(self, standings: Standings) -> bool:
        has_games = any(standings.career(SWEEP_CAREER).preset(name).games for name in PRESETS)
        return not has_games and super().is_empty(standings)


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


def _times(page: Page, preset: str, fair: bool) -> list[Row]:
    part = BestTime.part_of(preset, fair)
    return [time for time in page.standings.rows(BEST_TIMES.name) if time.part == part]
