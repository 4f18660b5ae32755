"""Ways into a race. The worker looks at what is at stake each time, since that can change."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from xtmines.core.errors import Problem
from xtmines.core.record import Record
from xtmines.store.disk.folders import score_folder
from xtmines.ui.services import Services

if TYPE_CHECKING:
    from xtmines.modes.campaign.files.rivals import Rival, Stakes


def stakes_reader(services: Services) -> Callable[[], "Stakes"]:
    """The reading, and the loading of its code, is for the worker."""
    unsaved = [save.record for save in services.pending_writes.stranded]

    def read() -> "Stakes":
        from xtmines.modes.campaign.files.rivals import Stakes

        return Stakes(unsaved)

    return read


def why_no_race(services: Services, playing: Record) -> Callable[[], str]:
    """A job that gives "" if a ghost may run on this game's fields."""
    stakes, playing = stakes_reader(services), replace(playing, entries=[*playing.deals])
    return lambda: stakes().why_not(playing)


def choose_rival(
    services: Services,
    playing: Record,
    present: "Rival | None",
    run: Callable[["Rival | None"], object],
    refuse: Callable[[str], object],
) -> None:
    """Nothing opens if the player has gone to another screen or field by then."""
    from xtmines.modes.campaign.files.rivals import find_rivals
    from xtmines.modes.campaign.screens.race.choice import RivalChoice

    scores = services.preferences.given_scores
    read_stakes, fields = stakes_reader(services), replace(playing, entries=[*playing.deals])

    def find() -> list["Rival"]:
        stakes = read_stakes()
        if why := stakes.why_not(fields):
            raise Problem(f"a ghost {why}")
        return find_rivals(fields, score_folder(scores), stakes)

    def show(rivals: list["Rival"]) -> None:
        if playing.deals == fields.deals:
            worker, sounds, layout = services.worker, services.sounds, fields.deals[-1].layout
            choice = RivalChoice(worker, sounds, read_stakes, layout, rivals, present, run)
            services.stack.push(choice)

    services.worker.submit(find, services.stack.unless_moved_on(show), refuse)
