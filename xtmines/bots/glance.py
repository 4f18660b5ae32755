"""What one number at a time shows, found for the whole field at once.

Most of a bot's moves need no more than this, and it is far quicker than `settle`. The
sums are bit-sliced: a number for every square is four bitboards, one for each binary digit.
"""

from collections.abc import Sequence

from xtmines.field.position import Position
from xtmines.logic.bitboard import bitboard, shifted

#: Every bit set.
EVERYWHERE = -1

_DIGITS = 4
_COUNTS = range(9)


class Glance:
    """`opened`, `safe`, `bombs` and `doubtful` are sets of `board`, and together they fill it."""

    def __init__(self, position: Position) -> None:
        self.board = board = bitboard(position.grid)
        self._position = position
        by_count = [0 for _ in _COUNTS]
        for (x, y), count in position.counts.items():
            by_count[count] |= 1 << y * board.stride + x
        self._counts = [sum(by_count[n] for n in _COUNTS if n >> d & 1) for d in range(_DIGITS)]
        self.opened = sum(by_count)
        self.bombs = board.bits(position.known_bombs)
        self.safe = board.bits(position.known_clear) & ~self.opened
        self.doubtful = board.everything & ~(self.opened | self.safe | self.bombs)
        while self._learn():
            pass

    def narrowed(self, within: int = EVERYWHERE) -> Position:
        """The position with only the numbers that still say something, which is quicker to solve.

        With `within`, only those that touch a doubtful square there, and so without the total.
        """
        board, position = self.board, self._position
        telling = board.squares(board.spread(self.doubtful & within) & self.opened)
        return Position(
            position.grid,
            {square: position.counts[square] for square in telling},
            position.total if within == EVERYWHERE else None,
            known_clear=frozenset((*position.counts, *board.squares(self.safe))),
            known_bombs=frozenset(board.squares(self.bombs)),
        )

    def _learn(self) -> bool:
        spread, before = self.board.spread, self.doubtful
        self.bombs |= spread(self._numbers_that_count(self.bombs | before)) & before
        self.safe |= spread(self._numbers_that_count(self.bombs)) & before & ~self.bombs
        self.doubtful &= ~(self.bombs | self.safe)
        return self.doubtful != before

    def _numbers_that_count(self, squares: int) -> int:
        """The open squares whose count is just how many of these squares lie around them."""
        matching = self.opened
        sums = _add([shifted(squares, step) for step in self.board.steps])
        for digit, counted in zip(sums, self._counts, strict=True):
            matching &= ~(digit ^ counted)
        return matching


def _add(terms: Sequence[int]) -> tuple[int, ...]:
    ones = twos = fours = eights = 0
    for carry in terms:
        ones, carry = ones ^ carry, ones & carry
        twos, carry = twos ^ carry, twos & carry
        fours, eights = fours ^ carry, eights | fours & carry
    return ones, twos, fours, eights
