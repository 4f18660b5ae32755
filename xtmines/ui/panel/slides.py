"""Drawing one step of a proof, and the board that a post-mortem looks back on."""

from collections.abc import Iterable, Sequence

from xtmines.core.board import Board, Tile
from xtmines.core.grid import Grid, Square
from xtmines.core.situation import Situation
from xtmines.platform.frame import BLACK, WHITE, Colour
from xtmines.ui.field.brush import Brush
from xtmines.ui.field.looks import fixture, floor
from xtmines.ui.panel.advice import Advice, Slide
from xtmines.ui.toolkit.canvas import Align
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.theme import faded

_MARKS = {Tile.BOMB_MARK, Tile.SAFE_MARK, Tile.FLAG, Tile.RING, Tile.QUESTION}
#: No ground is of this colour, and the edge is in two tones besides.
_SHADE = (120, 40, 230, 255)
_CONTRADICTION = (255, 50, 50, 255)
#: Squares around what a proof uses that stay lit.
_MARGIN = 1
_TAG = (150, 22)
#: In squares. It lets the shade show round a bomb.
_PROVED = 0.8


def paint_slide(brush: Brush, slides: Sequence[Slide], index: int) -> None:
    slide = slides[index]
    if step := slide.step:
        _lift_marks(brush, _squares_of(slides))
        for group in step.groups:
            _shade(brush, group, faded(_SHADE, 0.18), BLACK)
        _shade(brush, step.squares, faded(_SHADE, 0.6), WHITE)
        for sprite, squares in (
            ("tile/bomb", step.bombs),
            ("tile/tick", step.safe),
            ("tile/ghost-bomb", step.supposed_bombs),
            ("tile/pencil-safe", step.supposed_safe),
        ):
            bare = [square for square in squares if not fixture(brush.board, square)]
            brush.sprite(sprite, bare, size=_PROVED)
        brush.highlight(step.craters)
    brush.show_reasons(slide.numbers)
    if step and step.number and brush.camera.shows(step.number):
        rect = brush.camera.rect_of(step.number).inset(-1)
        brush.canvas.outline(rect.inset(-1), BLACK, 5)
        brush.canvas.outline(rect, _CONTRADICTION if step.is_contradiction else brush.bright, 3)


def _squares_of(slides: Sequence[Slide]) -> set[Square]:
    steps = [slide.step for slide in slides if slide.step]
    groups = (s.squares | s.bombs | s.safe | s.supposed_bombs | s.supposed_safe for s in steps)
    return set().union(*groups)


def corners_of(advice: Advice, grid: Grid) -> tuple[Square, Square]:
    """The top left and the bottom right of all that its slides speak of."""
    squares = _squares_of(advice.slides).union(*(slide.numbers for slide in advice.slides))
    sighted = advice.situation.position.sighted if advice.situation else {}
    sights = [square for number in squares & sighted.keys() for square in sighted[number].sight]
    squares.add(advice.square or min(squares))
    margins = [(x + way, y + way) for x, y in squares for way in (-_MARGIN, _MARGIN)]
    across, down = zip(*margins, *sights, strict=True)
    first = (max(0, min(across)), max(0, min(down)))
    return first, (min(grid.width - 1, max(across)), min(grid.height - 1, max(down)))


def dim_all_but(brush: Brush, corners: tuple[Square, Square]) -> None:
    """On a large field the eye must be led to the few squares that matter."""
    camera = brush.camera
    first, last = map(camera.rect_of, corners)
    field = camera.rect
    lit = first._replace(width=last.right - first.x, height=last.bottom - first.y).within(field)
    if lit.width <= 0 or lit.height <= 0:
        return
    for rect in (
        field._replace(height=lit.y - field.y),
        field._replace(y=lit.bottom, height=field.bottom - lit.bottom),
        lit._replace(x=field.x, width=lit.x - field.x),
        lit._replace(x=lit.right, width=field.right - lit.right),
    ):
        brush.canvas.fill(rect, faded(BLACK, 0.4))


def _lift_marks(brush: Brush, squares: Iterable[Square]) -> None:
    """A proof trusts no mark, so none may seem to be part of it."""
    for square in squares:
        if brush.board.tiles.get(square) in _MARKS:
            for sprite in floor(brush.board, brush.looks, square, is_walked=False):
                brush.sprite(sprite, [square])


def _shade(brush: Brush, squares: frozenset[Square], colour: Colour, edge: Colour) -> None:
    """With one line round the whole group, so that two groups side by side stay two."""
    canvas = brush.canvas
    for square in filter(brush.camera.shows, squares):
        canvas.fill(brush.camera.rect_of(square), colour)
        for strip in brush.edges(square, squares, 1.5):
            canvas.fill(strip, edge)


def paint_past_frame(brush: Brush, bomb: Square, label: str) -> None:
    """Nobody must take the old board for the present one. The tag keeps away from the bomb."""
    canvas, field = brush.canvas, brush.camera.rect
    field = field.inset(0 if brush.camera.is_roaming else -4)
    canvas.outline(field, canvas.colours.warning, 4)
    is_above = brush.camera.rect_of(bomb).centre[1] < field.centre[1]
    cut = field.cut_bottom if is_above else field.cut_top
    tag = cut(_TAG[1])[0].centred(*_TAG)
    canvas.fill(tag, canvas.colours.well)
    canvas.outline(tag, canvas.colours.warning, 2)
    canvas.text(label, tag, Style.BOLD, canvas.colours.warning, Align.CENTRE)


def board_before(before: Situation, now: Board) -> Board:
    """What the player saw. It is built anew, since one gesture may have made several moves."""
    position, is_digging = before.position, before.goal is None
    was_clear, solid = position.known_clear.union(position.counts), before.terrain.solid
    bomb_mark = Tile.FLAG if is_digging else Tile.RING if before.noun == "mine" else Tile.BOMB_MARK
    tiles = dict.fromkeys(before.safe_marks, Tile.SAFE_MARK)
    tiles |= dict.fromkeys(before.bomb_marks, bomb_mark)
    for square, tile in now.tiles.items():
        if tile is Tile.TOMBSTONE and square in before.blocked:
            tiles[square] = tile
        elif tile is Tile.CRATER and square in was_clear:
            tiles.setdefault(square, tile)
    if before.goal:
        tiles[before.goal] = Tile.GOAL
    entered = {s: position.count_on(s) for s in was_clear - solid if s in position.sighted}
    ticks = now.ticks & before.safe_marks
    return Board(
        now.grid,
        {**position.counts, **entered},
        tiles,
        None,
        ticks,
        before.walked,
        before.terrain,
        now.dealt_terrain,
        position.sighted,
        position.exploded,
    )
