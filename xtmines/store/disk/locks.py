"""Locks between windows. The system frees one when its holder dies."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar, Protocol
from weakref import WeakValueDictionary

from xtmines.core.errors import Problem, explained
from xtmines.core.offers import OFFERS
from xtmines.store.disk.files import refuse_link
from xtmines.store.disk.privacy import make_folder

#: Seconds. A writer needs milliseconds, but one that was suspended keeps its lock for ever.
PATIENCE = 2.0
_POLL_SECONDS = 0.01


class InUse(Problem):
    """Another process holds the lock."""


class Lock(Protocol):
    """Held until `release`, which any thread may call, or until nothing refers to it."""

    def release(self) -> None: ...


class _OwnLock:
    """For a browser, which has no locks on files, and where one tab has all the files."""

    _held: ClassVar[WeakValueDictionary[Path, "_OwnLock"]] = WeakValueDictionary()

    def __init__(self, path: Path) -> None:
        if self._held.setdefault(path, self) is not self:
            raise InUse(f"{path} is in use")
        self._path = path

    def release(self) -> None:
        if self._held.get(self._path) is self:
            del self._held[self._path]


def warm_up() -> None:
    """Does the slow import, so that the first save need not."""
    if OFFERS.folders:
        import filelock  # noqa: F401


def take(path: Path, patience: float) -> Lock:
    if not OFFERS.folders:
        with explained("lock", path):
            make_folder(path.parent)
        return _OwnLock(path)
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
