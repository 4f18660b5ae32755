"""The Sweep page of the scores screen."""

from collections.abc import Callable, Sequence

from xtmines.app.menus.standings import Standings
from xtmines.core.orders import fairness_meaning
from xtmines.core.text import counted
from xtmines.modes.sweep.rules import PRESETS
from xtmines.store.scores.career import OwnTime, PresetCareer
from xtmines.store.scores.cells import cells_of, place_text
from xtmines.store.scores.rows import TIME_PLACES, BestTime, fairness, seconds_text
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Control
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.listing import Column, Line, paint_lines

_COLUMNS = (
    Column("#", 18, Align.RIGHT),
    Column("Name", 90),
    Column("Login", 56),
    Column("Seconds", 66, Align.RIGHT),
    Column("Date", 90),
)


def paint_best_times(
    canvas: Canvas,
    rect: Rect,
    standings: Standings,
    line_of: Callable[[BestTime, Sequence[str]], Line],
) -> None:
    for place, preset in zip(rect.rows(len(PRESETS), 6), PRESETS, strict=True):
        head, place = place.cut_top(20)
        canvas.heading(preset, head, align=Align.LEFT)
        totals = _totals(standings.career.preset(preset))
        canvas.text(totals, head, Style.SMALL, canvas.colours.text_dim, Align.RIGHT)
        for half, fair in zip(place.columns(2, 10), (False, True), strict=True):
            own, *rows = half.rows(TIME_PLACES + 1)
            name, tip = f"{fairness(fair)} {preset}", fairness_meaning(is_fair=fair)
            canvas.controls.append(Control(name, own, tip=tip))
            _paint_own(canvas, own, fair, standings.career.own_time(preset, fair))
            times = enumerate(standings.times.get((preset, fair), []), 1)
            lines = [line_of(time, _cells(n, time, standings)) for n, time in times]
            paint_lines(canvas, rows, _COLUMNS, lines)
            if (preset, fair) not in standings.times:
                dim = canvas.colours.text_dim
                canvas.text("No time yet: be the first.", rows[2], Style.SMALL, dim, Align.CENTRE)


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


def _cells(place: int, time: BestTime, standings: Standings) -> tuple[str, ...]:
    cells = cells_of(place_text(place, is_waiting=time.id in standings.waiting), time)
    return cells[-len(_COLUMNS) :]
