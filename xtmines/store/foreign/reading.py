"""A replay file of any kind, as a game to watch or as a field to sweep."""

from collections.abc import Callable
from pathlib import Path

from xtmines.errors import Problem, blaming
from xtmines.field.files import parse_field_or_mbf
from xtmines.field.layout import Layout
from xtmines.field.mbf import is_whole_mbf
from xtmines.games.foreign.footage import LARGEST_REPLAY, Footage
from xtmines.games.foreign.playing import import_footage
from xtmines.games.foreign.rawvf import is_rawvf, parse_rawvf
from xtmines.games.match import resume
from xtmines.games.pasted import holds_record, mail_parts, unpasted
from xtmines.games.record import Record
from xtmines.store.foreign.binary import binary_format, read_binary
from xtmines.store.records.rivals import Stakes
from xtmines.store.records.vetting import time_check, vetted_record
from xtmines.text import read_bytes


def read_replay(path: Path, warn: Callable[[str], object] = lambda _: None) -> Record:
    """Ours or another program's, played through once so that watching it cannot fail."""
    data = _read(path)
    with blaming(path):
        if holds_record(data):
            return vetted_record(unpasted(data))
        if not data:
            raise Problem("it is empty, and so not an xtmines record or any other replay")
        if not (footage := _footage(data, path)):
            raise Problem("it is not an xtmines record, nor RAWVF, AVF, EVF, RMV or MVF")
        record, doubt = import_footage(footage, time_check())
    if doubt:
        warn(f"{path}: {doubt}; its program may have rules of its own")
    return record


def read_any_field(path: Path) -> Layout:
    """From a field file, MBF or any replay."""
    data = _read(path)
    with blaming(path):
        if not is_whole_mbf(data):
            if holds_record(data):
                return _last_field(vetted_record(unpasted(data)))
            if footage := _footage(data, path):
                return footage.layout
        return parse_field_or_mbf(data, path)


def _read(path: Path) -> bytes:
    """Of a saved mail, the part with the game."""
    data = read_bytes(path, LARGEST_REPLAY)
    games = (part for part in mail_parts(data) if holds_record(part) or is_rawvf(part))
    return next(games, data)


def _footage(data: bytes, path: Path) -> Footage | None:
    if is_rawvf(data):
        return parse_rawvf(data)
    name = binary_format(data, path)
    return read_binary(data, name) if name else None


def _last_field(record: Record) -> Layout:
    """Its mines alone: Sweep has no ground."""
    if why := Stakes().why_not(record):
        raise Problem(f"it {why}")
    if not record.deals:
        raise Problem("it holds no field: the mines were never laid, or never shown")
    if not (record.setup.is_practice or resume(record.kind, record).game.ending):
        raise Problem(
            "it would give away the field of a game that can still score; finish it first"
        )
    layout = record.deals[-1].layout
    return Layout(layout.grid, layout.bombs)
