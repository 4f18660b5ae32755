"""What a promotion in the tour shows of the battle to come."""

from xtmines.core.text import counted
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.modes.campaign.screens.classic.preview import NextField
from xtmines.modes.campaign.screens.tour.briefs import brief_of
from xtmines.modes.campaign.screens.tour.thumbnail import Thumbnail
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.geometry import Rect


class NextBattle(NextField):
    """The next battle's ground and idea, and what the man takes into it."""

    height = 82
    dialog_height = 584

    def __init__(self, game: Campaign, rank: Rank) -> None:
        super().__init__(game, rank)
        self._thumbnail = Thumbnail(rank)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        game = self._game
        picture, words = rect.inset(0, 3).cut_left(250, 16)
        self._thumbnail.paint(canvas, picture)
        after, name, idea = words.rows((20, 30, 24))
        lives = counted(game.lives, "life", "lives")
        kit = counted(len(game.kit), game.rules.kit_noun)
        canvas.text(f"Next battle, with {lives} and {kit}", after, colour=canvas.colours.text_dim)
        canvas.heading(self._rank.battle, name, 3, align=Align.LEFT)
        canvas.text(brief_of(self._rank).idea, idea)
