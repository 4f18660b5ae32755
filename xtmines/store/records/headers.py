"""A record's setup and notes alone, for looking through thousands of files."""

import re
from pathlib import Path

from xtmines.core.errors import explained
from xtmines.core.record import Record, parse_record
from xtmines.core.setup import Setup
from xtmines.store.disk.files import open_ordinary

#: 64 lines of notes fit.
_LONGEST_HEADER = 16 * 1024
_HEADER_END = b"\nmoves\n"
#: Exactly as the game writes one, which is read ten times as fast as what an editor may leave.
_UNEDITED = re.compile(
    r"xtmines record 1\ngame ([a-z]+)\nrules ([0-9])\ndealer ([0-9])\nseed ([0-9]{1,39})"
    r"((?:\noption [a-z-]+ [0-9a-z-]+)*)((?:\nnote [0-9a-z-]+ [^\n\r]*)*)"
)


def read_header(path: Path) -> Record:
    """Its moves are left out, and its notes are not made plain. Raises `Problem`."""
    with explained("read", path), open(path, "rb", 0, opener=open_ordinary) as file:
        header, end, _ = file.read(_LONGEST_HEADER).partition(_HEADER_END)
    found = _UNEDITED.fullmatch(header.decode(errors="replace"))
    if not (end and found):
        return parse_record(header + end)
    game, rules, dealer, seed, options, notes = found.groups()
    return Record(Setup(game, int(seed), _named(options), int(rules), int(dealer)), _named(notes))


def _named(lines: str) -> dict[str, str]:
    words = (line.split(" ", 2) for line in lines.split("\n")[1:])
    return {name: text for _, name, text in words}
