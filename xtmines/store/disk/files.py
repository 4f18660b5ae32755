"""Careful reading and writing, with every failure put into one line."""

import fnmatch
import os
import stat
import sys
import time
from contextlib import suppress
from pathlib import Path

from xtmines.core.errors import Problem, explained
from xtmines.core.text import read_bytes
from xtmines.store.disk.privacy import make_folder

_PAUSES_FOR_A_READER = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.3)


def read_if_present(path: Path, limit: int) -> bytes | None:
    try:
        return read_bytes(path, limit)
    except Problem as problem:
        if isinstance(problem.__context__, FileNotFoundError | NotADirectoryError):
            return None
        raise


def write_atomically(
    path: Path, data: bytes, *, durable: bool = True, private: bool = False
) -> None:
    """The file holds its old content or the new, never a mixture.

    Unless `durable`, it does not wait for the disk, which is safe against all but a power cut.
    A `private` file is closed to other users, wherever it lies.
    """
    with explained("write", path):
        target = Path(os.path.realpath(path))
        make_folder(path.parent)
        target.parent.mkdir(parents=True, exist_ok=True)  # Where a link leads.
        draft = target.with_name(f".{os.urandom(8).hex()}.draft")
        try:
            with draft.open("xb") as file:
                with suppress(FileNotFoundError):
                    draft.chmod(_mode_to_keep(target))
                if private:
                    with suppress(OSError):  # Some disks keep no permissions.
                        draft.chmod(0o600)
                file.write(data)
                file.flush()
                if durable:
                    os.fsync(file.fileno())
            _replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    if durable:
        sync_folder(target.parent)


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while any program has the target open, as a virus scanner briefly does."""
    for pause in _PAUSES_FOR_A_READER if sys.platform == "win32" else ():
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


def _mode_to_keep(target: Path) -> int:
    mode = target.stat().st_mode
    if not stat.S_ISREG(mode):
        raise Problem(f"cannot write {target}: it is not an ordinary file")
    return stat.S_IMODE(mode)


def sync_folder(folder: Path) -> None:
    """Make the names in a folder last. Not every system can, and nothing else would do it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def refuse_link(path: Path) -> None:
    if path.is_symlink():
        raise Problem(f"{path} is a symbolic link, which is refused")


def open_ordinary(path: str, flags: int) -> int:
    """An opener for `open` that follows no symbolic link and never waits on a pipe."""
    refuse_link(Path(path))
    if sys.platform != "win32":
        flags |= os.O_NOFOLLOW | os.O_NONBLOCK
    descriptor = os.open(path, flags, 0o666)
    if not stat.S_ISREG(os.fstat(descriptor).st_mode):
        os.close(descriptor)
        raise Problem(f"{path} is not an ordinary file")
    return descriptor


def remove(path: Path) -> None:
    with explained("remove", path):
        path.unlink(missing_ok=True)


def set_aside(damaged: Path) -> str:
    """Makes way for a sound copy. Gives a sentence on where it went."""
    aside = damaged.with_name(f"{damaged.name}.{os.urandom(2).hex()}.damaged")
    with explained("rename", damaged):
        damaged.rename(aside)
    return f"The damaged {damaged.name} made way, and is kept as {aside.name}."


def names_in(folder: Path, pattern: str) -> list[str]:
    """The names that match. A folder that is missing or closed to us has none."""
    with (
        explained("read", folder),
        suppress(FileNotFoundError, NotADirectoryError, PermissionError),
    ):
        return fnmatch.filter(os.listdir(folder), pattern)  # noqa: PTH208
    return []


def names_newest_first(folder: Path, pattern: str) -> list[str]:
    """As text, since ten thousand `Path`s take longer to make than the files to look at."""
    written, prefix = dict[str, int](), f"{folder}{os.sep}"
    with explained("read", folder):
        for name in sorted(names_in(folder, pattern), reverse=True):
            try:
                written[name] = os.stat(prefix + name).st_mtime_ns  # noqa: PTH116
            except FileNotFoundError:  # Another window has removed it.
                continue
    return sorted(written, key=written.__getitem__, reverse=True)


def newest_first(folder: Path, pattern: str) -> list[Path]:
    return [folder / name for name in names_newest_first(folder, pattern)]
