"""A battle's whole ground, which is known before its bombs are sown."""

from dataclasses import replace
from functools import cache, partial

from xtmines.core.board import Board, Tile
from xtmines.core.kinds import Sighted
from xtmines.core.orders import VeteranOrder
from xtmines.dealer.veteran.demands import BATTLE_NAMES
from xtmines.dealer.veteran.drawing import ground_of
from xtmines.modes.campaign.rules.kit.piece import Piece
from xtmines.modes.campaign.screens.scenery.battle import battle_looks, battle_scenery
from xtmines.modes.campaign.screens.scenery.places import PLACES
from xtmines.modes.campaign.screens.veteran.briefs import brief_of, features_of
from xtmines.modes.campaign.screens.veteran.worksites import Worksite, worksite
from xtmines.ui.field.backdrop import lay_ahead
from xtmines.ui.field.camera import Camera
from xtmines.ui.field.regions import paint_border, shade_outside
from xtmines.ui.field.tiles import Tiles
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Point, Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.theme import Sheet

#: In layout units. What matters is drawn no smaller, unless it would then hide the way.
_LEAST_MARKER = 16
_SHADE = 0.4
#: A caption would rather hide so many lit squares than the start or the flag.
_ENDS_WEIGHT = 20


def home_of(order: VeteranOrder) -> str:
    """The rank at which the tour fights in that place."""
    return list(PLACES)[BATTLE_NAMES.index(order.battle)]


def lay_ground(order: VeteranOrder, scenery: Sheet) -> None:
    """For the worker, so that the map's first frame is quick, and the field's."""
    layout = ground_of(order)
    lay_ahead(scenery, layout.grid, layout.terrain, battle_scenery(home_of(order)))


class GroundMap:
    """A still picture of it, with the start, the flag and each clue."""

    def __init__(self, order: VeteranOrder, uniform: str) -> None:
        layout = ground_of(order)
        terrain, self._uniform = layout.terrain, uniform
        self.brief = brief_of(order)
        self.features = features_of(terrain)
        self._worksite = cache(partial(worksite, ground=layout))
        self.comrades = len(terrain.comrades)
        self._start, self._flag = terrain.start, layout.flag
        self._clues = terrain.sighted & terrain.solid
        # No clue has a count yet. Each is given one to be drawn with, and then covered.
        sighted = {
            square: Sighted(0, (), kind)
            for kind, squares in terrain.kinds.items()
            for square in squares & self._clues
        }
        board = Board(layout.grid, {}, {layout.flag: Tile.GOAL}, walked=frozenset())
        board = replace(board, terrain=terrain, dealt_terrain=terrain, sighted=sighted)
        self._tiles = Tiles(board, battle_looks(home_of(order), uniform))
        self._camera = Camera(layout.grid)

    @property
    def rect(self) -> Rect:
        """Where it was last painted."""
        return self._camera.rect

    def paint(self, canvas: Canvas, area: Rect, piece: Piece | None = None) -> None:
        """With a `piece`, the ground that it works on stands out."""
        camera = self._camera
        camera.crop(canvas, area, camera.grid)
        self._tiles.paint(canvas, camera)
        canvas.outline(camera.rect.inset(-1), canvas.colours.well)
        site = self._worksite(piece.name) if piece else None
        for feature in self.features:
            for square in sorted(feature.squares & self._clues):
                canvas.fill(self._marker(square), canvas.colours.well)
                canvas.sprite(feature.icon, self._marker(square))
            for square in sorted(feature.squares & self._tiles.board.terrain.finds):
                canvas.sprite(feature.icon, self._marker(square))
        if site:
            shade_outside(canvas, camera, site.squares, _SHADE)
            paint_border(canvas, camera, site.squares, canvas.colours.accent, 0.75)
        for sprite, square in (
            (f"man/{self._uniform}/down-0", self._start),
            (f"tile/{Tile.GOAL}", self._flag),
        ):
            place = self._marker(square).inset(-3)
            canvas.fill(place, canvas.colours.well)
            canvas.outline(place, canvas.colours.accent, 2)
            canvas.sprite(sprite, place.inset(3))
        if piece and site:
            self._paint_caption(canvas, area, piece, site)

    def _paint_caption(self, canvas: Canvas, area: Rect, piece: Piece, site: Worksite) -> None:
        """In whichever corner it hides least of what matters."""
        icon = 20 * (canvas.width_of(site.words, Style.BOLD) + 28 <= area.width)
        width = min(area.width, canvas.width_of(site.words, Style.BOLD) + 8 + icon)
        height = canvas.height_of(site.words, width - 6 - icon, Style.BOLD) + 2
        ground = self._camera.rect
        room = area.centred(max(width, ground.width), min(area.height, ground.height + 2 * height))
        rows = room.cut_bottom(height)[0], room.cut_top(height)[0]
        corners = [cut(width)[0] for row in rows for cut in (row.cut_left, row.cut_right)]
        ends = filter(None, (self._start, self._flag) * _ENDS_WEIGHT)
        points = [self._camera.rect_of(square).centre for square in (*site.squares, *ends)]
        plate = min(corners, key=lambda corner: sum(map(corner.inset(-6).contains, points)))
        widgets.well(canvas, plate)
        place, words = plate.inset(3, 1).cut_left(icon)
        if icon:
            canvas.icon(piece.icon, place.centre)
        ink = canvas.colours.accent if site.squares else canvas.colours.text
        canvas.paragraph(site.words, words, Style.BOLD, ink)

    def _marker(self, square: Point) -> Rect:
        side = max(min(_LEAST_MARKER, 2.5 * self._camera.side), self._camera.side)
        return self._camera.rect_of(square).centred(side, side)
