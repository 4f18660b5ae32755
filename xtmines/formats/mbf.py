"""MBF, a field as a list of its mines, as bytes or written out in hex digits."""

import re
import struct
from collections.abc import Sequence

from xtmines.core.errors import Problem
from xtmines.core.grid import Grid, Square
from xtmines.core.layout import Layout
from xtmines.core.text import counted
from xtmines.formats.grids import check_size
from xtmines.formats.lines import TypedLine
from xtmines.formats.notes import check_notes, check_totals, size_in

#: Width, height and the number of mines. An x byte and a y byte follow for each mine.
_HEADER = struct.Struct(">BBH")
_HEX_LINE = re.compile(r"\s*+((0x)?[0-9a-f]{2}[-,\s]*+)++", re.IGNORECASE)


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


def parse_hex(lines: Sequence[TypedLine]) -> Layout | None:
    """None if the lines are no MBF in hex digits."""
    digits = " ".join(line.text for line in lines if _HEX_LINE.fullmatch(line.text))
    notes = [line for line in lines if not _HEX_LINE.fullmatch(line.text)]
    data = bytes.fromhex(re.sub(r"(?i)0x|[-,\s]", "", digits))
    # Beside a line with no word, these are a field's rows and that is a mistyped one.
    is_alone = all(re.search(r"[^\W\d]{3}", note.text) or size_in(note) for note in notes)
    if not is_alone or not (is_whole_mbf(data) or re.match(r"(\w\w ){4}", digits)):
        return None
    layout = parse_mbf(data)
    check_totals(check_notes(notes, layout.grid), len(layout.bombs))
    return layout
