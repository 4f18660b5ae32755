"""Locks between processes. The system frees one when its holder dies."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from xtmines.core.errors import Problem, explained
from xtmines.store.disk.files import refuse_link
from xtmines.store.disk.privacy import make_folder

if TYPE_CHECKING:
    from filelock import BaseFileLock

#: Seconds. A writer needs milliseconds, but one that was suspended keeps its lock for ever.
PATIENCE = 2.0
_POLL_SECONDS = 0.01


class InUse(Problem):
    """Another process holds the lock."""


def take(path: Path, patience: float) -> "BaseFileLock":
    """The lock, held until its `release`, which any thread may call."""
    # Slow to import, and those who only read never need it.
    from filelock import FileLock, Timeout

    with explained("lock", path):
        refuse_link(path)
        make_folder(path.parent)
        lock = FileLock(path, thread_local=False, fallback_to_soft=False)
        try:
            lock.acquire(patience, _POLL_SECONDS)
        except Timeout:
            raise InUse(f"another program is holding {path}") from None
        except NotImplementedError:
            raise Problem(f"cannot lock {path}: its file system has no locks") from None
    return lock


@contextmanager
def holding(path: Path) -> Iterator[None]:
    lock = take(path, PATIENCE)
    try:
        yield
    finally:
        lock.release()
