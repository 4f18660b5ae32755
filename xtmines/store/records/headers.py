"""A record's setup and notes alone, for looking through thousands of files."""

from pathlib import Path

from xtmines.errors import explained
from xtmines.games.record import Record, parse_record
from xtmines.store.disk.files import open_ordinary

#: 64 lines of notes fit.
_LONGEST_HEADER = 16 * 1024
_HEADER_END = b"\nmoves\n"


def read_header(path: Path) -> Record:
    """Its moves are left out. Raises `Problem`."""
    with explained("read", path), open(path, "rb", 0, opener=open_ordinary) as file:
        header, end, _ = file.read(_LONGEST_HEADER).partition(_HEADER_END)
    return parse_record(header + end)
