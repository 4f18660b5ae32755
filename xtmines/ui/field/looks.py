"""Which sprites show a square."""

from typing import NamedTuple

from xtmines.core.board import Board, Tile
from xtmines.core.grid import Square, step_towards
from xtmines.core.kinds import Kind, Raised, Sprites
from xtmines.ui.field.joins import COMPASS, sides_among
from xtmines.ui.field.scenery import Scenery

Layers = tuple[str, ...]

_STANDS_FOR_A_BOMB = {
    Tile.BOMB_MARK,
    Tile.FLAG,
    Tile.RING,
    Tile.FOUND_BOMB,
}
_STANDS_FOR_CLEAR = {Tile.SAFE_MARK, Tile.CRATER, Tile.TOMBSTONE, Tile.GOAL}
_OPEN_GROUND = Sprites()
_UNDER_A_COUNT = {Tile.CRATER: "tile/crater-walked", Tile.TOMBSTONE: "tile/tombstone-walked"}
#: Most squares are plain, so that the few with a tuft or a pebble do not make a pattern.
_UNKNOWN_VARIANTS = (0, 0, 0, 1, 0, 0, 2, 0, 0, 3, 0)


class Looks(NamedTuple):
    """How a game wants its field drawn."""

    #: A rank's name or a game's: whose ground, and whose uniform.
    terrain: str
    uniform: str = "grunt"
    #: Digging games leave zeros blank and open regions at once.
    is_digging: bool = False
    #: Whether the setting that hides walked counts applies.
    may_hide_counts: bool = False
    shows_counts: bool = True
    dims_finished: bool = True
    #: Only a field with scenery has its kinds of ground drawn.
    scenery: Scenery | None = None


def _sprites_at(board: Board, square: Square) -> Sprites:
    kind = board.terrain.kind_at(square)
    return kind.sprites if kind else _OPEN_GROUND


def ground(looks: Looks, square: Square, *, is_walked: bool) -> str:
    x, y = square
    scatter = (x * 73 + y * 151 + x * y * 31) % 97
    if is_walked:
        return f"ground/{looks.terrain}/walked-{scatter % 2}"
    return f"ground/{looks.terrain}/unknown-{_UNKNOWN_VARIANTS[scatter % len(_UNKNOWN_VARIANTS)]}"


def floor(board: Board, looks: Looks, square: Square, *, is_walked: bool) -> Layers:
    """What is underfoot. Landscape and covered ground are left to the backdrop."""
    if not looks.scenery:
        return (ground(looks, square, is_walked=is_walked),)
    sprites = _sprites_at(board, square)
    found: Layers = ()
    if not (sprites.is_landscape or (sprites.cover and not is_walked)):
        special = looks.scenery.floor(board, square, is_walked=is_walked)
        found = (special or ground(looks, square, is_walked=is_walked),)
    if sprites.underfoot:
        found += (sprites.underfoot + "-walked" * is_walked,)
    # A whole beam would wash out what lies underfoot.
    state = "-walked" if is_walked else "-edges" * bool(sprites.underfoot)
    found += tuple(beam + state for beam in board.terrain.beams.get(square, ()))
    for fence, inside in board.terrain.fences:
        if square in inside:
            open_sides = sides_among(square, inside)
            found += tuple(f"{fence}-{side}" for side in COMPASS if side not in open_sides)
    return found


def digits_at(board: Board, square: Square) -> str:
    """The folder of the sprites that show its count."""
    return _sprites_at(board, square).digits


def has_shaped_count(board: Board, square: Square) -> bool:
    """Whether its count comes in a shape of its own, such as the diamond of marsh."""
    return digits_at(board, square) != _OPEN_GROUND.digits


def figure(board: Board, square: Square, count: int | None, *, is_dim: bool = False) -> str:
    """A count as its ground shows it, or the sign that the ground hides it."""
    sprites = _sprites_at(board, square)
    if count is None and sprites.no_count:
        return sprites.no_count
    return f"{sprites.digits}{'-dim' * is_dim}/{count or 0}"


def layers(board: Board, looks: Looks, square: Square) -> Layers:
    return _contents(board, looks, square) + sparks(board, square)


def sparks(board: Board, square: Square) -> Layers:
    """They tell a bomb's crater from a miss, which proves nothing of the squares beside it."""
    return ("tile/sparks",) if square in board.exploded else ()


def _contents(board: Board, looks: Looks, square: Square) -> Layers:
    is_walked = board.is_walked(square)
    below = floor(board, looks, square, is_walked=is_walked)
    if looks.scenery and not is_walked:
        if square in board.terrain.landscape:
            return below
        if things := fixture(board, square):
            return below + _scorch(board, square) + things
        below += _soot(board, square)
    tile = board.tiles.get(square)
    if is_walked and tile is not Tile.GOAL:
        return below + _walked(board, looks, square, tile)
    if square in board.ticks and tile in (None, Tile.SAFE_MARK):
        return (*below, "tile/tick")
    return (*below, f"tile/{tile}") if tile else below


def fixture(board: Board, square: Square) -> Layers:
    """What stands on an unwalked square, and takes the place of any mark."""
    kind = board.terrain.kind_at(square)
    if kind and kind.sprites.fixture:
        return (standing(board, kind, square, board.number(square)),)
    if square not in board.counts:
        return ()
    count = board.counts[square]
    if board.tiles.get(square) is Tile.TOMBSTONE:
        return (_UNDER_A_COUNT[Tile.TOMBSTONE], figure(board, square, count))
    return open_crater(board, square, count)


def standing(board: Board, kind: Kind, square: Square, count: int | None) -> str:
    """The fixture of its kind, as it looks on this square with this count."""
    return kind.sprites.fixture.format(
        count=count,
        joins=sides_among(square, board.dealt_terrain.squares_of(kind)) or "lone",
        facing=sides_among(square, [step_towards(square, s) for s in board.terrain.aim_of(square)]),
    )


def raised(board: Board, square: Square) -> Layers:
    """What kit has set up on the square, with its count."""
    own = board.sighted.get(Raised(*square))
    return (standing(board, own.kind, square, own.bombs),) if own else ()


def open_crater(board: Board, square: Square, count: int) -> Layers:
    """A crater that shows its count before it is walked."""
    crater = "tour/open-crater" if count else "tour/empty-crater"
    return (crater, figure(board, square, count, is_dim=not count))


def _scorch(board: Board, square: Square) -> Layers:
    dealt = board.dealt_terrain.kind_at(square)
    if dealt and dealt.sprites.scorch and square not in board.terrain.squares_of(dealt):
        return (dealt.sprites.scorch,)
    return ()


def _soot(board: Board, square: Square) -> Layers:
    """Bombs in plain sight that have gone off leave their mark on the ground beside them."""
    found: Layers = ()
    if len(board.terrain.plain_bombs) == len(board.dealt_terrain.plain_bombs):
        return found
    for kind, dealt in board.dealt_terrain.kinds.items():
        if kind.sprites.soot:
            left = board.terrain.squares_of(kind)
            gone = (s for s in sides_among(square, dealt) if s not in sides_among(square, left))
            found += tuple(f"{kind.sprites.soot}-{side}" for side in gone)
    return found


def _walked(board: Board, looks: Looks, square: Square, tile: Tile | None) -> Layers:
    sprites: Layers = (_UNDER_A_COUNT[tile],) if tile in _UNDER_A_COUNT else ()
    if looks.scenery and square == board.terrain.start:
        sprites += ("tour/start",)
    if over := raised(board, square):  # Its own count goes on a badge.
        return sprites + over
    count = board.counts.get(square)
    if count is None:
        return (*sprites, figure(board, square, None))
    is_hidden = not looks.shows_counts and tile is not Tile.TOMBSTONE
    if is_hidden or (looks.is_digging and not count):
        return sprites
    is_dim = looks.dims_finished and is_finished(board, square)
    return (*sprites, figure(board, square, count, is_dim=is_dim))


def is_finished(board: Board, square: Square) -> bool:
    """Whether the player has accounted for all that a number counts, and the marks add up."""
    bombs = 0
    for neighbour in board.sight_of(square):
        if neighbour in board.counts:
            continue
        tile = board.tiles.get(neighbour)
        if tile in _STANDS_FOR_A_BOMB or neighbour in board.terrain.plain_bombs:
            bombs += 1
        elif tile not in _STANDS_FOR_CLEAR and not _is_plainly_clear(board, neighbour):
            return False
    return bombs == board.number(square)


def is_spent_clue(board: Board, looks: Looks, square: Square) -> bool:
    """Such a clue is dimmed, as a finished number is."""
    is_clue = square in board.sighted and square in board.terrain.solid
    return is_clue and looks.dims_finished and is_finished(board, square)


def _is_plainly_clear(board: Board, square: Square) -> bool:
    return board.is_walked(square) or square in board.ticks or square in board.terrain.clear
