"""Which sprites show a square."""

from typing import NamedTuple

from xtmines.field.grid import Square
from xtmines.games.board import Board, Tile
from xtmines.ui.field.bridges import bridges
from xtmines.ui.field.joins import sides_among
from xtmines.ui.field.places import PLACES, Place

Layers = tuple[str, ...]

_STANDS_FOR_A_BOMB = {
    Tile.BOMB_MARK,
    Tile.FLAG,
    Tile.RING,
    Tile.FOUND_BOMB,
}
_STANDS_FOR_CLEAR = {Tile.SAFE_MARK, Tile.CRATER, Tile.TOMBSTONE, Tile.GOAL}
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
    #: The setting that hides walked counts is the campaign's alone.
    may_hide_counts: bool = False
    shows_counts: bool = True
    dims_finished: bool = True
    #: Where a battle of the tour is fought. Only there are the kinds of ground drawn.
    place: Place | None = None


def battle_looks(rank: str, uniform: str | None = None) -> Looks:
    """For the tour's battle at this rank."""
    place = PLACES[rank]
    return Looks(place.ground, uniform or rank, may_hide_counts=True, place=place)


def ground(looks: Looks, square: Square, *, is_walked: bool) -> str:
    x, y = square
    scatter = (x * 73 + y * 151 + x * y * 31) % 97
    if is_walked:
        return f"ground/{looks.terrain}/walked-{scatter % 2}"
    return f"ground/{looks.terrain}/unknown-{_UNKNOWN_VARIANTS[scatter % len(_UNKNOWN_VARIANTS)]}"


def floor(board: Board, looks: Looks, square: Square, *, is_walked: bool) -> Layers:
    """What is underfoot. Barriers and fog have nothing here: the backdrop shows them."""
    terrain = board.terrain
    if looks.place:
        if square in terrain.barriers or (square in terrain.fog and not is_walked):
            return ()
        if looks.place.has_bridges and square in (decks := bridges(board.grid, terrain.barriers)):
            return (f"ground/bridge/{'walked' if is_walked else 'unknown'}-{decks[square]:d}",)
    return (ground(looks, square, is_walked=is_walked),)


def layers(board: Board, looks: Looks, square: Square) -> Layers:
    return _contents(board, looks, square) + sparks(board, square)


def sparks(board: Board, square: Square) -> Layers:
    """They tell a bomb's crater from a miss, which proves nothing of the squares beside it."""
    return ("tile/sparks",) if square in board.exploded else ()


def _contents(board: Board, looks: Looks, square: Square) -> Layers:
    is_walked = board.is_walked(square)
    below = floor(board, looks, square, is_walked=is_walked)
    if looks.place and not is_walked:
        if square in board.terrain.barriers:
            return below
        if things := fixture(board, square):
            if square in board.dealt_terrain.belts and square not in board.terrain.belts:
                below += ("tour/scorched",)
            return below + things
        below += _soot(board, square)
    tile = board.tiles.get(square)
    if is_walked and tile is not Tile.GOAL:
        return below + _walked(board, looks, square, tile)
    if square in board.ticks and tile in (None, Tile.SAFE_MARK):
        return (*below, "tile/tick")
    return (*below, f"tile/{tile}") if tile else below


def fixture(board: Board, square: Square) -> Layers:
    """What stands on an unwalked square of the tour, and takes the place of any mark."""
    terrain = board.terrain
    if square in terrain.belts:
        return (f"belt/{sides_among(square, board.dealt_terrain.belts) or 'lone'}",)
    if square in board.towers:
        return (f"tower/{board.towers[square]}",)
    if square in terrain.crates:
        return ("tour/crate",)
    if square in terrain.comrades:
        return ("tour/comrade-0",)
    if square not in board.counts:
        return ()
    if board.tiles.get(square) is Tile.TOMBSTONE:
        return (_UNDER_A_COUNT[Tile.TOMBSTONE], f"digit/{board.counts[square]}")
    return open_crater(board.counts[square])


def open_crater(count: int) -> Layers:
    """A crater that shows its count before it is walked."""
    if count:
        return ("tour/open-crater", f"digit/{count}")
    return ("tour/empty-crater", "digit-dim/0")


def _soot(board: Board, square: Square) -> Layers:
    """A belt that has gone off leaves its mark on the ground beside it."""
    dealt, left = board.dealt_terrain.belts, board.terrain.belts
    if len(dealt) == len(left):
        return ()
    standing = sides_among(square, left)
    return tuple(f"tour/soot-{side}" for side in sides_among(square, dealt) if side not in standing)


def _walked(board: Board, looks: Looks, square: Square, tile: Tile | None) -> Layers:
    sprites: Layers = (_UNDER_A_COUNT[tile],) if tile in _UNDER_A_COUNT else ()
    if looks.place and square == board.terrain.start:
        sprites += ("tour/start",)
    count = board.counts.get(square)
    if count is None:
        return (*sprites, "tour/mist")
    is_hidden = not looks.shows_counts and tile is not Tile.TOMBSTONE
    if is_hidden or (looks.is_digging and not count):
        return sprites
    is_dim = looks.dims_finished and is_finished(board, square)
    return (*sprites, f"digit-dim/{count}" if is_dim else f"digit/{count}")


def is_finished(board: Board, square: Square) -> bool:
    """Whether the player has accounted for every square around a number, and the marks add up."""
    bombs = 0
    for neighbour in board.grid.neighbours(square):
        if neighbour in board.counts:
            continue
        tile = board.tiles.get(neighbour)
        if tile in _STANDS_FOR_A_BOMB or neighbour in board.terrain.belts:
            bombs += 1
        elif tile not in _STANDS_FOR_CLEAR and not _is_plainly_clear(board, neighbour):
            return False
    return bombs == board.counts[square]


def _is_plainly_clear(board: Board, square: Square) -> bool:
    terrain = board.terrain
    kinds = (board.ticks, terrain.barriers, terrain.towers, terrain.crates, terrain.comrades)
    return board.is_walked(square) or any(square in kind for kind in kinds)
