"""Starting a recorded field as practice, with the record's ghost."""

from collections.abc import Callable

from xtmines.core.errors import Problem
from xtmines.core.game import Game
from xtmines.core.match import replay_as
from xtmines.core.orders import Deal
from xtmines.core.record import Record
from xtmines.core.setup import Setup
from xtmines.modes.campaign.files.rivals import FILE, Rival, rival_of
from xtmines.modes.campaign.review.ghost import practice_setup
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.screens.launch.campaign import begin
from xtmines.modes.campaign.screens.race.stakes import stakes_reader
from xtmines.ui.services import Services


def begin_race(services: Services, fetch: Callable[[], Record], shown: Game | None) -> None:
    """On the field that a replay has `shown`, or else on the record's first."""
    read_stakes = stakes_reader(services)
    chosen = _field_of(shown) if isinstance(shown, Campaign) else None

    def prepare() -> tuple[Setup, Deal, Rival]:
        record = fetch()
        rival = rival_of(record, FILE, read_stakes())
        setup, dealt = chosen or _field_of(replay_as(Campaign, record).game)
        if not rival.run_on(dealt.layout):
            raise Problem("there is nobody to race: the man takes no step on this field")
        return setup, dealt, rival

    def set_out(prepared: tuple[Setup, Deal, Rival]) -> None:
        begin(services, *prepared)

    services.worker.submit(prepare, services.stack.unless_moved_on(set_out))


def _field_of(game: Campaign) -> tuple[Setup, Deal]:
    return practice_setup(game), game.level.deal
