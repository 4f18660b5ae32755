"""The man on the field: walking, throwing, or standing with his count in his hand."""

from xtmines.core.board import Tile
from xtmines.core.grid import Square
from xtmines.platform.frame import WHITE
from xtmines.ui.field import looks
from xtmines.ui.field.brush import Brush
from xtmines.ui.field.scene import Scene
from xtmines.ui.toolkit.geometry import Point, between

_THROWING_POSE = 0.3
_STRIDES_A_SECOND = 16
#: Sizes in squares: the man, and the ring that makes him easy to find.
_MAN = 1.125
_HALO = 1.3
_COLOURLESS_HALO = 1.45
#: How far he stands aside for his count's badge.
_ASIDE = 0.08
#: He holds up a tripod that he would hide: how far off his square's middle, and its size.
_HELD = (0.27, 0.7)


class Man:
    """Paints the man, and remembers which way he faces."""

    def __init__(self) -> None:
        #: The Show button: the man, or the count of his square.
        self.is_shown = True
        self.is_aiming = False
        self._facing = "down"

    def follow(self, scene: Scene) -> None:
        if len(scene.walk) > 1:
            self._facing = facing(*scene.walk[-2:])

    def paint(self, brush: Brush, scene: Scene, elapsed: float) -> None:
        square, uniform = brush.board.man, f"man/{brush.looks.uniform}"
        if square is None or scene.absence[0] <= elapsed < scene.absence[1]:
            return
        if elapsed < scene.landing_at:
            for place, gear, size in scene.in_air(elapsed):
                brush.sprite(gear or f"{uniform}/cheer", [place], size=size if gear else _MAN)
        elif scene.thrower and elapsed < scene.rest_at:
            # Whatever the blast does to him, he stands where he threw from until it comes.
            pose = "throw" if elapsed < _THROWING_POSE else f"{self._facing}-0"
            _paint_halo(brush, scene.thrower)
            brush.sprite(f"{uniform}/{pose}", [scene.thrower], size=_MAN)
        elif elapsed < scene.walk_seconds and self.is_shown:
            place, way = _along(scene.walk, elapsed / scene.walk_seconds)
            stride = 1 + int(brush.canvas.now * _STRIDES_A_SECOND) % 2
            brush.sprite(f"{uniform}/{way}-{stride}", [place], size=_MAN)
        elif brush.camera.shows(square):
            self._paint_standing(brush, square, uniform)
            # His ring reaches into the corners of the squares round him.
            brush.badges()

    def _paint_standing(self, brush: Brush, square: Square, uniform: str) -> None:
        count = brush.reasons.get(square, brush.board.counts.get(square))
        is_hidden = count is None and square in brush.board.terrain.blind
        figure = looks.figure(brush.board, square, count)
        brush.walked(square, None)
        is_shaped = looks.has_shaped_count(brush.board, square)
        if not self.is_shown:
            brush.sprite(figure, [square])
        _paint_halo(brush, square)
        if not self.is_shown:
            _paint_held(brush, square)
            return
        pose = "throw" if self.is_aiming else f"{self._facing}-0"
        if brush.board.tiles.get(square) is Tile.GOAL:
            pose = "cheer"
        has_badge = bool(count) or is_hidden or is_shaped or square in brush.reasons
        aside = _ASIDE * has_badge
        brush.sprite(f"{uniform}/{pose}", [(square[0] - aside, square[1] - aside)], size=_MAN)
        _paint_held(brush, square)
        if has_badge:
            brush.badge(square, figure)


def _paint_held(brush: Brush, square: Square) -> None:
    (x, y), (off, size) = square, _HELD
    for sprite in looks.raised(brush.board, square):
        brush.sprite(sprite, [(x + off, y - off)], size=size)


def _paint_halo(brush: Brush, square: Square) -> None:
    """With no colour to tell it by, the ring must stand clear of him."""
    is_colourless = brush.bright == WHITE
    brush.sprite("over/man", [square], size=_COLOURLESS_HALO if is_colourless else _HALO)


def _along(walk: list[Square], part: float) -> tuple[Point, str]:
    index, rest = divmod(max(0, part) * (len(walk) - 1), 1)
    here, there = walk[int(index)], walk[int(index) + 1]
    return between(here, there, rest), facing(here, there)


def facing(here: Square, there: Square) -> str:
    if there[0] != here[0]:
        return "right" if there[0] > here[0] else "left"
    return "down" if there[1] > here[1] else "up"
