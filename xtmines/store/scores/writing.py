"""Adding to the player's own file in a score folder. It needs no lock that another can hold."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from xtmines.core.errors import Problem, blaming, explained
from xtmines.store.disk.accounts import group_name, is_mine
from xtmines.store.disk.documents import TooNew, encode, parse
from xtmines.store.disk.files import open_ordinary, sync_folder
from xtmines.store.disk.folders import SHARED_MARK, ScoreFolder, can_share, data_folder, login
from xtmines.store.disk.journal import append_lines
from xtmines.store.disk.privacy import make_folder
from xtmines.store.scores import sources
from xtmines.store.scores.entries import VERSION, Line
from xtmines.store.scores.sources import PLAYERS, SUFFIX, Source, sources_in

_LARGEST_MARK = 64 * 1024
_LINES_AT_ONCE = 200


@dataclass
class Mark:
    """The document that marks a folder as set up."""

    VERSION: ClassVar[int] = VERSION
    group: str = ""


def read_mark(path: Path) -> Mark:
    """A damaged one names no group. Raises `Problem` for that of a later release."""
    mark = path / SHARED_MARK
    with blaming(path):
        try:
            with open(mark, "rb", opener=open_ordinary) as file:
                return parse(Mark, file.read(_LARGEST_MARK))
        except TooNew:
            raise
        except (Problem, OSError):
            return Mark()


def is_for_several(folder: ScoreFolder) -> bool:
    """Whether it was set up, or is another folder that others can write."""
    with suppress(OSError, Problem):
        if not folder.is_shared and can_share() and folder.path != data_folder():
            return bool(folder.path.stat().st_mode & sources.OPEN_TO_OTHERS)
    return folder.is_shared


def is_old(folder: ScoreFolder) -> bool:
    """Whether it is shared in the way of version 1, which is only read."""
    return folder.is_shared and not os.path.lexists(folder.path / PLAYERS)


def is_outsider(folder: ScoreFolder) -> bool:
    door = folder.path / ("scores.lock" if is_old(folder) else PLAYERS)
    return folder.is_shared and os.path.lexists(door) and not os.access(door, os.W_OK)


def check_open(folder: ScoreFolder) -> None:
    """Raises `Problem` if this player cannot add to a shared folder."""
    if not folder.is_shared:
        return
    if not ScoreFolder.at(folder.path).is_shared:
        raise Problem(f"the shared table in {folder.path} is out of reach")
    read_mark(folder.path)
    if is_old(folder):
        raise Problem(
            f"an earlier xtmines set up {folder.path}; its owner must run 'xtmines scores --setup'"
        )
    with explained("write", folder.path):
        group = (folder.path / PLAYERS).stat().st_gid
        if is_outsider(folder) and not os.statvfs(folder.path).f_flag & os.ST_RDONLY:
            raise Problem(f"you are not in the group {group_name(group)}; join it and log in again")


def append(folder: ScoreFolder, lines: Sequence[Line]) -> None:
    """They are on the disk when this returns. Raises `Problem`."""
    check_open(folder)
    place = folder.path / PLAYERS if folder.is_shared else folder.path
    with explained("write", place):
        if not folder.is_shared:
            make_folder(place)
        for first in range(0, len(lines), _LINES_AT_ONCE):
            data = b"".join(map(encode, lines[first : first + _LINES_AT_ONCE]))
            append_lines(_own_file(folder, place, data), data)


def _own_file(folder: ScoreFolder, place: Path, data: bytes) -> Path:
    prefix = re.sub("[^A-Za-z0-9_]", "_", login())[:32] + "-"
    own = [source for source in sources_in(folder) if is_mine(source.status)]
    for source in own:
        is_suitable = source.path.parent == place and source.path.name.startswith(prefix)
        if is_suitable and _has_room(source, data):
            return _made_readable(source.path)
    if sum(source.speaks_for is not None for source in own) >= sources.FILES_EACH:
        raise Problem(f"your {sources.FILES_EACH} files in {place} are full")
    # Another member could take a name that can be foreseen.
    path = place / f"{prefix}{os.urandom(8).hex()}{SUFFIX}"
    path.touch(0o644, exist_ok=False)
    sync_folder(place)
    return _made_readable(path)


def _has_room(source: Source, data: bytes) -> bool:
    if source.status.st_size + len(data) > sources.LARGEST_FILE:
        return False
    with suppress(Problem):
        read = sum(1 for _ in sources.pieces_of(source.path, is_limited=True))
        return read + data.count(b"\n") < sources.MOST_LINES
    return False


def _made_readable(path: Path) -> Path:
    """Whatever the umask, everyone reads it and only its player writes it."""
    with suppress(OSError):  # Some file systems keep no permissions.
        path.chmod(0o644)
    return path
