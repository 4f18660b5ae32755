"""Positions that the player exports, for `xtmines analyse` and other solvers."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from xtmines.core.errors import explained
from xtmines.core.position import Position
from xtmines.formats.positions import format_position
from xtmines.store.disk.folders import export_folder
from xtmines.store.disk.privacy import make_folder


def export_position(position: Position, game: str) -> Path:
    """Writes the first of `GAME-1.mine`, `GAME-2.mine` and so on that does not exist."""
    folder = export_folder("positions")
    with explained("write", folder):
        make_folder(folder)
        for number in count(1):
            path = folder / f"{game}-{number}.mine"
            with suppress(FileExistsError), path.open("xb") as file:
                file.write(format_position(position).encode())
                break
    return path
