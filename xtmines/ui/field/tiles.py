"""The squares as quads, a piece to a stretch of a row. Only squares that change are built again."""

from collections.abc import Iterable, Mapping

from xtmines.core.board import Board
from xtmines.core.grid import Square
from xtmines.platform.frame import Box, Piece, quad
from xtmines.ui.field.camera import Camera
from xtmines.ui.field.looks import Looks, fixture, floor, is_spent_clue, layers
from xtmines.ui.field.risks import Risk, risk_quads
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.theme import Theme

#: Squares in a piece. A change to one has its whole piece compared, and sent to be drawn.
_STRETCH = 10
_SPENT = (140, 140, 150, 255)


class Tiles:
    """Keeps the quads of a board's squares from one frame to the next."""

    def __init__(self, board: Board, looks: Looks) -> None:
        self.board = board
        self.looks = looks
        self._risks: Mapping[Square, Risk] = {}
        #: Squares that still look as on the board before, until an animation reaches them.
        self._held: set[Square] = set()
        self._before = board
        self._quads: dict[Square, bytes] = {}
        #: By the column divided by `_STRETCH`, and the row.
        self._stretches: dict[tuple[int, int], Piece] = {}
        self._backdrop: list[Piece] = []
        self._placement: object = None

    def set_looks(self, looks: Looks) -> None:
        # A promotion changes the uniform, which no square shows.
        if looks._replace(uniform=self.looks.uniform) != self.looks:
            self._placement = None
        self.looks = looks

    def set_risks(self, risks: Mapping[Square, Risk]) -> None:
        """These take the place of the marks and bombs on their squares."""
        if risks != self._risks:
            self._risks, self._placement = risks, None

    def changes_to(self, board: Board) -> set[Square]:
        """The squares that may look different: those that changed, and the numbers beside them."""
        old = self.board
        if not old.counts and not self.looks.scenery:  # A first dig can open ten thousand squares.
            return {*board.counts, *old.tiles, *board.tiles}
        changed = {square for square, _ in old.counts.items() ^ board.counts.items()}
        changed.update(square for square, _ in old.tiles.items() ^ board.tiles.items())
        changed |= old.ticks ^ board.ticks
        if self.looks.scenery:
            changed |= _changes_of_ground(old, board)
        clues = board.terrain.solid.intersection(board.sighted)
        changed |= {clue for clue in clues if not changed.isdisjoint(board.sight_of(clue))}
        if len(changed) > board.grid.area // 4:
            return changed.union(board.counts)
        beside = {other for square in changed for other in board.grid.neighbours(square)}
        return changed | (beside & board.counts.keys())

    def set_board(self, board: Board, changed: Iterable[Square], held: set[Square]) -> None:
        self._forget(self._held)
        self._held, self._before, self.board = held, self.board, board
        self._forget((self._quads.keys() & changed) - held)

    def release(self, square: Square) -> None:
        self._held.discard(square)
        self._forget([square])

    def _forget(self, squares: Iterable[Square]) -> None:
        for square in squares:
            self._quads.pop(square, None)
            self._stretches.pop((square[0] // _STRETCH, square[1]), None)

    def paint(self, canvas: Canvas, camera: Camera) -> None:
        placement = (canvas.theme, camera.pixels, camera.corner, camera.first, camera.shown)
        if placement != self._placement:
            self._placement = placement
            self._quads.clear()
            self._stretches.clear()
            self._backdrop = self._build_backdrop(canvas.theme, camera)
        canvas.pieces += self._backdrop
        (x, y), shown, known = camera.first, camera.shown, self._stretches
        canvas.pieces += [
            known.get((index, row)) or self._stretch(canvas.theme, camera, index, row)
            for row in range(y, y + shown.height)
            for index in range(x // _STRETCH, (x + shown.width - 1) // _STRETCH + 1)
        ]

    def _build_backdrop(self, theme: Theme, camera: Camera) -> list[Piece]:
        if self.looks.scenery is None:
            return []
        from xtmines.ui.field.backdrop import backdrop

        return backdrop(theme.scenery, camera, self.board.dealt_terrain, self.looks.scenery)

    def _stretch(self, theme: Theme, camera: Camera, index: int, y: int) -> Piece:
        side, first = camera.pixels, camera.first[0]
        start = max(first, index * _STRETCH)
        end = min(first + camera.shown.width, (index + 1) * _STRETCH)
        left = camera.corner[0] + (start - first) * side
        top = camera.corner[1] + (y - camera.first[1]) * side
        quads = []
        for column in range(end - start):
            square = (start + column, y)
            if square not in self._quads:
                x = left + column * side
                self._quads[square] = self._build(theme, square, (x, top, x + side, top + side))
            quads.append(self._quads[square])
        box = (left, top, left + (end - start) * side, top + side)
        piece = self._stretches[index, y] = Piece(theme.texture, b"".join(quads), box)
        return piece

    def _build(self, theme: Theme, square: Square, box: Box) -> bytes:
        board = self._before if square in self._held else self.board
        risk = self._risks.get(square)
        if risk is None or square in board.terrain.landscape or fixture(board, square):
            sprites, figures = layers(board, self.looks, square), b""
        else:
            sprites = floor(board, self.looks, square, is_walked=board.is_walked(square))
            figures = risk_quads(theme, risk, box)
        quads = [quad(box, theme.sprites[sprite]) for sprite in sprites]
        if quads and is_spent_clue(board, self.looks, square):
            quads[-1] = quad(box, theme.sprites[sprites[-1]], _SPENT)
        return b"".join(quads) + figures


def _changes_of_ground(old: Board, new: Board) -> set[Square]:
    before, after = old.terrain, new.terrain
    changed = {(x, y) for (x, y), _ in old.sighted.items() ^ new.sighted.items()}
    changed |= (old.walked or frozenset()) ^ (new.walked or frozenset())
    for kind in {*before.kinds, *after.kinds}:
        for square in before.squares_of(kind) ^ after.squares_of(kind):
            changed.add(square)
            if kind.sprites.soot:
                changed.update(new.grid.neighbours(square))
    return changed
