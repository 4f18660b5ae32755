"""What the game remembers by itself: the window's place, last choices, what it has offered."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from xtmines.core.errors import Problem
from xtmines.store.disk.documents import read_document, write_document
from xtmines.store.disk.folders import state_folder

_LARGEST_MEMORY = 64 * 1024


@dataclass
class _Remembered:
    """The document in `memory.json`."""

    values: dict[str, str] = field(default_factory=dict)


def recall() -> dict[str, str]:
    """Nothing, if the file cannot be read: all of it is a convenience."""
    with suppress(Problem):
        return _read().values
    return {}


def remember(values: dict[str, str]) -> None:
    """Add to what is there, which another window may have changed. An unreadable file stays."""
    with suppress(Problem):
        remembered = _read()
        remembered.values |= values
        write_document(_path(), remembered)


def _read() -> _Remembered:
    return read_document(_Remembered, _path(), _LARGEST_MEMORY) or _Remembered()


def _path() -> Path:
    return state_folder() / "memory.json"
