"""A table as text that fits a terminal of 80 columns."""

from tabulate import DataRow, TableFormat, tabulate
from wcwidth import wcswidth

from xtmines.store.scores.definitions import LOGIN, NAME, Sheet
from xtmines.terminal.streams import printable

WIDTH = 80
_SHORTEST = {NAME.head: 12, LOGIN.head: 8}
_CUT = ".."


def lined_up(sheet: Sheet) -> str:
    """Short of room, it closes the gaps, then drops spare columns, then shortens names."""
    columns = [(each, [each.head, *map(printable, sheet.cells(each))]) for each in sheet.columns]

    def excess(gap: int) -> int:
        return sum(_width(cells) + gap for _, cells in columns) - gap - WIDTH

    gap = 1 if excess(2) > 0 else 2
    if excess(gap) > 0:
        columns = [(column, cells) for column, cells in columns if not column.is_spare]
    for column, cells in reversed(columns):
        if column.head in _SHORTEST and excess(gap) > 0:
            room = max(_SHORTEST[column.head], _width(cells) - excess(gap))
            cells[:] = [shortened(cell, room) for cell in cells]
    sides = ["right" if column.is_number else "left" for column, _ in columns]
    row = DataRow("", " " * gap, "")
    # The heads go in as a row, since tabulate would widen the columns of real ones.
    return tabulate(
        zip(*(cells for _, cells in columns), strict=True),
        tablefmt=TableFormat(None, None, None, None, row, row, 0, None),
        colalign=sides,
        disable_numparse=True,
    )


def shortened(text: str, width: int) -> str:
    if wcswidth(text) <= width:
        return text
    while wcswidth(text) > width - len(_CUT):
        text = text[:-1]
    return text + _CUT


def _width(cells: list[str]) -> int:
    return max(map(wcswidth, cells))
