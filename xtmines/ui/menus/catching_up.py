"""Finishing what a killed program left half done: an ending, or a promotion."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from xtmines.errors import Problem, explained
from xtmines.store.records.saves import Save, saved_games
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
        #: When each save that was looked at had last been written.
        self._seen: dict[Path, int] = {}
        self._is_under_way = self._has_begun = False

    def start(self) -> None:
        """The first job is done whatever is on the screen: a killed game's save is a new one."""
        if not self._is_under_way:
            self._is_under_way = True
            self._services.timers.after(_REST, self._step)

    def _step(self) -> None:
        self._is_under_way = self._may_go_on() or not self._has_begun
        self._has_begun = True
        if self._is_under_way:
            self._services.worker.submit(self._look, self._take, lambda _: self._take(([], False)))

    def _look(self) -> tuple[list[Path], bool]:
        """The saves of ended games that are not all in, and whether more are to be looked at."""
        owed, looked_at = list[Path](), 0
        for path in saved_games("*"):
            with suppress(Problem):
                with explained("read", path):
                    written = path.stat().st_mtime_ns
                if self._seen.get(path) == written:
                    continue
                if looked_at == _SAVES_A_JOB:
                    return owed, True
                self._seen[path], looked_at = written, looked_at + 1
                if _is_owed(path):
                    owed.append(path)
        return owed, False

    def _take(self, found: tuple[list[Path], bool]) -> None:
        owed, has_more = found
        for path in owed:
            with suppress(Problem):  # Another window has it, and sees to it.
                self._hand_in(path)
        if owed:
            self._on_news()
        self._is_under_way = False
        if has_more:
            self.start()

    def _hand_in(self, path: Path) -> None:
        from xtmines.ui.menus.continuing import put_away_saved, resumed
        from xtmines.ui.play.submission import submit

        match, save = resumed(Save.open(path))
        if match.id in self._services.pending_writes.unsaved or not match.game.ending:
            save.close()
        elif match.game.setup.game == "campaign":  # Its field stays to be looked at.
            submit(self._services, match.record)
            save.close()
        else:
            put_away_saved(self._services, match, save)


def _is_owed(path: Path) -> bool:
    """On the worker, which loads the games' code as well. It notes a promotion on the way."""
    from xtmines.games.campaign.game import Campaign
    from xtmines.store.records.unfinished import played_through
    from xtmines.store.scores.results import note_promotion, what_is_missing

    match = played_through(path)
    game = match.game
    if not isinstance(game, Campaign):
        return bool(game.ending)
    if game.tallies and not game.ending:
        note_promotion(game)
    return bool(game.ending and what_is_missing(match))
