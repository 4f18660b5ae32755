"""What a campaign is played for. The screen asks its outing, and never which kind that is."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from xtmines.core.events import Ending
from xtmines.core.match import Match
from xtmines.core.setup import Setup
from xtmines.modes.campaign.rules.editions import edition_of
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.screens.classic.presentation import WaysOn
from xtmines.modes.campaign.screens.editions import presentation_of
from xtmines.ui.play.play import Guard, Play
from xtmines.ui.play.submission import retire
from xtmines.ui.services import Services

if TYPE_CHECKING:
    from xtmines.modes.campaign.screens.results.report import Report

#: Takes a day and a table, and goes on with the attempt that counts there.
GoOnWithAttempt = Callable[[str, str], object]


class Outing:
    """A whole campaign for its edition's table. The other kinds override what they do otherwise."""

    #: Whether a new one must first ask about an unfinished one in its slot.
    replaces_saved = True

    def __init__(self, services: Services, setup: Setup) -> None:
        self._services = services
        self._setup = setup

    @staticmethod
    def slot_of(setup: Setup) -> str:
        """Each kind keeps its own saved game, so that practice never costs a campaign."""
        return edition_of(setup).save_slot

    def prepare_to_begin(self) -> None:
        """Raises `Problem` if it may not be begun."""

    def prepare_to_resume(self, match: Match[Campaign]) -> None:
        """Raises `Problem` if the saved game may not be gone on with."""

    def guard(self, match: Match[Campaign], go_on_with_attempt: GoOnWithAttempt) -> Guard:
        return Guard()

    def welcome(self, game: Campaign, orders: str, *, is_dealt: bool) -> str:
        """Before the first move, or "" for a general tip. `is_dealt`: the field is no map."""
        return orders

    def give_up_warning(self, game: Campaign) -> str:
        return f"The {game.rules.noun} ends here, with a score of {game.score}."

    def on_crossed(self, game: Campaign) -> None:
        if game.rules.locks_ranks:
            self._services.worker.submit(partial(_note_promotion, game), must_finish=True)

    def is_promoted(self, game: Campaign) -> bool:
        """Asked once play on a field is over."""
        return game.ending in (None, Ending.WON)

    def show_end(self, play: Play[Campaign], ways_on: WaysOn, race: str) -> None:
        """`race` says who won one, or is ""."""
        presentation_of(play.game.rules).show_end(self._services, play, ways_on)

    def setup_to_try_again(self, game: Campaign) -> Setup:
        """For the field that ended the game, as practice."""
        rank, battle = game.level.rank.name, game.level.battle
        return campaign_setup(
            rank,
            game.setup.seed,
            wild=game.is_wild,
            rules=game.rules,
            single=bool(battle),
            battle=battle,
            kit=game.level.kit,
        )

    def on_left(self, play: Play[Campaign]) -> None:
        """Its screen has been closed."""


class OneField(Outing):
    """An outing that ends at the first flag, with a report in place of a promotion."""

    def give_up_warning(self, game: Campaign) -> str:
        return "It ends here, with no points."

    def on_crossed(self, game: Campaign) -> None:
        """It opens no rank."""

    def is_promoted(self, game: Campaign) -> bool:
        return False

    def show_end(self, play: Play[Campaign], ways_on: WaysOn, race: str) -> None:
        self._report().show(self._services, play, [ways_on.again, ways_on.home], race)

    def _report(self) -> "type[Report]":
        # The tables' code would hold up the first frame.
        from xtmines.modes.campaign.screens.results.report import Report

        return Report

    def setup_to_try_again(self, game: Campaign) -> Setup:
        return replace(game.setup, options={**game.setup.options, "practice": "yes"})

    def on_left(self, play: Play[Campaign]) -> None:
        # Its report is all there is to come back to, and the calendar has that.
        if play.game.ending and play.autosave:
            retire(self._services, play.autosave.save)


def _note_promotion(game: Campaign) -> None:
    """On the worker, which loads the tables' code as well."""
    from xtmines.modes.campaign.files.career import note_promotion

    note_promotion(game)
