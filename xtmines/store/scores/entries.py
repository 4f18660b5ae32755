"""The lines of an `.entries` file: games with their records, removals and routes."""

import binascii
import zlib
from contextlib import suppress
from typing import ClassVar

from msgspec import Struct

from xtmines.core.errors import Problem
from xtmines.store.disk.documents import convert, parse_facts
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.disk.journal import MEBIBYTE
from xtmines.store.scores.catalogue import all_tables
from xtmines.store.scores.rows import Row, sanitized

VERSION = 2
#: Room for the largest record, even if it does not pack at all.
LONGEST_LINE = 6 * MEBIBYTE


class Line(Struct, frozen=True, tag_field="kind"):
    """Any line."""

    VERSION: ClassVar[int] = VERSION


class Entry(Line, frozen=True, tag="entry"):
    """A row, with the record that proves it."""

    row: Row
    #: As `pack` gives it.
    record: str


class Removal(Line, frozen=True, tag="removal"):
    """Keeps a player's entry out of the table, wherever and whenever it is written."""

    login: str
    id: str


class Route(Line, frozen=True, tag="route"):
    """In a player's own table: the one other table that a game is for."""

    id: str
    folder: str
    is_shared: bool
    has_arrived: bool = False
    #: Goes up when the game is sent elsewhere. The highest holds.
    number: int = 0

    @classmethod
    def to(cls, folder: ScoreFolder, game_id: str, *, has_arrived: bool = False) -> "Route":
        return cls(game_id, folder.place, folder.is_shared, has_arrived)


def parse_line(data: bytes) -> Entry | Removal | Route:
    """Raises `Problem`."""
    facts = parse_facts(data, VERSION)
    if facts.get("kind") == "entry":
        return Entry(parse_row(facts.get("row")), convert(facts.get("record"), str))
    return convert(facts, Route) if facts.get("kind") == "route" else convert(facts, Removal)


def parse_row(facts: object) -> Row:
    name = facts.get("table") if isinstance(facts, dict) else None
    if not (isinstance(name, str) and (table := all_tables().get(name))):
        raise Problem("it is of no table that this xtmines has")
    return sanitized(convert(facts, table.row_type))


def pack(record: str) -> str:
    return binascii.b2a_base64(zlib.compress(record.encode()), newline=False).decode()


def unpack(packed: str) -> bytes:
    if not packed:
        raise Problem("it is missing")
    inflater = zlib.decompressobj()
    with suppress(ValueError, zlib.error):
        data = inflater.decompress(binascii.a2b_base64(packed), LONGEST_LINE)
        if inflater.eof:
            return data
    raise Problem("it is damaged or too large")
