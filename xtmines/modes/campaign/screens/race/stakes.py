"""Who may be raced. The worker looks at what is at stake each time, since that can change."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from xtmines.core.errors import Problem
from xtmines.core.record import Record
from xtmines.modes.campaign.files.rivals import Rival, find_rivals
from xtmines.modes.campaign.screens.race.choice import RivalChoice
from xtmines.store.disk.folders import score_folder
from xtmines.store.records.stakes import Stakes
from xtmines.ui.services import Services


def stakes_reader(services: Services) -> Callable[[], Stakes]:
    """The reading is for the worker."""
    return partial(Stakes, [save.record for save in services.pending_writes.stranded])


class Rivals:
    """The earlier games on the fields that a game has had so far."""

    def __init__(self, services: Services, playing: Record) -> None:
        self._services = services
        self._playing = playing
        self._fields = replace(playing, entries=[*playing.deals])
        self._read_stakes = stakes_reader(services)

    def why_no_race(self) -> str:
        """For the worker. "" if a ghost may run on these fields."""
        return self._read_stakes().why_not(self._fields)

    def choose(
        self,
        present: Rival | None,
        run: Callable[[Rival | None], object],
        refuse: Callable[[str], object],
    ) -> None:
        """Nothing opens if the player has gone to another screen or field by then."""
        services, fields, read_stakes = self._services, self._fields, self._read_stakes
        scores = services.preferences.given_scores

        def find() -> list[Rival]:
            stakes = read_stakes()
            if why := stakes.why_not(fields):
                raise Problem(f"a ghost {why}")
            return find_rivals(fields, score_folder(scores), stakes)

        def show(rivals: list[Rival]) -> None:
            if self._playing.deals == fields.deals:
                layout = fields.deals[-1].layout
                choice = RivalChoice(services, read_stakes, layout, rivals, present, run)
                services.stack.push(choice)

        services.worker.submit(find, services.stack.unless_moved_on(show), refuse)
