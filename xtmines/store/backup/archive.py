"""The zip of a backup: the player's files as they are, and a list that vouches for each."""

import hashlib
import os
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path, PurePosixPath

from msgspec import Struct

from xtmines.core.errors import Problem, blaming, explained
from xtmines.core.text import quoted, read_bytes
from xtmines.store.disk.accounts import is_mine
from xtmines.store.disk.documents import encode, parse
from xtmines.store.disk.files import names_in, write_atomically
from xtmines.store.disk.folders import ScoreFolder, config_folder, data_folder, state_folder
from xtmines.store.disk.journal import MEBIBYTE
from xtmines.store.scores.sources import SUFFIX, own_login
from xtmines.store.scores.waiting import deliver_waiting

LIST_NAME = "xtmines-backup.json"
MOST_FILES = 100_000
LARGEST_FILE = 64 * MEBIBYTE
LARGEST_BACKUP = 512 * MEBIBYTE

_SETTINGS, _MEMORY = "config/settings.toml", "state/memory.json"
#: Of this computer alone. On some systems they lie in the data folder.
_LEFT_BEHIND = (
    *("*.lock", "*.zip", ".*", "checked.sqlite*", "errors.log*", "seats", "version-1.*"),
    *("settings.toml", "memory.json"),
)
#: What Finder and Explorer add when a backup is unpacked and packed again.
_LITTER = {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"}
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)


class Listed(Struct):
    """One file of a backup."""

    sha256: str
    #: In seconds since 1970. Games are listed by it, and the times in a zip have no zone.
    written: int


class Contents(Struct):
    """The list in a backup."""

    login: str
    files: dict[str, Listed]


def pack(tables: ScoreFolder) -> tuple[bytes, int]:
    """The zip, and the number of the player's files in it. Raises `Problem`."""
    deliver_waiting(tables)  # It also copies home the scores that only a shared table has.
    packed, contents, size = BytesIO(), Contents(own_login(), {}), 0
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, path in _own_files():
            with explained("read", path):
                try:
                    status = path.stat()
                except FileNotFoundError:  # Never made, or a game in another window has ended.
                    continue
            is_anothers = path.suffix == SUFFIX and not is_mine(status)
            if stat.S_ISREG(status.st_mode) and not is_anothers:
                data = read_bytes(path, LARGEST_FILE)
                archive.writestr(name, data)
                contents.files[name] = Listed(_digest(data), max(0, int(status.st_mtime)))
                size += len(data)
                with blaming(data_folder()):
                    _check_size(len(contents.files), size + LARGEST_FILE)  # With room for the list.
        archive.writestr(LIST_NAME, encode(contents))
    return packed.getvalue(), len(contents.files)


def _own_files() -> Iterator[tuple[str, Path]]:
    yield _SETTINGS, config_folder() / "settings.toml"
    yield _MEMORY, state_folder() / "memory.json"
    yield from _files_under(data_folder(), PurePosixPath("data"))


def _files_under(folder: Path, name: PurePosixPath) -> Iterator[tuple[str, Path]]:
    """A folder may be a link to another disk, but no deeper than the game's own folders go."""
    for each in (name / each for each in sorted(names_in(folder, "*"))):
        is_left_behind = any(map(each.match, _LEFT_BEHIND)) or each.name in _LITTER
        if _is_ours(str(each)) and not is_left_behind:
            path = folder / each.name
            yield from _files_under(path, each) if path.is_dir() else [(str(each), path)]


def write_backup(path: Path, tables: ScoreFolder) -> int:
    """Gives the number of files. It replaces an earlier backup, and nothing else."""
    with explained("write", path):
        if path.is_file() and path.stat().st_size and not _is_a_backup(path):
            raise Problem(f"{path} is there already, and is not a backup of xtmines")
    data, count = pack(tables)
    write_atomically(path, data, private=True)  # Its replays show the day's fields.
    return count


def _is_a_backup(path: Path) -> bool:
    with suppress(*_UNREADABLE), zipfile.ZipFile(path) as archive:
        return LIST_NAME in archive.namelist()
    return False


def unpack(path: Path, folder: Path) -> Contents:
    """Into an empty folder. Raises `Problem` unless it is whole, and holds nothing else."""
    with explained("read", path):
        status = path.stat()
        with blaming(path):
            if not stat.S_ISREG(status.st_mode):
                raise Problem("it is not a file")
            _check_size(0, status.st_size)
        file = path.open("rb")
    with file, blaming(path):
        try:
            with zipfile.ZipFile(file) as archive:
                return _unpack(archive, folder)
        except (*_UNREADABLE, OSError):
            raise Problem("it is not a zip file, or is damaged") from None


def _unpack(archive: zipfile.ZipFile, folder: Path) -> Contents:
    members = _members(archive)
    contents = parse(Contents, archive.read(members.pop(LIST_NAME)))
    for name in sorted(members.keys() ^ contents.files.keys()):
        raise Problem(f"it is damaged: {quoted(name)} was {'added' if name in members else 'lost'}")
    for name, member in members.items():
        data, listed, target = archive.read(member), contents.files[name], folder / name
        if _digest(data) != listed.sha256:
            raise Problem(f"it is damaged: {quoted(name)} has been changed")
        with explained("unpack it into", folder):
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(data)
            os.utime(target, (listed.written, listed.written))
    return contents


def _members(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """By their names beside the list, which a browser's unpacking may have put into a folder."""
    members = archive.infolist()
    _check_size(len(members) - 1, sum(member.file_size for member in members))
    for member in members:
        if not _stays_inside(member.orig_filename) or stat.S_ISLNK(member.external_attr >> 16):
            raise Problem(f"{quoted(member.orig_filename)} leads outside the game's folders")
        if member.file_size > LARGEST_FILE:
            raise Problem(f"a file in it is larger than the limit of {_mebibytes(LARGEST_FILE)}")
    members = [m for m in members if not m.is_dir() and _LITTER.isdisjoint(m.filename.split("/"))]
    lists = [m.filename for m in members if PurePosixPath(m.filename).name == LIST_NAME]
    if not lists:
        raise Problem("it is not a backup of xtmines")
    top = min(lists, key=len).removesuffix(LIST_NAME)
    named: dict[str, zipfile.ZipInfo] = {}
    for member in members:
        name = member.filename.removeprefix(top)
        if not (member.filename.startswith(top) and (name == LIST_NAME or _is_ours(name))):
            raise Problem(f"{quoted(member.filename)} lies outside the game's folders")
        if name in named:
            raise Problem(f"it is damaged: it has {quoted(name)} twice")
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Problem("it was packed again in a way that xtmines does not read")
        named[name] = member
    return named


def _stays_inside(name: str) -> bool:
    """On any system."""
    parts = name.removesuffix("/").split("/")
    is_plain = name.isprintable() and {"\\", ":"}.isdisjoint(name)
    return is_plain and all(part.strip(". ") for part in parts)


def _is_ours(name: str) -> bool:
    top, *rest = name.split("/")
    is_data = top == "data" and 0 < len(rest) <= 3 and _stays_inside(name)
    return is_data or name in (_SETTINGS, _MEMORY)


def _check_size(files: int, size: int) -> None:
    if files > MOST_FILES:
        raise Problem(f"it holds more than the limit of {MOST_FILES} files")
    if size > LARGEST_BACKUP:
        raise Problem(f"it holds more than the limit of {_mebibytes(LARGEST_BACKUP)}")


def _mebibytes(size: int) -> str:
    return f"{size // MEBIBYTE} MiB"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
