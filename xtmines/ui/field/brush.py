"""Painting on squares, for one frame."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field

from xtmines.core.board import Board
from xtmines.core.grid import Square
from xtmines.core.kinds import Raised
from xtmines.platform.frame import BLACK, WHITE, Colour
from xtmines.ui.field.camera import Camera
from xtmines.ui.field.looks import (
    Looks,
    figure,
    floor,
    has_shaped_count,
    open_crater,
    raised,
    sparks,
    standing,
)
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.geometry import Point, Rect
from xtmines.ui.toolkit.lettering import Style

#: In squares: the width and height of a badge, and the size of its count.
_BADGE = (0.55, 0.64)
_FIGURE = 0.7
#: The badge reaches only into the margins of the next squares, where no number or mark is drawn.
_OVERHANG = 0.125
#: A shaped count is its own badge: its size, and how far off the square's middle it is.
_SHAPED = (0.8, 0.3)
#: How much of its size a badge keeps beside a tripod's count.
_BESIDE_A_TRIPOD = 0.75


@dataclass
class Brush:
    """Paints sprites, highlights and numbers on a board's squares, for one frame."""

    canvas: Canvas
    camera: Camera
    board: Board
    looks: Looks
    #: The numbers that are highlighted in this frame.
    reasons: Mapping[Square, int] = field(default_factory=dict)

    def sprite(
        self, name: str, places: Iterable[Point], tint: Colour = WHITE, size: float = 1
    ) -> None:
        """On squares or between them, where they are in sight. `size` is in squares."""
        for x, y in places:
            if self.camera.shows((round(x), round(y))):
                self.canvas.sprite(name, self.camera.rect_of((x, y), size), tint)

    def walked(self, square: Square, count: int | None) -> None:
        """Bare walked ground over whatever the square shows, with a count at full strength."""
        for sprite in floor(self.board, self.looks, square, is_walked=True):
            self.sprite(sprite, [square])
        if count is not None:
            self.sprite(figure(self.board, square, count), [square])

    def badge(self, square: Square, sprite: str) -> None:
        """A square's count in its corner, where a man or a tripod takes up the middle."""
        canvas, own = self.canvas, self.camera.rect_of(square)
        scale = _BESIDE_A_TRIPOD if raised(self.board, square) else 1
        if has_shaped_count(self.board, square):
            self._shaped_badge(square, sprite, scale)
            return
        width, height = (own.width * share * scale for share in _BADGE)
        reach = own.width * (1 + _OVERHANG)
        badge = Rect(own.x + reach - width, own.y + reach - height, width, height)
        canvas.fill(badge, BLACK)
        canvas.outline(badge, self.bright if square in self.reasons else WHITE)
        side = own.width * _FIGURE * scale
        canvas.sprite(sprite, badge.centred(side, side))

    def _shaped_badge(self, square: Square, sprite: str, scale: float) -> None:
        """On a dark plate of the same shape, since a square one would pass for a plain count."""
        size, off = _SHAPED[0] * scale, _SHAPED[1] + _SHAPED[0] * (1 - scale) / 3
        place = [(square[0] + off, square[1] + off)]
        self.sprite(figure(self.board, square, 1), place, BLACK, size * 1.25)
        self.sprite(sprite, place, size=size)

    def badges(self) -> None:
        """The own counts of the squares that have a second raised over them."""
        board = self.board
        under = {number.square for number in board.sighted if isinstance(number, Raised)}
        for square in filter(self.camera.shows, sorted(under & board.counts.keys() - {board.man})):
            self.badge(square, figure(board, square, board.counts[square]))

    def frame(self, rect: Rect) -> None:
        """In two tones, so that it shows on light and dark ground in every theme."""
        self.canvas.outline(rect.inset(-1), BLACK)
        self.canvas.outline(rect, self.bright, 2)

    @property
    def bright(self) -> Colour:
        """The colour of a highlight."""
        return max(self.canvas.colours.accent, self.canvas.colours.well, key=sum)

    def highlight(self, squares: Iterable[Square]) -> None:
        for square in filter(self.camera.shows, squares):
            self.frame(self.camera.rect_of(square))

    def query(self, square: Square) -> None:
        """A question mark, which hides whatever the square shows."""
        if self.camera.shows(square):
            paint_tag(self.canvas, self.camera.rect_of(square), "?", self.canvas.colours.warning)

    def show_reasons(self, counts: Mapping[Square, int]) -> None:
        """Highlight the numbers behind a deduction."""
        self.reasons = counts
        for square, count in counts.items():
            if own := self.board.sighted.get(square):
                self.show_sight(square)
            if own and own.kind.is_solid:
                self.sprite(standing(self.board, own.kind, square, count), [square])
            elif over := raised(self.board, square):
                self.walked((square[0], square[1]), None)
                self.sprite(over[0], [square])
            elif square in self.board.counts and not self.board.is_walked(square):
                for sprite in open_crater(self.board, square, count):
                    self.sprite(sprite, [square])
            else:
                self.walked(square, count)
            for sprite in sparks(self.board, square):
                self.sprite(sprite, [square])
        self.highlight(counts)
        self.badges()

    def show_sight(self, number: Square, sight: Iterable[Square] = ()) -> None:
        """A line round a number and the squares that it counts, or that it will."""
        squares = {(number[0], number[1]), *(sight or self.board.sight_of(number))}
        across, down = zip(*squares, strict=True)
        width, height = max(across) - min(across) + 1, max(down) - min(down) + 1
        thickness = 2
        if width * height != len(squares):
            self._line_round(squares, thickness)
            return
        side, corner = self.camera.side, self.camera.rect_of((min(across), min(down)))
        rect = corner._replace(width=width * side, height=height * side).within(self.camera.rect)
        if min(rect.width, rect.height) >= side / 2:
            self.canvas.outline(rect.inset(-1), BLACK, thickness + 2)
            self.canvas.outline(rect, self.bright, thickness)

    def _line_round(self, squares: set[Square], thickness: float) -> None:
        edges = [
            edge
            for square in filter(self.camera.shows, squares)
            for edge in self.edges(square, squares, thickness)
        ]
        for edge in edges:
            self.canvas.fill(edge.inset(-1), BLACK)
        for edge in edges:
            self.canvas.fill(edge, self.bright)

    def edges(self, square: Square, group: Container[Square], thickness: float) -> list[Rect]:
        """Strips along those sides of a square where its group ends."""
        (x, y), rect = square, self.camera.rect_of(square)
        cuts = {
            (x, y - 1): rect.cut_top,
            (x, y + 1): rect.cut_bottom,
            (x - 1, y): rect.cut_left,
            (x + 1, y): rect.cut_right,
        }
        return [cut(thickness)[0] for beside, cut in cuts.items() if beside not in group]


def paint_tag(canvas: Canvas, rect: Rect, letter: str, colour: Colour) -> None:
    """A letter on a plate, which reads on any ground."""
    canvas.fill(rect, canvas.colours.well)
    canvas.outline(rect, colour, 2)
    canvas.text(letter, rect, Style.BOLD, colour, Align.CENTRE, may_shorten=True)
