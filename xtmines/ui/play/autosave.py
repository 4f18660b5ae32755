"""Saves a game as it goes, and finds it again."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from xtmines.core.errors import Problem
from xtmines.core.game import Game
from xtmines.core.match import Match, resume
from xtmines.core.record import Record, TimedMove
from xtmines.core.setup import Setup
from xtmines.store.records.headers import read_header
from xtmines.store.records.saves import InUse, Save, saved_games
from xtmines.ui.pending_writes import PendingWrites
from xtmines.ui.services import Services
from xtmines.ui.toolkit.timers import Timers
from xtmines.ui.toolkit.worker import Worker

if TYPE_CHECKING:
    from xtmines.store.scores.results import Receipt

G = TypeVar("G", bound=Game)
#: Hands an ended game in, and may tell how that went.
Submit = Callable[[Record, Callable[["Receipt"], object] | None], object]

#: Each move is written at once. Waiting for the disk is done this much later, off the window.
_SYNC_DELAY = 2.0


class Autosave:
    """Keeps one game's save up to date."""

    def __init__(
        self,
        match: Match[Game],
        save: Save,
        pending_writes: PendingWrites,
        timers: Timers,
        worker: Worker,
        submit: Submit,
        confirm: Callable[[], object],
    ) -> None:
        """`confirm` runs once a move is in the save. By raising `Problem` it has it taken back."""
        self._pending_writes = pending_writes
        self._timers = timers
        self._worker = worker
        self._submit = submit
        self._match = match
        self.save = save
        self._is_sync_due = False
        self._is_submitted = False
        self._confirm = confirm

    @property
    def is_strict(self) -> bool:
        """Whether the game counts, so that nothing may be shown of it that a kill would undo.

        Statistics alone keep nobody from playing on a disk that never took the game.
        """
        game, is_stored = self._match.game, self.save.stored_until is not None
        counts = game.has_table or (game.HAS_STATISTICS and is_stored)
        return counts and not (game.ending or game.setup.is_practice)

    @property
    def _is_worth_a_file(self) -> bool:
        return any(isinstance(entry, TimedMove) for entry in self._match.record.entries)

    def write(self) -> None:
        """What the disk refuses waits in memory."""
        if self._is_worth_a_file:
            self.save.record = self._match.record
            self._pending_writes.write(self.save)

    def write_or_take_back(self, entries: int) -> None:
        """Raises `Problem` once the game is back at its record's first `entries`."""
        if not self._is_worth_a_file:
            return
        stored_until = self.save.stored_until
        try:
            self.save.keep(self._match.record)
            self._confirm()
        except Problem:
            self._match.take_back(entries, stored_until or 0)
            if stored_until is None:
                self.save.withdraw()
            else:
                self.write()
            raise
        self._pending_writes.remove(self.save)

    def write_move(self) -> None:
        self.write()
        self.sync_soon()

    def sync_soon(self) -> None:
        if not self._is_sync_due:
            self._is_sync_due = True
            self._timers.after(_SYNC_DELAY, self._sync)

    def _sync(self) -> None:
        self._is_sync_due = False
        self._worker.submit(self.save.sync, failed=self._on_sync_failed)

    def _on_sync_failed(self, _: str) -> None:
        """Some disks say only now that they are full."""
        self.save.distrust()
        self.write()

    def submit(self, done: Callable[["Receipt"], object] | None = None) -> None:
        """Enter the score, keep the replay and count the career. Twice does no harm."""
        self._is_submitted = True
        self._submit(self._match.record, done)

    def close(self) -> None:
        """Leave the game for Continue."""
        if self.save.stored_until is not None or not self.is_strict:
            self.write()
        if self._match.game.ending and not self._is_submitted:
            self.submit()
        self.save.close()


def each_saved(
    services: Services, slot: str, kind: type[G], is_wanted: Callable[[Path], bool]
) -> Iterator[tuple[Match[G], Save]]:
    """The saved games that no other window has, newest first. A damaged one is named and left.

    Playing one through takes a while, so files that are not wanted are passed over.
    """
    for stranded in services.pending_writes.stranded:
        if stranded.slot == slot:
            yield resume(kind, stranded.record), stranded.take_back()
    paths = []
    with suppress(Problem):
        paths = saved_games(slot)
    for path in filter(is_wanted, paths):
        save = None
        try:
            save = Save.open(path)
            yield resume(kind, save.record), save
        except InUse:
            continue
        except Problem as problem:
            services.notices.add(f"cannot use {path}: {problem}" if save else str(problem))
            if save:
                save.close()


def by_setup(suits: Callable[[Setup], bool]) -> Callable[[Path], bool]:
    """For `each_saved`. A file that cannot be read is wanted, so that it gets named."""

    def is_wanted(path: Path) -> bool:
        with suppress(Problem):
            return suits(read_header(path).setup)
        return True

    return is_wanted
