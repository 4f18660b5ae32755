"""What a board shows of each square. Gestures know nothing else."""

from xtmines.core.board import Board, Tile
from xtmines.core.events import Waves
from xtmines.core.grid import Square
from xtmines.core.layout import Layout

_BOMB_MARKS = {Tile.BOMB_MARK, Tile.RING, Tile.FOUND_BOMB, Tile.WRONG_BOMB, Tile.GREEN_MISS}
_REVEALED_BOMBS = {Tile.BOMB, Tile.WRONG_SAFE, Tile.RED_MINE}
_CLEAR = {Tile.CRATER, Tile.TOMBSTONE, Tile.GOAL}


class Sight:
    """Answers questions about a board, as a player who looks at the screen could."""

    def __init__(self, board: Board) -> None:
        self.board = board

    def is_marked_bomb(self, square: Square) -> bool:
        return self.board.tiles.get(square) in _BOMB_MARKS

    def is_marked_safe(self, square: Square) -> bool:
        return self.board.tiles.get(square) is Tile.SAFE_MARK

    def is_plain_bomb(self, square: Square) -> bool:
        """In sight from the start, or revealed at the end."""
        return (
            square in self.board.terrain.plain_bombs
            or self.board.tiles.get(square) in _REVEALED_BOMBS
        )

    def is_solid(self, square: Square) -> bool:
        is_tombstone = self.board.tiles.get(square) is Tile.TOMBSTONE
        return is_tombstone or square in self.board.terrain.solid

    def is_prize(self, square: Square) -> bool:
        """The flag, or something to find: when to enter those is the player's choice."""
        is_flag = self.board.tiles.get(square) is Tile.GOAL
        return is_flag or square in self.board.terrain.finds

    def is_clear(self, square: Square) -> bool:
        """For certain, whatever the player's marks say."""
        board = self.board
        is_known = board.is_walked(square) or square in board.ticks
        is_plain = square in board.terrain.clear
        return is_known or is_plain or board.tiles.get(square) in _CLEAR

    def is_hidden(self, square: Square) -> bool:
        return not (self.is_clear(square) or self.is_plain_bomb(square))

    def is_blank(self, square: Square) -> bool:
        return self.is_hidden(square) and square not in self.board.tiles

    def is_barred(self, square: Square) -> bool:
        is_bomb = square in self.board.terrain.plain_bombs
        return is_bomb or self.is_solid(square) or self.is_marked_bomb(square)

    def may_enter(self, square: Square) -> bool:
        """In one go, from wherever the man is."""
        around = (square, *self.board.grid.neighbours(square))
        return not self.is_barred(square) and any(map(self.board.is_walked, around))

    def may_run_to(self, square: Square) -> bool:
        return self.is_clear(square) and self.may_enter(square)

    def chain_from(self, target: Square) -> Waves:
        """What a bomb on `target` would set off, as far as marks and the ground tell."""
        if self.is_clear(target):
            return ()
        marks = (s for s in self.board.tiles if self.is_marked_bomb(s) or self.is_plain_bomb(s))
        bombs = self.board.terrain.plain_bombs.union(
            [target], (s for s in marks if not self.is_clear(s))
        )
        return Layout(self.board.grid, bombs).chain(target)
