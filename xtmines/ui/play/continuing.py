"""Finding the games that were left, and taking one up again."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from xtmines.core.errors import Problem
from xtmines.core.game import Game
from xtmines.core.match import Match, resume
from xtmines.core.record import Record
from xtmines.store.records.names import game_id
from xtmines.store.records.saves import Save
from xtmines.store.unfinished import SavedGame, latest_saved, list_saved, load_save_file
from xtmines.ui.play.submission import retire
from xtmines.ui.services import Services

if TYPE_CHECKING:
    from xtmines.store.scores.results import Receipt


def look_for_saved(services: Services, done: Callable[[list[SavedGame]], object]) -> None:
    """The worker plays each game through to see how it stands."""
    files = services.preferences.save_files
    services.worker.submit(partial(list_saved, _stranded(services), files), done)


def look_for_latest(
    services: Services,
    is_wanted: Callable[[str], bool],
    done: Callable[[SavedGame | None], object],
) -> None:
    """`is_wanted` tells the slots to look in."""
    services.worker.submit(partial(latest_saved, _stranded(services), is_wanted), done)


def _stranded(services: Services) -> list[tuple[str, Record]]:
    return [(save.slot, save.record.copy()) for save in services.pending_writes.stranded]


def take_saved(services: Services, saved: SavedGame) -> tuple[Match[Game], Save]:
    """Raises `InUse` if another window has the game, and `Problem` if it cannot be played."""
    stranded = [s for s in services.pending_writes.stranded if game_id(s.record) == saved.id]
    if stranded:
        save = stranded[0].take_back()
    elif saved.file and saved.path == saved.file:
        match = load_save_file(saved.file, saved.slot)
        if match is None:
            raise Problem(f"{saved.file} has gone")
        return match, Save(saved.slot, match.record)
    else:
        save = Save.open(saved.path or Save.path_of(saved.slot, saved.id))
    return resumed(save)


def resumed(save: Save) -> tuple[Match[Game], Save]:
    """Raises `Problem`, and then lets the save go."""
    try:
        return resume(Game, save.record), save  # type: ignore[type-abstract]
    except Problem:
        save.close()
        raise


def put_away_saved(
    services: Services,
    match: Match[Game],
    save: Save,
    done: Callable[["Receipt"], object] = lambda _: None,
) -> None:
    """End the game if it has not ended, see that it is scored and kept, and delete its save."""
    if give_up := services.games[match.game.setup.game].give_up:
        give_up(services, match, save, done)
    else:
        retire(services, save, done)


def go_on_with_latest(services: Services, latest: SavedGame) -> None:
    """Or with the next of its kind, if another window has it."""

    def try_others(trouble: str, games: list[SavedGame]) -> None:
        for saved in games:
            if (saved.game, saved.is_over) == (latest.game, latest.is_over):
                with suppress(Problem):
                    go_on_with(services, saved)
                    return
        services.notices.add(trouble)

    try:
        go_on_with(services, latest)
    except Problem as problem:
        look_for_saved(services, services.stack.unless_moved_on(partial(try_others, str(problem))))


def go_on_with(services: Services, saved: SavedGame) -> None:
    """Raises `Problem`."""
    match, save = take_saved(services, saved)
    if show := services.games[match.game.setup.game].resume:
        services.stack.go_home()
        show(services, match, save)
    else:
        save.close()
        raise Problem(f"a {match.game.setup.game} cannot be continued")
