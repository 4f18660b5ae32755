"""What a promotion in the tour shows of the battle to come."""

from xtmines.core.text import counted
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.modes.campaign.screens.classic.preview import NextField
from xtmines.modes.campaign.screens.tour.briefs import brief_of
from xtmines.modes.campaign.screens.tour.thumbnail import Thumbnail
from xtmines.ui.toolkit.flow import Flow


class NextBattle(NextField):
    """The next battle's ground and idea, and what the man takes into it."""

    def __init__(self, game: Campaign, rank: Rank) -> None:
        super().__init__(game, rank)
        self._thumbnail = Thumbnail(rank)

    def fill(self, flow: Flow) -> None:
        canvas, game = flow.canvas, self._game
        lives = counted(game.lives, "life", "lives")
        kit = counted(len(game.kit), game.rules.kit_noun)
        after, dim = f"Next battle, with {lives} and {kit}", canvas.colours.text_dim
        is_wide = flow.width > 540
        flow.text(after * (not is_wide), colour=dim, gap=3)
        with flow.beside(*((250, 76) if is_wide else (104, 53))) as (picture, words):
            if canvas.shows(picture):
                self._thumbnail.paint(canvas, picture)
            words.text(after * is_wide, colour=dim)
            words.heading(self._rank.battle, 3)
            words.text(brief_of(self._rank).idea)
