"""The one reader of grids, for fields, maps and positions. See docs/reference/files.md.

A line made only of the format's symbols is a row, unless it is a size, a word or a ruled line. The
rows form one block of one width. Any other line is a note, which `notes` checks. A note is refused
if it stands among the rows or looks like one.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import mode
from string import digits
from typing import NamedTuple

from xtmines.core.errors import Problem
from xtmines.core.grid import LARGEST_FIELD, SMALLEST_FIELD, Grid, Square
from xtmines.core.text import counted, quoted
from xtmines.formats.lines import EMPTY, TypedLine, cells
from xtmines.formats.notes import check_notes, size_in, words

#: Different letters that are no squares. A slip of the hand brings fewer.
_LETTERS_OF_PROSE = 3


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
    rows: list[TypedLine]
    grid: Grid
    #: Each line that gives a total of mines.
    totals: dict[TypedLine, int]
    #: Whether a line gives the size, which settles where the grid ends.
    is_sized: bool


def read_grid(lines: Sequence[TypedLine], legend: Legend) -> TypedGrid:
    lines = _without_rules(lines, legend)
    drawn = _drawn_rows(lines, legend)
    if not drawn:
        others = [line for line in lines if not size_in(line)]
        check_symbols(others, legend.symbols + EMPTY, legend.rule)
        raise Problem("it has no rows of squares")
    has_blanks = bool(legend.clear) and symbols_of(drawn).isdisjoint(legend.clear)
    empty_row = EMPTY * _usual_width(drawn)
    if has_blanks:
        drawn += [line for line in lines if line.symbols == empty_row]
    above, block, below = _split_at_block(lines, set(drawn))
    rows, notes = block if has_blanks else _without_margins(block), above + below
    grid, is_sized = Grid(_usual_width(rows), len(rows)), any(map(size_in, notes))
    # Mistyped rows are checked with the others, so that their fault is named.
    squares = _likely_squares(drawn, legend)
    mistyped = [note for note in notes if _looks_like_row(note, grid.width, squares)]
    check_symbols(mistyped + rows, legend.symbols + EMPTY * has_blanks, legend.rule)
    check_widths(mistyped + rows, grid.width)
    totals = check_notes(notes, grid)
    check_size(grid, legend.smallest)
    if above and rows[0].symbols == empty_row and not is_sized:
        raise margin_problem(f"line {rows[0].number}", grid)
    return TypedGrid(rows, grid, totals, is_sized)


def _split_at_block(lines: Sequence[TypedLine], rows: set[TypedLine]) -> list[list[TypedLine]]:
    """The lines above the first row, those from there to the last row, and those below."""
    kept = [line for line in lines if line in rows or line.symbols.strip()]
    places = [index for index, line in enumerate(kept) if line in rows]
    first, end = places[0], places[-1] + 1
    return [kept[:first], kept[first:end], kept[end:]]


def _drawn_rows(lines: Sequence[TypedLine], legend: Legend) -> list[TypedLine]:
    """The lines of symbols, less those that are a size, such as `9x9`, or a word, such as `Tom`."""
    drawn = [line for line in lines if _is_drawn(line, legend)]
    filled = [line for line in drawn if line.symbols.strip()]
    unsure = {line for line in filled if size_in(line, alone=True) or _is_word(line)}
    width = _usual_width([line for line in filled if line not in unsure] or filled[1:])
    rows = [line for line in filled if line not in unsure or len(line.symbols) == width]
    # `3x3` over rows of three may be one of them, so it is a size only if it fits the rest.
    heights = (len(rows) - 1, sum(len(line.symbols) == width for line in drawn) - 1)
    size = sorted(size_in(rows[0], alone=True)[:2]) if rows else []
    return rows[1:] if any(size == sorted((width, height)) for height in heights) else rows


def _is_drawn(line: TypedLine, legend: Legend) -> bool:
    return not line.symbols.upper().strip(legend.symbols + EMPTY)


def _is_word(line: TypedLine) -> bool:
    """A date counts as one."""
    return bool(re.fullmatch(r"[A-Z][a-z]+", line.text.strip())) or not words(line)


def _without_rules(lines: Sequence[TypedLine], legend: Legend) -> list[TypedLine]:
    """Drops lines of dashes where a dash is no square, and the underline of a title."""
    rules = {line for line in lines if re.fullmatch(r"([-_=~])\1++", line.text.strip())}
    rows = _drawn_rows([line for line in lines if line not in rules], legend)
    used, width = symbols_of(rows), _usual_width(rows)
    dropped = set()
    for above, line in pairwise([TypedLine(0, ""), *lines]):
        if line not in rules or not rows:
            continue
        is_as_wide = len(line.symbols) == width
        is_spare_dash = line.symbols[0] in set("-_") - used
        is_title = not _is_drawn(above, legend) and not size_in(above)
        if is_spare_dash and (used & set(legend.clear) or not is_as_wide):
            dropped.add(line)
        elif is_title and len(above.text.strip()) == len(line.symbols):
            if is_as_wide and line.symbols[0] in legend.symbols:
                raise Problem(f"{line} may be a row or an underline; delete it or the title")
            dropped.add(line)
    return [line for line in lines if line not in dropped]


def _without_margins(rows: Sequence[TypedLine]) -> list[TypedLine]:
    left = min(len(row.symbols) - len(row.symbols.lstrip()) for row in rows)
    return [row._replace(symbols=row.symbols[left:].rstrip()) for row in rows]


def _usual_width(rows: Sequence[TypedLine]) -> int:
    return mode([len(row.symbols) for row in rows] or [0])


def _likely_squares(rows: Sequence[TypedLine], legend: Legend) -> set[str]:
    """The symbols that one more row would have: in capitals, and as they were typed."""
    typed = "".join(row.symbols for row in rows).replace(EMPTY, "")
    counts = digits if set(typed) & set(digits) else ""
    return set(typed + typed.upper() + counts + legend.usual)


def _looks_like_row(note: TypedLine, width: int, squares: set[str]) -> bool:
    """Whether it may be a mistyped row, and so must not pass for a title."""
    if size_in(note) or not words(note) or (_is_word(note) and squares.isdisjoint(note.text[1:])):
        return False
    row, symbols = cells(note.text.upper()), note.symbols.upper().replace(EMPTY, "")
    square_cells = sum(cell in squares for cell in row)
    if len(row) == width > 2 and re.search("[,;|\t]", note.text):
        # A spreadsheet's title stands in the first cell.
        return square_cells > 0 or not row[0]
    other_letters = set(filter(str.isalpha, symbols)) - squares
    is_prose = len(other_letters) >= _LETTERS_OF_PROSE or re.match(r"[A-Za-z]{3,} +\S", note.text)
    count = sum(symbol in squares for symbol in symbols)
    is_near = 2 * count >= len(symbols) or (count > 0 and len(symbols) == width)
    whole_row = rf"(?<![\w.])([{re.escape(''.join(squares))}][ ,;|]*+){{{width}}}(?!\B\w)"
    holds_row = width > 2 and bool(re.search(whole_row, words(note).upper()))
    return (is_near and not is_prose) or holds_row or 2 * square_cells > len(row)


def margin_problem(edge: str, grid: Grid) -> Problem:
    doubt = f"{edge} has only empty cells, which may be clear squares or a margin"
    return Problem(f"{doubt}; delete it, or put the size, {grid}, above the rows")


def blocks_of(rows: Sequence[TypedLine]) -> list[list[TypedLine]]:
    """The runs of rows between gaps. Double spacing makes none."""
    spacing = min((row.number - above.number for above, row in pairwise(rows)), default=1)
    blocks = [[rows[0]]]
    for above, row in pairwise(rows):
        if row.number - above.number > max(1, spacing):
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def check_single(sheet: TypedGrid) -> None:
    """Two fields, one below or beside the other, must not pass for one."""
    if sheet.is_sized:
        return
    tall = [block for block in blocks_of(sheet.rows) if len(block) >= SMALLEST_FIELD.height]
    if len(tall) > 1:
        mend = "keep one, or close the gap"
        raise Problem(f"it holds {len(tall)} fields, with a gap above {tall[1][0]}; {mend}")
    if all(re.fullmatch(r"\s*([^\s,;|]{3,}+\s*){2,}", row.text) for row in sheet.rows):
        runs = sheet.rows[0].text.split()
        if len(runs) < sheet.grid.width:
            raise Problem(f"it holds {len(runs)} fields, side by side; keep one, or close the gap")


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
