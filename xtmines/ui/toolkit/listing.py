"""Rows under column heads, for the score tables and the list of replays."""

from collections.abc import Sequence
from typing import NamedTuple

from xtmines.platform.frame import Colour
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action, Control
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.sizing import TARGET

PAGE_KEYS = {"pageup": -1, "pagedown": 1}

_COLUMN_GAP = 10
_ICON = 16
_RACE_WIDTH = 50
_RACE_TIP = "Race this: play its first field as practice, with its ghost beside you."
#: A row this tall has room for ordinary type.
_ROOMY_ROW = 21


class Column(NamedTuple):
    """A column's head and its share of the width."""

    head: str
    share: float
    align: Align = Align.LEFT
    #: It holds text from a file, which can be of any length.
    is_stored: bool = True
    tip: str = ""
    #: In the compact layout the cell goes on a second line, in these words: "{} moves".
    below: str = ""


class Line(NamedTuple):
    """One game in a listing."""

    #: Of its control.
    name: str
    cells: Sequence[str]
    #: Lets the player watch the game.
    action: Action
    #: Sprites by the head of their column.
    icons: dict[str, str] = {}  # noqa: RUF012  # Never changed.
    stands_out: bool = False
    #: Lets the player race the game's ghost.
    race: Action | None = None


def paint_listing(
    canvas: Canvas,
    rect: Rect,
    columns: Sequence[Column],
    lines: Sequence[Line],
    places: int,
    name: str = "",
) -> None:
    """The heads, and room for `places` lines. The compact layout scrolls, in the pane `name`."""
    if canvas.is_compact:
        start = next((line.name for line in lines if line.stands_out), "")
        with scrolling.pane(canvas, rect, name, start) as flow:
            flow_listing(flow, columns, lines)
        return
    if any(line.race for line in lines):
        rect = rect.cut_right(_RACE_WIDTH, widgets.GAP)[1]
    heads, *rows = rect.rows(places + 1)
    for column, cell in zip(columns, _cells(heads, columns), strict=True):
        canvas.text(column.head, cell, Style.SMALL, canvas.colours.text_dim, column.align)
        if column.tip:
            canvas.controls.append(Control(column.head, cell, tip=column.tip))
    paint_lines(canvas, rows, columns, lines)
    for row, line in zip(rows, lines, strict=False):
        if line.race:
            _paint_race(canvas, row, line)


def flow_listing(flow: Flow, columns: Sequence[Column], lines: Sequence[Line]) -> None:
    """The compact listing, whose rows are as tall as the words under their first line need."""
    canvas, dim = flow.canvas, flow.canvas.colours.text_dim
    width = flow.width - any(line.race for line in lines) * (_RACE_WIDTH + widgets.GAP)
    upper = [column for column in columns if not column.below]
    if len(upper) > 1:
        heads = flow.take(20, 2).cut_left(width)[0]
        for column, cell in zip(upper, _cells(heads, upper, 0), strict=True):
            canvas.text(column.head, cell, Style.SMALL, dim, column.align)
    for number, line in enumerate(lines):
        cells = zip(columns, line.cells, strict=True)
        words = " · ".join(c.below.format(text) for c, text in cells if c.below and text)
        lower = canvas.height_of(words, width - _COLUMN_GAP * 1.4) if words else 0
        row = flow.take(max(TARGET, 28 + lower), 2).cut_left(width)[0]
        canvas.fill(row, canvas.colours.panel if number % 2 else canvas.colours.well)
        _paint_row(canvas, row, line)
        ink = canvas.colours.on_accent if line.stands_out else None
        below, above = row.inset(0, 4).cut_bottom(lower)
        places = iter(_cells(above, upper, 0))
        for column, text in zip(columns, line.cells, strict=True):
            if not column.below:
                pen = (Style.BOLD if line.stands_out else Style.BODY, ink or canvas.colours.text)
                _paint_cell(
                    canvas, next(places), column, text, line.icons.get(column.head, ""), pen
                )
        if words:
            canvas.paragraph(words, below.inset(_COLUMN_GAP * 0.7, 0), colour=ink or dim)
        if canvas.focused == line.name:
            canvas.outline(row, canvas.colours.text, 2)
        if line.race:
            _paint_race(canvas, row, line)
    flow.y += flow.gap


def _paint_race(canvas: Canvas, row: Rect, line: Line) -> None:
    race = widgets.Button("Race", line.race, _RACE_TIP, name=f"race {line.name}")
    widgets.button(canvas, Rect(row.right + widgets.GAP, row.y, _RACE_WIDTH, row.height), race)


def paint_lines(
    canvas: Canvas, rows: Sequence[Rect], columns: Sequence[Column], lines: Sequence[Line]
) -> None:
    area = rows[0]._replace(height=rows[-1].bottom - rows[0].y)
    canvas.fill(area, canvas.colours.well)
    for row in rows[1::2]:
        canvas.fill(row, canvas.colours.panel)
    canvas.outline(area.inset(-1), canvas.colours.edge)
    for row, line in zip(rows, lines, strict=False):
        _paint_line(canvas, row, columns, line)
    # Last, so that the next line does not cover it.
    for row, line in zip(rows, lines, strict=False):
        if canvas.focused == line.name:
            canvas.outline(row.inset(-2), canvas.colours.text, 2)


def paint_remark(canvas: Canvas, rect: Rect, text: str, icon: str) -> None:
    """What stands in place of a listing that has no lines."""
    widgets.well(canvas, rect)
    margins = 24 if canvas.is_compact else 120
    picture, words = rect.centred(rect.width - margins, min(150, rect.height)).cut_top(56)
    canvas.icon(icon, picture.centre, 3)
    canvas.paragraph(text, words, align=Align.CENTRE, may_shorten=True)


def _cells(row: Rect, columns: Sequence[Column], spare: float = _ICON) -> list[Rect]:
    words = row.cut_right(spare)[1].inset(_COLUMN_GAP * 0.7, 0)
    cells = words.columns([column.share for column in columns], _COLUMN_GAP)
    # A number ends where the next column begins, so it needs more air than a word.
    return [
        cell.moved(-_COLUMN_GAP / 2, 0) if column.align is Align.RIGHT else cell
        for cell, column in zip(cells, columns, strict=True)
    ]


def _paint_row(canvas: Canvas, row: Rect, line: Line) -> None:
    colours = canvas.colours
    canvas.controls.append(Control(line.name, row, line.action))
    is_pointed_at = row.contains(canvas.pointer) or canvas.focused == line.name
    if line.stands_out or is_pointed_at:
        canvas.fill(row, colours.accent if line.stands_out else colours.button_hover)
    if is_pointed_at and not canvas.is_compact:
        canvas.icon("icon/play", (row.right - _ICON * 0.75, row.centre[1]))


def _paint_line(canvas: Canvas, row: Rect, columns: Sequence[Column], line: Line) -> None:
    colours = canvas.colours
    _paint_row(canvas, row, line)
    usual = Style.BODY if row.height >= _ROOMY_ROW else Style.SMALL
    style, ink = (Style.BOLD, colours.on_accent) if line.stands_out else (usual, colours.text)
    for column, text, cell in zip(columns, line.cells, _cells(row, columns), strict=True):
        _paint_cell(canvas, cell, column, text, line.icons.get(column.head, ""), (style, ink))


def _paint_cell(
    canvas: Canvas, cell: Rect, column: Column, text: str, icon: str, pen: tuple[Style, Colour]
) -> None:
    if icon:
        place, cell = cell.cut_left(_ICON, 5)
        # A stored row may name a rank that this version does not know.
        if icon in canvas.theme.sprites:
            canvas.sprite(icon, place.centred(_ICON, _ICON))
    canvas.text(text, cell, *pen, column.align, may_shorten=column.is_stored)
