"""The position file: JSMinesweeper's `.mine`, and the view in Metasweeper's `.board`."""

from xtmines.core.errors import Problem
from xtmines.core.grid import Grid, Square
from xtmines.core.position import Position
from xtmines.core.text import quoted
from xtmines.formats.grids import (
    Legend,
    TypedGrid,
    check_symbols,
    read_grid,
    squares_of,
    symbols_of,
)
from xtmines.formats.lines import read_lines
from xtmines.formats.notes import check_totals, section

_COUNTS, _HIDDEN = "012345678", "H?U⬜❓"
#: A small m is a mine that the player cannot see, and a capital one is flagged.
_FLAGS = "FfM🚩"
#: Other signs: for a hidden square, for that or a 0, and for a 0.
_COVERS, _EITHER, _ZEROS = "#■X", ".-_·□", "O"
_POSITION = Legend(
    _COUNTS + _HIDDEN + _FLAGS + _COVERS + _EITHER + _ZEROS,
    _COUNTS + "HF",
    "a position has only 0 to 8, H or ? for a hidden square and F for a flag",
    smallest=Grid(1, 1),
)


def parse_position(data: bytes) -> Position:
    sheet = position_sheet(data)
    (first, total), *_ = sheet.totals.items()
    check_totals(sheet.totals, total, f"line {first.number} gives")
    used, signs = symbols_of(sheet.rows), ""
    # Another sign can stand only for what the rows have no usual sign for.
    either = [sign for sign in _EITHER if sign in used]
    if used.isdisjoint(_HIDDEN + _COVERS + "0") and len(either) > 1:
        both = " and ".join(map(quoted, either[:2]))
        raise Problem(f"it has {both}, and either could be a hidden square; use H and 0")
    if used.isdisjoint(_HIDDEN):
        signs = next((sign for sign in _COVERS + _EITHER if sign in used), "")
    zero = "" if "0" in used else next((s for s in _EITHER + _ZEROS if s in used - {signs}), "")
    check_symbols(sheet.rows, _COUNTS + _HIDDEN + _FLAGS + signs + zero, _POSITION.rule)
    squares = squares_of(sheet.rows)
    counts = {s: max(0, _COUNTS.find(c)) for s, c in squares.items() if c.upper() in _COUNTS + zero}
    flags = frozenset(square for square, symbol in squares.items() if symbol in _FLAGS)
    return Position(sheet.grid, counts, total, known_bombs=flags)


def position_sheet(data: bytes) -> TypedGrid:
    lines = read_lines(data)
    view = section(lines, "view")
    sheet = read_grid(view or lines, _POSITION)
    if not (sheet.totals and (view or sheet.is_sized)):
        wanted = "such as 'mines: 99'" if view else "WIDTHxHEIGHTxMINES, such as 30x16x99,"
        raise Problem(f"it has no line {wanted} above {sheet.rows[0]}")
    return sheet


def format_position(position: Position) -> str:
    """The position file, with its last line ended.

    The format cannot say that a hidden square is clear, so `known_clear` is left out.
    """
    if position.total is None:
        raise ValueError("a position file needs the total of mines")

    def symbol(square: Square) -> str:
        if square in position.counts:
            return str(position.counts[square])
        return "F" if square in position.known_bombs else "H"

    width, height = position.grid
    rows = ("".join(symbol((x, y)) for x in range(width)) for y in range(height))
    return "".join(f"{line}\n" for line in (f"{position.grid}x{position.total}", *rows))
