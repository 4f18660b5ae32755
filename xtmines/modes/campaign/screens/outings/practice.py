"""Practice: on a seed, a code or a file, on a field once more, or against a ghost."""

from xtmines.core.errors import Problem
from xtmines.core.setup import Setup
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.tables import PRACTICE_SLOT
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.mission import day_given_away
from xtmines.modes.campaign.screens.outings.outing import OneField, Outing


class Practice(Outing):
    """A campaign that sets no record."""

    replaces_saved = False

    @staticmethod
    def slot_of(setup: Setup) -> str:
        return PRACTICE_SLOT

    def prepare_to_begin(self) -> None:
        """Not on the seed of a mission that can still score."""
        if day := day_given_away(self._setup):
            if why := daily.why_secret(self._setup):
                raise Problem(f"that practice {why}")
            daily.forgo(day)

    def welcome(self, game: Campaign, orders: str, *, is_dealt: bool) -> str:
        # The orders may be untrue of a map.
        return f"{orders if is_dealt else ''} Practice sets no record.".lstrip()


class FieldPractice(Practice, OneField):
    """One field that sets no record."""
