"""What a promotion in Classic shows of the field to come."""

from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.geometry import Rect


class NextField:
    """The next rank's figures, in a line."""

    height = 22
    #: Of the promotion's dialog.
    dialog_height = 500

    def __init__(self, game: Campaign, rank: Rank) -> None:
        self._game = game
        self._rank = rank

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        field = f"{self._rank.bombs} bombs and {self._rank.seconds} seconds"
        canvas.text(f"Next: {field}. Paid aids for that field:", rect, align=Align.CENTRE)
