"""Finishing what a killed program left half done: an ending, or a promotion."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from xtmines.core.errors import Problem
from xtmines.store.records.saves import Save, saved_games
from xtmines.store.scores.catalogue import SCORING
from xtmines.ui.services import Services

#: Seconds between two jobs, each of which plays so many saves through.
_REST, _SAVES_A_JOB = 0.05, 4


class CatchUp:
    """Goes through the saves in small jobs, newest first, so that nothing else waits on it."""

    def __init__(
        self, services: Services, may_go_on: Callable[[], bool], on_news: Callable[[], object]
    ) -> None:
        """`on_news` hears once a game is on its way into the player's files."""
        self._services = services
        self._may_go_on = may_go_on
        self._on_news = on_news
        self._seen: set[tuple[Path, int]] = set()
        self._left: Iterator[tuple[Path, int]] | None = None
        self._is_under_way = self._has_begun = False

    def start(self) -> None:
        """The first job is done whatever is on the screen: a killed game's save is a new one."""
        self._left = None
        self._step_soon()

    def _step_soon(self) -> None:
        if not self._is_under_way:
            self._is_under_way = True
            self._services.timers.after(_REST, self._step)

    def _step(self) -> None:
        self._is_under_way = self._may_go_on() or not self._has_begun
        self._has_begun = True
        if self._is_under_way:
            left = self._left = self._left or _each_save()
            self._services.worker.submit(partial(self._look, left), self._take)

    def _look(self, left: Iterator[tuple[Path, int]]) -> dict[Path, bool]:
        """For a few more saves, whether they hold an ended game that is not all in."""
        found = {}
        for path, written in islice(
            (save for save in left if save not in self._seen), _SAVES_A_JOB
        ):
            self._seen.add((path, written))
            found[path] = False
            with suppress(Problem):
                found[path] = _is_owed(path)
        return found

    def _take(self, found: dict[Path, bool]) -> None:
        for path in filter(found.get, found):
            with suppress(Problem):  # Another window has it, and sees to it.
                self._hand_in(path)
        if any(found.values()):
            self._on_news()
        self._is_under_way = False
        if len(found) == _SAVES_A_JOB or self._left is None:
            self._step_soon()

    def _hand_in(self, path: Path) -> None:
        # The title makes a `CatchUp` before its first frame, which the tables must not hold up.
        from xtmines.ui.play.continuing import put_away_saved, resumed
        from xtmines.ui.play.submission import submit

        match, save = resumed(Save.open(path))
        if match.id in self._services.pending_writes.unsaved or not match.game.ending:
            save.close()
        elif SCORING[match.game.setup.game].stays_saved:
            submit(self._services, match.record)
            save.close()
        else:
            put_away_saved(self._services, match, save)


def _each_save() -> Iterator[tuple[Path, int]]:
    """With the time at which it was last written."""
    with suppress(Problem):
        for path in saved_games("*"):
            with suppress(OSError):
                yield path, path.stat().st_mtime_ns


def _is_owed(path: Path) -> bool:
    """On the worker, which loads the games' code as well. It notes a promotion on the way."""
    from xtmines.store.scores.results import what_is_missing
    from xtmines.store.unfinished import played_through

    match = played_through(path)
    game, scoring = match.game, SCORING[match.game.setup.game]
    if not game.ending:
        scoring.note_progress(game)
        return False
    return not scoring.stays_saved or bool(what_is_missing(match))
