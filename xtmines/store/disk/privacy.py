"""Keeps the player's own folders from other users, who could read a day's fields in a replay."""

import stat
from contextlib import suppress
from pathlib import Path

from xtmines.core.errors import Problem
from xtmines.store.disk.folders import config_folder, data_folder, state_folder

_OTHERS = stat.S_IRWXG | stat.S_IRWXO
#: Where records lie within the data folder.
_WITH_RECORDS = ("saves", "replays", "waiting")


def make_folder(folder: Path) -> None:
    """Make a folder to write in, with its parents. Raises `OSError`.

    The game's own folders are closed to others first. One that the user named is left as it is.
    """
    for find in (config_folder, data_folder, state_folder):
        with suppress(Problem):  # A player with no home can still write elsewhere.
            for own in _private_parts(find()):
                if folder.is_relative_to(own):
                    own.mkdir(stat.S_IRWXU, parents=True, exist_ok=True)
                _close_to_others(own)
    folder.mkdir(parents=True, exist_ok=True)


def _private_parts(own: Path) -> list[Path]:
    """A data folder that was set up for a group's table must stay open to that group."""
    with suppress(OSError):
        if (own / "shared.json").exists():
            return [own / name for name in _WITH_RECORDS]
    return [own]


def _close_to_others(folder: Path) -> None:
    with suppress(OSError):  # It is missing, or on a disk that keeps no permissions.
        mode = folder.stat().st_mode
        if stat.S_ISDIR(mode) and mode & _OTHERS:
            folder.chmod(mode & stat.S_IRWXU)
