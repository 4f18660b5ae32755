"""The seats that a player holds at duel servers, so that a killed game can go back to them."""

import os
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from xtmines.core.errors import Problem, explained
from xtmines.store.disk import locks
from xtmines.store.disk.documents import read_document, write_document
from xtmines.store.disk.files import newest_first, remove
from xtmines.store.disk.folders import state_folder
from xtmines.store.disk.privacy import make_folder

_LARGEST_TICKET = 4096
_SECONDS_KEPT = 6 * 60 * 60


@dataclass(frozen=True)
class Ticket:
    """What it takes to go back to a seat. The token goes to this address and to no other."""

    address: str
    room: str
    token: str


class TicketFile:
    """A ticket on the disk. It is locked while in use, so that no other window takes the seat."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path or _folder() / f"{os.urandom(8).hex()}.json"
        self._lock: locks.Lock | None = None

    def claim(self) -> None:
        """Raises `Problem` if another window has it."""
        if self._lock is None:
            with explained("write", self._path):
                # Whoever reads a token can take the seat.
                make_folder(state_folder())
                self._path.parent.mkdir(0o700, exist_ok=True)
            self._lock = locks.take(self._path.with_suffix(".lock"), 0)

    def write(self, ticket: Ticket) -> None:
        self.claim()
        write_document(self._path, ticket)

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def discard(self) -> None:
        with suppress(Problem):
            self.claim()
            remove(self._path)
            self.release()
            remove(self._path.with_suffix(".lock"))


def orphaned_tickets() -> list[tuple[Ticket, TicketFile]]:
    """Those that no window is using, newest first. Stale ones are deleted on the way."""
    found = []
    with suppress(Problem):
        for path in newest_first(_folder(), "*.json"):
            file = TicketFile(path)
            with suppress(Problem, OSError):
                file.claim()
                if time.time() - path.stat().st_mtime > _SECONDS_KEPT:
                    file.discard()
                elif ticket := read_document(Ticket, path, _LARGEST_TICKET):
                    found.append((ticket, file))
            file.release()
    return found


def _folder() -> Path:
    return state_folder() / "seats"
