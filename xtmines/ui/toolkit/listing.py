"""Rows under column heads, for the score tables and the list of replays."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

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
    action: Action | None
    #: Sprites by the head of their column.
    icons: dict[str, str] = {}  # noqa: RUF012  # Never changed.
    stands_out: bool = False
    #: Lets the player race the game's ghost.
    race: Action | None = None
    #: One more thing to do with it. An upright phone shows this in place of the race.
    button: widgets.Button | None = None
    #: The heads of the cells that matter less.
    dim: Collection[str] = ()


def paint_listing(
    canvas: Canvas,
    rect: Rect,
    columns: Sequence[Column],
    lines: Sequence[Line],
    places: int,
    name: str = "",
) -> None:
    """The heads, and room for `places` lines. More than fit scroll, in the pane `name`."""
    start = next((line.name for line in lines if line.stands_out), "")
    if canvas.is_compact:
        with scrolling.pane(canvas, rect, name, start) as flow:
            flow_listing(flow, columns, lines)
        return
    width = rect.width - _beside(canvas, lines)
    heads, *rows = rect.cut_left(width)[0].rows(places + 1)
    for column, cell in zip(columns, _cells(heads, columns), strict=True):
        canvas.text(column.head, cell, Style.SMALL, canvas.colours.text_dim, column.align)
        if column.tip:
            canvas.controls.append(Control(column.head, cell, tip=column.tip))
    if len(lines) <= places:
        paint_lines(canvas, rows, columns, lines)
        return
    with scrolling.pane(canvas, rect.cut_top(heads.height, 4)[1], name, start) as flow:
        paint_lines(
            canvas, [flow.take(heads.height, 0).cut_left(width)[0] for _ in lines], columns, lines
        )


def room_for_cells(canvas: Canvas, width: float, lines: Sequence[Line], columns: int) -> float:
    """What so many columns share among them, in a listing of this width."""
    margins = _COLUMN_GAP * (columns + 0.4) + _ICON * (not canvas.is_compact)
    return width - _beside(canvas, lines) - margins


def flow_listing(flow: Flow, columns: Sequence[Column], lines: Sequence[Line]) -> None:
    """The compact listing, whose rows are as tall as the words under their first line need."""
    canvas, dim = flow.canvas, flow.canvas.colours.text_dim
    width = flow.width - _beside(canvas, lines)
    upper = [column for column in columns if not column.below]
    if len(upper) > 1:
        heads = flow.take(20, 2).cut_left(width)[0]
        for column, cell in zip(upper, _cells(heads, upper, 0), strict=True):
            canvas.text(column.head, cell, Style.SMALL, dim, column.align)
    for line in lines:
        cells = zip(columns, line.cells, strict=True)
        phrases = [c.below.format(text) for c, text in cells if c.below and text]
        words = _joined(canvas, phrases, width - _COLUMN_GAP * 1.4)
        lower = canvas.height_of(words, width - _COLUMN_GAP * 1.4) if words else 0
        row = flow.take(max(TARGET, 28 + lower), 3).cut_left(width)[0]
        canvas.fill(row, canvas.colours.panel)
        _paint_row(canvas, row, line)
        canvas.outline(row, canvas.colours.edge)
        _paint_buttons(canvas, row, line, (flow.width - width - widgets.GAP) * canvas.is_narrow)
        if not canvas.shows(row):
            continue
        ink = canvas.colours.on_accent if line.stands_out else None
        below, above = row.inset(0, 4).cut_bottom(lower)
        places = iter(_cells(above, upper, 0))
        for column, text in zip(columns, line.cells, strict=True):
            if not column.below:
                _paint_cell(canvas, next(places), column, text, line, Style.BODY)
        if words:
            canvas.paragraph(words, below.inset(_COLUMN_GAP * 0.7, 0), colour=ink or dim)
        if canvas.focused == line.name and canvas.shows_focus:
            canvas.outline(row, canvas.colours.text, 2)
    flow.y += flow.gap


def _joined(canvas: Canvas, phrases: Sequence[str], width: float) -> str:
    """Lines break between phrases, not within them."""
    lines: list[str] = []
    for phrase in phrases:
        if lines and canvas.width_of(longer := f"{lines[-1]} · {phrase}") < width - 4:
            lines[-1] = longer
        else:
            lines.append(phrase)
    return "\n".join(lines)


def _buttons(canvas: Canvas, line: Line) -> list[tuple[widgets.Button, float]]:
    """Those beside a line, each with its width."""
    race = widgets.Button("Race", line.race, _RACE_TIP, name=f"race {line.name}")
    buttons: list[tuple[widgets.Button, float]] = [(race, _RACE_WIDTH)] * bool(line.race)
    if line.button:
        buttons.append((line.button, widgets.natural_width(canvas, line.button) + 14))
    return buttons[-1:] if canvas.is_narrow else buttons


def _beside(canvas: Canvas, lines: Sequence[Line]) -> float:
    widths = (sum(width + widgets.GAP for _, width in _buttons(canvas, line)) for line in lines)
    return max(widths, default=0)


def _paint_buttons(canvas: Canvas, row: Rect, line: Line, least_width: float = 0) -> None:
    for spec, width in _buttons(canvas, line):
        row = Rect(row.right + widgets.GAP, row.y, max(width, least_width), row.height)
        widgets.button(canvas, row, spec)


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
    for row, line in zip(rows, lines, strict=False):
        _paint_buttons(canvas, row, line)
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
    is_focused = canvas.focused == line.name and canvas.shows_focus
    is_pointed_at = line.action and (row.contains(canvas.pointer) or is_focused)
    if line.stands_out or is_pointed_at:
        canvas.fill(row, colours.accent if line.stands_out else colours.button_hover)
    if is_pointed_at and not canvas.is_compact:
        canvas.icon("icon/play", (row.right - _ICON * 0.75, row.centre[1]))


def _paint_line(canvas: Canvas, row: Rect, columns: Sequence[Column], line: Line) -> None:
    _paint_row(canvas, row, line)
    if canvas.shows(row):
        style = Style.BODY if row.height >= _ROOMY_ROW else Style.SMALL
        for column, text, cell in zip(columns, line.cells, _cells(row, columns), strict=True):
            _paint_cell(canvas, cell, column, text, line, style)


def _paint_cell(
    canvas: Canvas, cell: Rect, column: Column, text: str, line: Line, style: Style
) -> None:
    colours = canvas.colours
    ink = colours.text_dim if column.head in line.dim else colours.text
    pen = (Style.BOLD, colours.on_accent) if line.stands_out else (style, ink)
    if icon := line.icons.get(column.head):
        place, cell = cell.cut_left(_ICON, 5)
        # A stored row may name a rank that this version does not know.
        if icon in canvas.theme.sprites:
            canvas.sprite(icon, place.centred(_ICON, _ICON))
    canvas.text(text, cell, *pen, column.align, may_shorten=column.is_stored)
