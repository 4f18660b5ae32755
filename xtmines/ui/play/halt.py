"""A game that counts stands still while the disk takes nothing of it."""

from contextlib import suppress

from xtmines.core.errors import Problem
from xtmines.store.records.saves import Save
from xtmines.ui.pending_writes import RETRY_INTERVAL
from xtmines.ui.toolkit.notices import Notices, told
from xtmines.ui.toolkit.timers import Timer, Timers


class Halt:
    """Says why the disk refused, and keeps asking it while the clock waits."""

    def __init__(self, timers: Timers, notices: Notices) -> None:
        self._timers = timers
        self._notices = notices
        #: In the system's few words. The notice names the file too.
        self.cause = ""
        self._notice = ""
        self._awaited: Save | None = None
        self._timer: Timer | None = None

    @property
    def is_on(self) -> bool:
        return self._awaited is not None

    def tell(self, problem: Problem) -> None:
        self.cause = str(problem).rpartition(": ")[2]
        self._notice = told(f"The game is not being saved: {problem}")
        self._notices.add(self._notice)

    def begin(self, save: Save) -> None:
        self.stop_asking()
        self._awaited = save
        self._timer = self._timers.after(RETRY_INTERVAL, self.ask_disk)

    def ask_disk(self) -> None:
        if save := self._awaited:
            self.begin(save)
            with suppress(Problem):
                save.try_disk()
                self.end()

    def stop_asking(self) -> None:
        if self._timer:
            self._timer.cancel()

    def end(self) -> None:
        self.stop_asking()
        self._notices.withdraw(self._notice.__eq__)
        self._awaited, self._notice = None, ""
