"""A small still of a battle's ground, for the rank and promotion screens and the help."""

from xtmines.core.board import Board
from xtmines.core.grid import Grid, Square
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.modes.campaign.screens.scenery.battle import battle_looks, battle_scenery
from xtmines.modes.campaign.screens.tour.briefs import brief_of
from xtmines.ui.field.backdrop import lay_ahead
from xtmines.ui.field.camera import Camera
from xtmines.ui.field.tiles import Tiles
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.theme import Theme

#: The smallest side of a square, in layout units.
_SIDE = 17
#: A picture narrower than this has smaller squares, so that it still shows the battle's idea.
_SMALL, _SMALL_SIDE = 110, 13


class Thumbnail:
    """Shows the telling part of a briefing's picture."""

    def __init__(
        self, rank: Rank, middle: Square | None = None, board: Board | None = None
    ) -> None:
        """A `board` takes the place of the briefing's picture."""
        brief = brief_of(rank)
        self._middle = middle or brief.thumbnail
        self._tiles = Tiles(board or brief.begin().game.board(), battle_looks(rank.name))

    @classmethod
    def laid_ahead(cls, rank: Rank, theme: Theme) -> "Thumbnail":
        """For the worker: one whose first frame is quick."""
        thumbnail = cls(rank)
        board = thumbnail._tiles.board
        lay_ahead(theme.scenery, board.grid, board.dealt_terrain, battle_scenery(rank.name))
        return thumbnail

    def paint(self, canvas: Canvas, area: Rect) -> Rect:
        """As many whole squares as fit. Returns where they lie."""
        camera = Camera(self._tiles.board.grid)
        side = _SMALL_SIDE if area.width < _SMALL else _SIDE
        camera.crop(canvas, area, Grid(int(area.width / side), int(area.height / side)))
        across, down = camera.shown
        camera.scroll(self._middle[0] - across // 2, self._middle[1] - down // 2)
        self._tiles.paint(canvas, camera)
        canvas.outline(camera.rect.inset(-1), canvas.colours.well)
        return camera.rect
