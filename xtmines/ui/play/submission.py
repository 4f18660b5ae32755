"""Submits a game that has ended or is given up, on the worker, until the disk has all of it."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from xtmines.core.errors import Problem
from xtmines.core.game import Game
from xtmines.core.match import Match, resume
from xtmines.core.moves import Move
from xtmines.core.record import Record
from xtmines.store.disk.folders import score_folder
from xtmines.store.records.names import game_id
from xtmines.store.records.saves import Save
from xtmines.ui.pending_writes import Unsaved
from xtmines.ui.services import Services
from xtmines.ui.toolkit.notices import told

if TYPE_CHECKING:
    from xtmines.store.scores.results import Receipt


def submit(
    services: Services, record: Record, done: Callable[["Receipt"], object] | None = None
) -> None:
    # The worker gets a copy, since the player may roam on meanwhile.
    record = record.copy()
    _Submission(services, record, _stand_in(services, record), done).start()


def retire(
    services: Services, save: Save, done: Callable[["Receipt"], object] | None = None
) -> None:
    """Give a saved game up for good."""
    pending_writes = services.pending_writes
    if save.record.moves:
        submission = _Submission(services, save.record, save, done)
        # The sign must not go out while the worker finds out whether the disk is still full.
        if unsaved := pending_writes.unsaved.get(save):
            pending_writes.add(game_id(save.record), unsaved._replace(retry=submission.start))
        pending_writes.remove(save)
        submission.start()
    else:
        pending_writes.remove(save)
        save.close()


def finish_record(record: Record, name: str, scores: Path | None) -> "Receipt":
    """The slow part of submitting a game that was never saved, for the worker."""
    return _hand_in(_ended(record), Save(record.setup.game, record), name, scores)[0]


def _stand_in(services: Services, record: Record) -> Save | None:
    """A save for a game that has none, so that the next start can finish what a kill cut."""
    return None if services.games[record.setup.game].resume else Save(record.setup.game, record)


class _Submission:
    """Submits an ended game, again and again until all that it leaves is on a disk."""

    def __init__(
        self,
        services: Services,
        record: Record,
        save: Save | None,
        done: Callable[["Receipt"], object] | None,
    ) -> None:
        """`save` is deleted once it is needless."""
        self._services = services
        self._record = record
        self._save = save
        self._done = done
        self._signature = services.preferences.player_name, services.preferences.given_scores
        self._match: Match[Game] | None = None
        self._is_under_way = False
        self._trouble: str | None = None

    def start(self) -> None:
        if not self._is_under_way:
            self._is_under_way = True
            self._services.worker.submit(self._work, self._report, must_finish=True)

    def _work(self) -> tuple["Receipt", str]:
        match = self._match = self._match or _ended(self._record)
        return _hand_in(match, self._save, *self._signature)

    def _report(self, outcome: tuple["Receipt", str]) -> None:
        receipt, missing = outcome
        services, key, self._is_under_way = self._services, game_id(self._record), False
        if missing:
            services.pending_writes.add(key, Unsaved(missing, receipt.trouble, self.start))
        else:
            services.pending_writes.remove(key)
        if self._trouble is not None and missing:
            return
        if self._trouble:
            services.notices.withdraw(told(self._trouble).__eq__)
        self._trouble = receipt.trouble
        services.notices.add(receipt.trouble)
        if self._done:
            self._done(receipt)


def _hand_in(
    match: Match[Game], save: Save | None, name: str, scores: Path | None
) -> tuple["Receipt", str]:
    """Gives what is still missing, too. `save` is deleted if nothing is."""
    from xtmines.store.scores.results import Receipt, what_is_missing

    # A game that is all in is not entered again, perhaps into another folder's table.
    if save and not what_is_missing(match):
        receipt = Receipt()
    elif save and (trouble := _save_the_end(match, save)):
        return Receipt(is_waiting=True, trouble=trouble), "A finished game"
    else:
        receipt = _finish(match, name, scores)
    missing = what_is_missing(match) if receipt.trouble else ""
    if save:
        with suppress(Problem):
            if not missing:
                save.discard()
        save.close()
    return receipt, missing


def _save_the_end(match: Match[Game], save: Save) -> str:
    """Says why not, if the file could be played on: a game that was entered must never be."""
    try:
        save.keep(match.record)
    except Problem as problem:
        if save.stored_until is not None and not save.has_the_moves_of(match.record):
            return f"The game's end is not saved yet: {problem}"
    return ""


def _ended(record: Record) -> Match[Game]:
    match = resume(Game, record)  # type: ignore[type-abstract]
    if not match.game.ending:
        match.play(Move("resign"))
    return match


def _finish(match: Match[Game], name: str, scores: Path | None) -> "Receipt":
    from xtmines.store.scores.results import Receipt, finish

    try:
        return finish(match, name, score_folder(scores))
    except Problem as problem:
        return Receipt(trouble=str(problem))
