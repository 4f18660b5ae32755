"""Games of Sweep that the player exports as RAWVF."""

from pathlib import Path

from xtmines.core.record import Record
from xtmines.modes.sweep.foreign.export import format_rawvf
from xtmines.store.disk.files import write_atomically
from xtmines.store.disk.folders import data_folder
from xtmines.store.records.names import file_name, game_id


def export_rawvf(record: Record) -> Path:
    """The file has the game's id in its name, so exporting twice leaves one."""
    name = file_name("xtmines", game_id(record))
    path = (data_folder() / "exports" / name).with_suffix(".rawvf")
    write_atomically(path, format_rawvf(record).encode())
    return path
