"""What a promotion in Classic shows of the field to come."""

from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.ui.toolkit.canvas import Align
from xtmines.ui.toolkit.flow import Flow

_ONE_LINE = 480


class NextField:
    """The next rank's figures, in a line."""

    def __init__(self, game: Campaign, rank: Rank) -> None:
        self._game = game
        self._rank = rank

    def fill(self, flow: Flow) -> None:
        field = f"{self._rank.bombs} bombs and {self._rank.seconds} seconds"
        space = "\n" if flow.width < _ONE_LINE else " "
        flow.text(f"Next: {field}.{space}Paid aids for that field:", align=Align.CENTRE, gap=2)
