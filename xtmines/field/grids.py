"""The one reader of grids, for fields, maps and positions. docs/files.md lists what it takes.

The rows are found among whatever text surrounds them. Whatever leaves two readings is refused.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import filterfalse, pairwise
from typing import NamedTuple

from xtmines.errors import Problem
from xtmines.field.grid import LARGEST_FIELD, SMALLEST_FIELD, Grid, Square
from xtmines.field.lines import EMPTY, TypedLine, cells
from xtmines.field.notes import check_notes, size_in, size_lines
from xtmines.text import counted, quoted

#: Different ones. A slip of the hand brings fewer.
_LETTERS_OF_PROSE = 4


class Legend(NamedTuple):
    """The symbols of a format, in capitals."""

    symbols: str
    #: Those that make a line look like a row, even if no other row has them.
    usual: str
    #: What to say of any other.
    rule: str
    #: Those for a clear square. Where the rows use none, an empty cell is one.
    clear: str = ""
    smallest: Grid = SMALLEST_FIELD


class TypedGrid(NamedTuple):
    """The rows of a file, and what its other lines say of them."""

    rows: list[TypedLine]
    grid: Grid
    totals: dict[TypedLine, int]
    #: Whether a line gives the size, which settles that the rows are one grid.
    is_sized: bool


def read_grid(lines: Sequence[TypedLine], legend: Legend) -> TypedGrid:
    drawn = [line for line in lines if not line.symbols.upper().strip(legend.symbols + EMPTY)]
    filled = [line for line in drawn if line.symbols.strip()]
    if len(filled) < 2 and all(map(size_in, filled)):
        check_symbols([*filterfalse(size_in, lines)], legend.symbols + EMPTY, legend.rule)
        raise Problem("it has no rows of squares")
    # A size and an underline are made of symbols too.
    likely = [line for line in filled if line.symbols.strip("-_") and not size_in(line, alone=True)]
    has_blanks = bool(legend.clear) and symbols_of(likely or filled).isdisjoint(legend.clear)
    if not has_blanks:
        margin = min(len(row.symbols) - len(row.symbols.lstrip()) for row in likely or filled)
        lines = [r._replace(symbols=r.symbols.removeprefix(EMPTY * margin).rstrip()) for r in lines]
    core = _sound_rows(lines, legend, {line.number for line in likely or filled})
    width, signs = len(core[0].symbols), symbols_of(core) - {EMPTY} | set(legend.usual)
    first, last = lines.index(core[0]), len(lines) - lines[::-1].index(core[-1])
    rows: list[TypedLine] = []
    notes: list[TypedLine] = []
    # No row stands above the size.
    top = max((i for i in range(first) if size_in(lines[i], alone=True)), default=0)
    for index, line in enumerate(lines):
        if line.symbols.strip() or len(line.symbols) == width:
            is_row = first <= index < last or (
                index >= top and _may_be_row(line, width, signs, legend)
            )
            (rows if is_row else notes).append(line)
    check_symbols(rows, legend.symbols + EMPTY * has_blanks, legend.rule)
    check_widths(rows, width)
    grid, is_sized = Grid(width, len(rows)), bool(size_lines(notes))
    totals = check_notes(notes, grid)
    check_size(grid, legend.smallest)
    if has_blanks and not is_sized:
        _check_edges(rows, grid)
    return TypedGrid(rows, grid, totals, is_sized)


def _sound_rows(lines: Sequence[TypedLine], legend: Legend, likely: set[int]) -> list[TypedLine]:
    """Those of the usual width, which is the one with most squares."""
    drawn = [line for line in lines if not line.symbols.upper().strip(legend.symbols + EMPTY)]
    voters = [line for line in drawn if line.number in likely and line.symbols]
    votes = Counter(len(line.symbols) for line in voters)
    width = max(votes, key=lambda width: (votes[width] > 1, votes[width] * width))
    rows = [line for line in drawn if len(line.symbols) == width]
    used = symbols_of(line for line in rows if line.symbols.strip("-_"))
    if used.isdisjoint("-_") and not used.isdisjoint(legend.clear):
        rows = [line for line in rows if line.symbols.strip("-_")]
    if len(rows) > 1 and re.fullmatch(r"([-_=~])\1++", rows[0].text):
        above, _, below = [None, *lines][lines.index(rows[0]) :][:3]
        if below and size_in(below, alone=True):
            del rows[0]
        elif above and len(above.text) == width and not size_in(above):
            raise Problem(f"{rows[0]} may be a row or an underline; delete it or the title")
    # `3x3` and `3 3 1` can be rows too, so such a line is a size only if it fits the rest.
    fits = sorted(size_in(rows[0], alone=True)[:2]) == sorted((width, len(rows) - 1))
    is_lone_x = size_in(rows[0], alone=True) and "X" in symbols_of(rows[:1]) - symbols_of(rows[1:])
    is_size = (fits or (is_lone_x and "1" not in symbols_of(rows[1:]))) and len(rows) > 1
    return rows[1:] if is_size and not size_lines(lines[: lines.index(rows[0])]) else rows


def _may_be_row(line: TypedLine, width: int, signs: set[str], legend: Legend) -> bool:
    """Whether a line beside the rows may be a mistyped one, and so must not pass for a title."""
    if size_in(line):
        return False
    own = line.symbols.replace(EMPTY, "").upper()
    is_drawn = own.strip("-_") and not own.strip(legend.symbols) and not line.symbols.istitle()
    if is_drawn and abs(len(own) - width) < 2:
        return True
    known = sum(symbol in signs for symbol in own)
    is_close = len(own) in (known, width) or (abs(len(own) - width) == 1 and 2 * known >= len(own))
    if known and is_close and len({*filter(str.isalpha, own)} - signs) < _LETTERS_OF_PROSE:
        return True
    row = cells(line.text.upper())
    squares = sum(cell in signs for cell in row)
    is_table = len(row) == width > 2 and bool(re.search("[,;|\t]", line.text))
    if 2 * squares > len([*filter(None, row)]) or (is_table and (squares or not row[0])):
        return True
    whole_row = rf"(?<![^\s:\[\"])(?:[{re.escape(''.join(signs))}][ ,;|]*+){{{width}}}"
    return width > 2 and bool(re.search(rf"{whole_row}(?:(?<= )|(?![^\]\"]))", line.text.upper()))


def _check_edges(rows: Sequence[TypedLine], grid: Grid) -> None:
    """A spreadsheet writes the cells around a field just as it writes clear squares."""
    filled = [square for square, symbol in squares_of(rows).items() if symbol != EMPTY]
    (left, right), (top, bottom) = ((min(each), max(each)) for each in zip(*filled, strict=True))
    doubts = {
        "its last column": right < grid.width - 1 and right >= SMALLEST_FIELD.width - 1,
        f"line {rows[-1].number}": bottom < grid.height - 1 and bottom >= SMALLEST_FIELD.height - 1,
        f"line {rows[0].number}": top and (left or rows[0].number > 1),
    }
    for edge in filter(doubts.get, doubts):
        raise Problem(
            f"{edge} has only empty cells, which may be clear squares or a margin; "
            f"delete it, or put the size, {grid}, above the rows"
        )


def blocks_of(rows: Sequence[TypedLine]) -> list[list[TypedLine]]:
    """The runs of rows between gaps. Double spacing makes none."""
    step = max(1, min((b.number - a.number for a, b in pairwise(rows)), default=1))
    blocks = [[rows[0]]]
    for above, row in pairwise(rows):
        blocks += [[]] * (row.number - above.number > step)
        blocks[-1].append(row)
    return blocks


def check_single(sheet: TypedGrid) -> None:
    """Two fields, one below or beside the other, must not pass for one."""
    tall = [block for block in blocks_of(sheet.rows) if len(block) >= SMALLEST_FIELD.height]
    runs, *others = {tuple(map(len, filter(None, cells(row.text)))) for row in sheet.rows}
    is_beside = not others and len(runs) > 1 and sum(runs) == sheet.grid.width and min(runs) > 2
    if not sheet.is_sized and (len(tall) > 1 or is_beside):
        where = "side by side" if is_beside else f"with a gap above {tall[1][0]}"
        raise Problem(
            f"it holds {len(runs if is_beside else tall)} fields, {where}; "
            "keep one, or close the gap"
        )


def symbols_of(rows: Iterable[TypedLine]) -> set[str]:
    return set("".join(row.symbols for row in rows).upper())


def squares_of(rows: Sequence[TypedLine]) -> dict[Square, str]:
    return {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row.symbols)}


def check_symbols(rows: Iterable[TypedLine], symbols: str, rule: str) -> None:
    for row in rows:
        if rest := row.symbols.lstrip(symbols + symbols.lower()):
            fault = f"{quoted(rest[0])}, but {rule}"
            if rest[0] == EMPTY:
                fault = "an empty cell, but the other squares all have symbols"
            raise Problem(f"line {row.number} has {fault}: {quoted(row.typed)}")


def check_widths(rows: Iterable[TypedLine], width: int) -> None:
    for row in rows:
        if len(row.symbols) != width:
            has = f"line {row.number} has {counted(len(row.symbols), 'square')}"
            why = ", and a space is no square" if len(row.text) == width else ""
            raise Problem(f"{has}, but other rows have {width}{why}: {quoted(row.typed)}")


def check_size(grid: Grid, smallest: Grid = SMALLEST_FIELD) -> None:
    sides = zip(smallest, grid, LARGEST_FIELD, strict=True)
    if not all(least <= side <= most for least, side, most in sides):
        raise Problem(f"the size must be from {smallest} to {LARGEST_FIELD}, not {grid}")
