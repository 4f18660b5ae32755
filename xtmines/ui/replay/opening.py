"""The way into the viewer. A record is fetched, checked and played through on the worker."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from xtmines.core.errors import Problem
from xtmines.core.game import Game
from xtmines.core.record import Record
from xtmines.modes.campaign.files.daily import unseal
from xtmines.modes.campaign.screens.race.stakes import stakes_reader
from xtmines.modes.sweep.screens.commentary import remarks_on
from xtmines.ui.play.file_prompt import FilePrompt
from xtmines.ui.replay.reel import Reel
from xtmines.ui.services import Services


def open_replay(
    services: Services, fetch: Callable[[], Record], prompt: FilePrompt | None = None
) -> None:
    """Nothing opens if the player has gone to another screen by then.

    The `prompt` that named the file hears why it cannot be watched, or else closes.
    """
    from xtmines.ui.replay.viewer import Viewer

    read_stakes = stakes_reader(services)

    def load() -> tuple[Reel, Callable[[Game], object] | None]:
        record = fetch()
        is_at_stake = True
        with suppress(Problem):
            is_at_stake = bool(read_stakes().why_not(record))
        reel, race = _load(record, is_at_stake), services.games[record.setup.game].race
        return reel, partial(race, services, lambda: record) if race and not is_at_stake else None

    def show(loaded: tuple[Reel, Callable[[Game], object] | None]) -> None:
        if prompt:
            prompt.close()
        services.stack.push(Viewer(services, *loaded))

    services.worker.submit(
        load, services.stack.unless_moved_on(show), prompt.refuse if prompt else None
    )


def _load(record: Record, is_at_stake: bool) -> Reel:
    """On a game that can still score, the coach's remarks would be hints for nothing."""
    if why := unseal(record.setup):
        raise Problem(f"this replay {why}")
    try:
        return Reel(record, {} if is_at_stake else remarks_on(record))
    except Problem as problem:
        raise Problem(f"this game cannot be watched: {problem}") from None
