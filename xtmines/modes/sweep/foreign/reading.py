"""A replay file of any kind, as a game to watch or as a field to sweep."""

from collections.abc import Callable
from pathlib import Path

from xtmines.core.errors import Problem, blaming
from xtmines.core.layout import Layout
from xtmines.core.match import resume
from xtmines.core.offers import OFFERS
from xtmines.core.record import Record
from xtmines.core.text import read_bytes
from xtmines.formats.fields import parse_field_or_mbf
from xtmines.formats.mbf import is_whole_mbf
from xtmines.formats.pasted import holds_record, mail_parts, unpasted
from xtmines.modes.sweep.foreign.binary import binary_format, read_binary
from xtmines.modes.sweep.foreign.importing import import_replay
from xtmines.modes.sweep.foreign.rawvf import is_rawvf, parse_rawvf
from xtmines.modes.sweep.foreign.replay import LARGEST_REPLAY, ForeignReplay
from xtmines.store.records.stakes import Stakes
from xtmines.store.records.validation import time_check, validated_record


def read_replay(path: Path, warn: Callable[[str], object] = lambda _: None) -> Record:
    """Ours or another program's, played through once so that watching it cannot fail."""
    data = _read(path)
    with blaming(path):
        if holds_record(data):
            return validated_record(unpasted(data))
        if not data:
            raise Problem("it is empty, and so not an xtmines record or any other replay")
        if not (foreign := _foreign_replay(data, path)):
            binary = ", AVF, EVF, RMV or MVF" * OFFERS.binary_replays
            raise Problem(f"it is not an xtmines record, nor RAWVF{binary}")
        record, doubt = import_replay(foreign, time_check())
    if doubt:
        warn(f"{path}: {doubt}; its program may have rules of its own")
    return record


def is_replay(path: Path) -> bool:
    data = _read(path)
    if is_whole_mbf(data):
        return False
    return holds_record(data) or is_rawvf(data) or bool(binary_format(data, path))


def read_any_field(path: Path) -> Layout:
    """From a field file, MBF or any replay."""
    data = _read(path)
    with blaming(path):
        if not is_whole_mbf(data):
            if holds_record(data):
                return _last_field(validated_record(unpasted(data)))
            if foreign := _foreign_replay(data, path):
                return foreign.layout
        return parse_field_or_mbf(data, path)


def _read(path: Path) -> bytes:
    """Of a saved mail, the part with the game."""
    data = read_bytes(path, LARGEST_REPLAY)
    games = (part for part in mail_parts(data) if holds_record(part) or is_rawvf(part))
    return next(games, data)


def _foreign_replay(data: bytes, path: Path) -> ForeignReplay | None:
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
