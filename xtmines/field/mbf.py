"""MBF, a field as a list of its mines, as bytes or written out in hex digits."""

import re
import struct
from collections.abc import Sequence

from xtmines.errors import Problem
from xtmines.field.grid import Grid, Square
from xtmines.field.grids import check_size
from xtmines.field.layout import Layout
from xtmines.field.lines import TypedLine
from xtmines.field.notes import check_notes, check_totals
from xtmines.text import counted

#: Width, height and the number of mines. An x byte and a y byte follow for each mine.
_HEADER = struct.Struct(">BBH")
_PAIRS = re.compile(r"(?:[^:]*+: )?\s*+((?:(?:0x)?[0-9a-f]{2}(?:[-,\s]++|$))++)", re.IGNORECASE)
_RUNS = re.compile(r"((?:\s*+[0-9a-f]{2})++)\s*+", re.IGNORECASE)


def parse_mbf(data: bytes) -> Layout:
    if len(data) < _HEADER.size:
        raise Problem("it is too short for an MBF file")
    width, height, mines = _HEADER.unpack_from(data)
    grid = Grid(width, height)
    check_size(grid)
    if len(data) != _length(data):
        needed = f"an MBF file with {counted(mines, 'mine')} has {_length(data)}"
        raise Problem(f"it has {len(data)} bytes, but {needed}")
    bombs: set[Square] = set()
    for x, y in struct.iter_unpack("BB", data[_HEADER.size :]):
        if not grid.holds((x, y)):
            raise Problem(f"its mine at ({x}, {y}) is outside the {grid} field")
        if (x, y) in bombs:
            raise Problem(f"it has two mines at ({x}, {y})")
        bombs.add((x, y))
    return Layout(grid, frozenset(bombs))


def is_whole_mbf(data: bytes) -> bool:
    return len(data) >= _HEADER.size and len(data) == _length(data)


def _length(data: bytes) -> int:
    mines: int = _HEADER.unpack_from(data)[-1]
    return _HEADER.size + 2 * mines


def parse_hex(lines: Sequence[TypedLine], *, spaced: bool) -> Layout | None:
    """None if the lines are no MBF in hex digits."""
    found = {line: (_PAIRS if spaced else _RUNS).fullmatch(line.text) for line in lines}
    digits = " ".join(each[1] for each in found.values() if each)
    data = bytes.fromhex(re.sub(r"(?i)0x|[-,\s]", "", digits))
    notes = [line for line in lines if not found[line]]
    # Beside another line of digits, these are a field's rows and that is a mistyped one.
    is_alone = not any(re.match(r".?[0-9]{2}|[0-9].[0-9]", line.symbols) for line in notes)
    if len(data) < _HEADER.size or not (spaced or (is_alone and is_whole_mbf(data))):
        return None
    layout = parse_mbf(data)
    check_totals(check_notes(notes, layout.grid), len(layout.bombs))
    return layout
