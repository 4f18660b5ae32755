"""A table of scores in the window: each column as wide as its cells, on one line or two."""

from collections.abc import Sequence

from xtmines.store.scores import definitions
from xtmines.store.scores.definitions import LOGIN, NAME, Sheet
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.listing import Column, Line, room_for_cells

_ICON_ROOM = 21
#: Any line may be the one in bold.
_STYLES = (Style.BODY, Style.BOLD)
_LEAST_NAME, _WIDEST_NAME, _WIDEST_CELL = 80, 240, 90
#: Cells that say little.
_QUIET = ("0", "-", "…", "friend")


def fitted(
    canvas: Canvas, width: float, sheet: Sheet, lines: Sequence[Line]
) -> tuple[list[Column], list[Line]]:
    """The columns of a listing, and `lines`, one for each row, with their cells."""
    cells = {column: sheet.cells(column) for column in sheet.columns}
    widths = {column: _width(canvas, column, cells[column]) for column in cells}
    name_width = widths.pop(NAME)

    def spare(columns: Sequence[definitions.Column]) -> float:
        """What is left for the name."""
        taken = sum(widths.get(column, 0) for column in columns)
        return room_for_cells(canvas, width, lines, len(columns)) - taken

    upper, wanted = list(sheet.columns), max(_LEAST_NAME, min(name_width, 130))
    if not canvas.is_compact:
        for column in reversed([column for column in upper if column.is_spare]):
            if spare(upper) < wanted:
                upper.remove(column)
        for column in [column for column in upper if column.is_slow]:
            if spare(upper) < _LEAST_NAME:
                upper.remove(column)
    is_folded = canvas.is_compact and spare(upper) < wanted
    lower = [column for column in upper if column.phrase and is_folded]
    upper = [column for column in upper if column not in lower]
    # What the name has no use for is shared out, so that no gap parts it from its figures.
    name_width = min(spare(upper), max(name_width + 20, _WIDEST_NAME / 2))
    extra = (spare(upper) - name_width) / len(upper)
    columns = [
        Column(
            each.head,
            widths.get(each, name_width) + extra * (each is not definitions.PLACE),
            Align.RIGHT if each.is_number else Align.LEFT,
            tip=each.tip,
        )
        for each in upper
    ]
    columns += [Column(each.head, 0, below="{}") for each in lower]
    filled = []
    for number, (row, line) in enumerate(zip(sheet.rows, lines, strict=True)):
        texts = [cells[column][number] for column in upper]
        quiet = {c.head for c, text in zip(upper, texts, strict=True) if text in _QUIET}
        texts += [column.phrase(row) for column in lower if column.phrase]
        icons = {column.head: column.icon(row) for column in upper if column.icon}
        dim = {*line.dim, *quiet - {NAME.head}, LOGIN.head}
        filled.append(line._replace(cells=texts, icons=icons, dim=dim))
    return columns, filled


def _width(canvas: Canvas, column: definitions.Column, cells: Sequence[str]) -> float:
    widest = max((canvas.width_of(cell, s) for cell in {*cells} for s in _STYLES), default=0)
    widest = min(widest, _WIDEST_NAME if column is NAME else _WIDEST_CELL)
    widest += _ICON_ROOM if column.icon else 1 + 3 * column.is_number
    return max(canvas.width_of(column.head, Style.SMALL), widest) + 1
