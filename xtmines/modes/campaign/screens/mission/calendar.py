"""The days of the missions: a month to choose from, and a week to glance at."""

import math
from collections.abc import Callable
from datetime import date
from functools import partial

from xtmines.modes.campaign.files.missions import WEEKDAYS, DayState, MissionLog
from xtmines.modes.campaign.rules.mission import days_after, mission_rank, read_day
from xtmines.platform.frame import WHITE
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Control
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.theme import faded

_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August"),
    *("September", "October", "November", "December"),
)
_GAP = 4
#: Of the rank of a day that was not played, so that medals stand out.
_FAINT = faded(WHITE, 0.3)


def month_name(day: str) -> str:
    return f"{_MONTHS[read_day(day).month - 1]} {read_day(day).year}"


def months_after(day: str, months: int) -> str:
    """The first day of that month."""
    year, month = divmod(read_day(day).year * 12 + read_day(day).month - 1 + months, 12)
    return date(year, month + 1, 1).isoformat()


def streak_words(log: MissionLog) -> str:
    return f"{log.streak}-day streak" if log.streak else "No streak yet"


def paint_month(
    canvas: Canvas, rect: Rect, log: MissionLog, chosen: str, choose: Callable[[str], object]
) -> None:
    """The month of the chosen day."""
    first = months_after(chosen, 0)
    days = (read_day(months_after(chosen, 1)) - read_day(first)).days + read_day(first).weekday()
    rows = _under_heads(canvas, rect).rows(math.ceil(days / len(WEEKDAYS)), _GAP)
    cells = [cell for row in rows for cell in row.columns(len(WEEKDAYS), _GAP)]
    for index, cell in enumerate(cells, -read_day(first).weekday()):
        day = days_after(first, index)
        if months_after(day, 0) != first:
            continue
        _paint_day(canvas, cell, log, day)
        result = log.results.get(day)
        tip = mission_rank(day).battle + (f": {result.verdict.lower()}" if result else "")
        canvas.controls.append(Control(day, cell, partial(choose, day), tip))
        if day == chosen or canvas.focused == day or cell.contains(canvas.pointer):
            canvas.outline(cell.inset(-2), canvas.colours.text, 2 if day == chosen else 1)


def paint_week(canvas: Canvas, rect: Rect, log: MissionLog, day: str) -> None:
    monday = days_after(day, -read_day(day).weekday())
    for index, cell in enumerate(_under_heads(canvas, rect).columns(len(WEEKDAYS), _GAP)):
        _paint_day(canvas, cell, log, days_after(monday, index))


def _under_heads(canvas: Canvas, rect: Rect) -> Rect:
    heads, rest = rect.cut_top(16, 2)
    for place, name in zip(heads.columns(len(WEEKDAYS), _GAP), WEEKDAYS, strict=True):
        canvas.text(name[:3], place, Style.SMALL, canvas.colours.text_dim, Align.CENTRE)
    return rest


def _paint_day(canvas: Canvas, cell: Rect, log: MissionLog, day: str) -> None:
    """Days that were played are joined into a ribbon, which is the streak."""
    colours, state = canvas.colours, log.state(day)
    if state is DayState.TO_COME:
        canvas.outline(cell, faded(colours.edge, 0.6))
    else:
        widgets.well(canvas, cell)
    if log.is_in_a_streak(day):
        is_sunday = read_day(day).weekday() == len(WEEKDAYS) - 1
        goes_on = log.is_in_a_streak(days_after(day, 1)) and not is_sunday
        canvas.fill(cell._replace(width=cell.width + _GAP * goes_on), faded(colours.good, 0.3))
    if day == log.today:
        canvas.outline(cell, colours.accent, 2)
    ink = colours.accent if day == log.today else None if day in log.begun else colours.text_dim
    number, rest = cell.inset(4, 2).cut_top(14)
    canvas.text(str(read_day(day).day), number, Style.SMALL, ink)
    place = rest.moved(3, -2).centre
    if sprite := _sprite(log, day):
        canvas.icon(sprite, place, 2 if rest.height >= 30 else 1.5)
    else:
        canvas.icon(f"insignia/{mission_rank(day).name}", place, 1.5, _FAINT)


def _sprite(log: MissionLog, day: str) -> str:
    if result := log.results.get(day):
        return f"medal/{result.medal}" if result.is_crossed else "icon/skull"
    return "icon/play" if log.state(day) in (DayState.OPEN, DayState.BEGUN) else ""
