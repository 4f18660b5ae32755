"""Which sprites show a square."""

from typing import NamedTuple

from xtmines.field.grid import Square
from xtmines.games.board import Board, Tile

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
    #: A rank's name or a game's: whose ground, and whose uniform.
    terrain: str
    uniform: str = "grunt"
    #: Digging games leave zeros blank and open regions at once.
    is_digging: bool = False
    #: The setting that hides walked counts is the campaign's alone.
    may_hide_counts: bool = False
    shows_counts: bool = True
    dims_finished: bool = True


def ground(looks: Looks, square: Square, *, is_walked: bool) -> str:
    x, y = square
    scatter = (x * 73 + y * 151 + x * y * 31) % 97
    if is_walked:
        return f"ground/{looks.terrain}/walked-{scatter % 2}"
    return f"ground/{looks.terrain}/unknown-{_UNKNOWN_VARIANTS[scatter % len(_UNKNOWN_VARIANTS)]}"


def layers(board: Board, looks: Looks, square: Square) -> Layers:
    tile, count = board.tiles.get(square), board.counts.get(square)
    below = ground(looks, square, is_walked=count is not None)
    if count is None or tile is Tile.GOAL:
        return (below, f"tile/{tile}") if tile else (below,)
    sprites = (below, _UNDER_A_COUNT[tile]) if tile in _UNDER_A_COUNT else (below,)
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
        if tile in _STANDS_FOR_A_BOMB:
            bombs += 1
        elif tile not in _STANDS_FOR_CLEAR:
            return False
    return bombs == board.counts[square]
