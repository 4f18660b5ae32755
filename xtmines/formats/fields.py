"""Field files, as text or as MBF. docs/reference/files.md describes them.

The parsers are pure, and their errors speak of "it". Callers put the file's name in front.
"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from xtmines.core.errors import Problem
from xtmines.core.layout import Layout
from xtmines.core.text import counted, decode, quoted
from xtmines.formats.grids import Legend, TypedGrid, check_single, read_grid, squares_of, symbols_of
from xtmines.formats.lines import TypedLine, read_lines
from xtmines.formats.mbf import is_whole_mbf, parse_hex, parse_mbf
from xtmines.formats.notes import check_totals, section

#: Bytes. Room for the largest field even as UTF-16, with spaces between its squares.
LARGEST_FILE = 256 * 1024

_MINES, _CLEAR, _COUNTS = "*X#MB@9F💣■", ".0O-_H⬜⬛□", "12345678"
FIELD = Legend(
    _MINES + _CLEAR + _COUNTS,
    "*.1",
    "a field has only mines (*, X, #, M or 1), clear squares (., 0 or O) and counts",
    _CLEAR,
)


def parse_field_or_mbf(data: bytes, path: Path) -> Layout:
    """The content decides. The name only picks whose error a damaged file gets."""
    if len(data) > LARGEST_FILE:
        raise Problem(f"it is no replay, and larger than the limit of {LARGEST_FILE // 1024} KiB")
    with suppress(Problem):
        return parse_mbf(data)
    is_binary = not "".join(decode(data).split()).isprintable()
    is_mbf = is_binary and (is_whole_mbf(data) or path.suffix.lower() == ".mbf")
    return parse_mbf(data) if is_mbf else parse_field(data)


def parse_field(data: bytes) -> Layout:
    return field_of(read_lines(data))


def field_of(lines: Sequence[TypedLine]) -> Layout:
    """Rows of squares, or MBF written out in hex digits."""
    real = section(lines, "real")
    if not real and section(lines, "view"):
        raise Problem("it has a [view] but no [real] board, so the mines are not known")
    try:
        return _layout_of(read_grid(real or lines, FIELD))
    except Problem:
        # Rows come first, since those of 0 and 1 are hex digits too.
        if layout := parse_hex(lines):
            return layout
        raise


def _layout_of(sheet: TypedGrid) -> Layout:
    check_single(sheet)
    mines, squares = _mine_symbols(sheet), squares_of(sheet.rows)
    layout = Layout(sheet.grid, frozenset(s for s in squares if squares[s].upper() in mines))
    check_totals(sheet.totals, len(layout.bombs))
    # Zeros are counts only in the company of others.
    if "1" not in mines and symbols_of(sheet.rows) & set(_COUNTS):
        for (x, y), symbol in squares.items():
            if symbol in "0" + _COUNTS and int(symbol) != layout.count((x, y)):
                beside = f"which touches {counted(layout.count((x, y)), 'mine')}"
                raise Problem(f"{sheet.rows[y]} has {symbol} as square {x + 1}, {beside}")
    return layout


def _mine_symbols(sheet: TypedGrid) -> str:
    def first_with(symbols: str) -> TypedLine:
        return next(row for row in sheet.rows if symbols_of([row]) & set(symbols))

    used = "".join(dict.fromkeys("".join(row.symbols for row in sheet.rows).upper()))
    mines, clear = ("".join(s for s in used if s in kind) for kind in (_MINES, _CLEAR))
    if "H" in used or "F" in used:
        # A position file is a field only if it gives every mine, which its total will show.
        if not sheet.totals:
            raise Problem(f"{first_with('HF')} is a position's, which hides the mines")
        return mines
    for found, meaning in ((mines, "a mine"), (clear, "a clear square")):
        if len(found) > 1:
            both = f"{quoted(found[1])} where {quoted(found[0])} is used too"
            why = f"either could be {meaning}; use * and . alone"
            raise Problem(f"{first_with(found[1])} has {both}, and {why}")
    if not mines and set(used) & set(_COUNTS[1:]):
        raise Problem(f"{first_with(_COUNTS[1:])} has counts, but no square is a mine")
    return mines or "1"
