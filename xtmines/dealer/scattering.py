"""The squares where bombs may lie, and scattering them there."""

from xtmines.core.bitboard import Bitboard, places
from xtmines.core.dice import Dice
from xtmines.core.errors import Problem
from xtmines.core.layout import Layout
from xtmines.core.orders import Deal
from xtmines.core.text import counted


class Scatterer:
    """Draws layouts at random, over the squares that may hold a bomb."""

    def __init__(self, board: Bitboard, kept_clear: int, bombs: int, dice: Dice) -> None:
        self.board = board
        self.dice = dice
        self.allowed = board.everything & ~kept_clear
        self._places = places(self.allowed)
        self._bombs = bombs
        if not 0 <= bombs <= len(self._places):
            room = counted(len(self._places), "bomb")
            raise Problem(f"a {board.grid} field has room for {room}, not {bombs}")

    def scatter(self) -> int:
        """A fresh layout, each as likely as any other."""
        bombs = 0
        for place in self.dice.sample(self._places, self._bombs):
            bombs |= 1 << place
        return bombs

    def hand_over(self, bombs: int, *, is_fair: bool = False) -> Deal:
        return Deal(Layout(self.board.grid, frozenset(self.board.squares(bombs))), is_fair)
