"""The names of the files that hold records."""

import hashlib
import re

from xtmines.core.record import Record

SUFFIX = ".xtm"


def game_id(record: Record) -> str:
    """The match's id. Notes can hold anything, so an odd one is hashed into a safe file name."""
    noted = record.notes.get("id", "")
    if re.fullmatch("[0-9a-z]{1,32}", noted):
        return noted
    facts = (noted, record.notes.get("date"), record.setup.game, record.setup.seed)
    return hashlib.shake_128(ascii(facts).encode()).hexdigest(8)


def file_name(kind: str, game_id: str = "*") -> str:
    """With no id, the pattern for all of that kind."""
    return f"{kind}-{game_id}{SUFFIX}"


def id_in(file_name: str) -> str:
    return file_name.removesuffix(SUFFIX).rpartition("-")[2]
