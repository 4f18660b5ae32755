"""What one number at a time shows, found for the whole field at once.

That is most of what there is to know, so every question starts here and hands on a small puzzle.
The sums are bit-sliced: a number for every square is four bitboards, one for each binary digit.
"""

from xtmines.core.bitboard import bitboard
from xtmines.core.position import Position
from xtmines.solver.clues import Puzzle, read_clues
from xtmines.solver.limits import Impossible

#: Every bit set.
EVERYWHERE = -1

_DIGITS = 4
_COUNTS_WITH_DIGIT = [[n for n in range(10) if n >> digit & 1] for digit in range(_DIGITS)]


class Propagation:
    """Sorts a position's squares by what single numbers show. Raises `Impossible`.

    `opened`, `safe`, `bombs` and `doubtful` are sets of `board`, and together they fill it.
    """

    def __init__(self, position: Position) -> None:
        self.board = board = bitboard(position.grid)
        self._position = position
        by_count, stride = [0] * 10, board.stride
        for (x, y), count in position.counts.items():
            by_count[count] |= 1 << y * stride + x
        self._counts = [sum(map(by_count.__getitem__, counts)) for counts in _COUNTS_WITH_DIGIT]
        self._sights = [(board.bits(own.sight), own.bombs) for own in position.sighted.values()]
        self.opened = sum(by_count)
        self.bombs = board.bits(position.known_bombs)
        self.safe = board.bits(position.known_clear) & ~self.opened
        #: The squares that were in doubt before any number was read.
        self.hidden = board.everything & ~(self.opened | self.safe | self.bombs)
        #: Those of them that a chain passed by, and so showed to be clear.
        self.spared = board.spread_straight(board.bits(position.exploded)) & self.hidden
        self.safe |= self.spared
        self.doubtful = self.hidden ^ self.spared
        self._read_numbers()
        while self._read_sights():
            self._read_numbers()
        if self.opened & ~(self._numbers_that_count(self.bombs) | board.spread(self.doubtful)):
            raise Impossible

    def puzzle(self) -> Puzzle:
        """The position as it is given, with nothing settled yet but what chains spared."""
        return self._puzzle(self.hidden ^ self.spared, self.bombs & ~self.hidden, EVERYWHERE)

    def bare_puzzle(self) -> Puzzle:
        """The same for a reader of the numbers alone."""
        return self._puzzle(self.hidden, self.bombs & ~self.hidden, EVERYWHERE)

    def remainder(self, within: int = EVERYWHERE) -> Puzzle:
        """What the numbers still say about the doubtful squares.

        With `within`, only the numbers that touch a doubtful square there, and so no total.
        """
        return self._puzzle(self.doubtful, self.bombs, within)

    def _puzzle(self, hidden: int, bombs: int, within: int) -> Puzzle:
        board, position = self.board, self._position
        asked = hidden & within
        numbers = board.squares(board.spread(asked) & self.opened)
        for number, (sight, _) in zip(position.sighted, self._sights, strict=True):
            if sight & asked:
                numbers.append(number)
        squares = frozenset(board.squares(hidden))
        clues = read_clues(position, numbers, squares, frozenset(board.squares(bombs)))
        if position.total is None or within != EVERYWHERE:
            return Puzzle(clues, squares, None)
        return Puzzle(clues, squares, position.total - bombs.bit_count())

    def _read_numbers(self) -> None:
        spread, numbers_that_count = self.board.spread, self._numbers_that_count
        bombs, doubtful, before = self.bombs, self.doubtful, None
        while doubtful != before:
            found = spread(numbers_that_count(bombs | doubtful)) & doubtful
            bombs |= found
            before = doubtful = doubtful ^ found
            doubtful ^= spread(numbers_that_count(bombs)) & doubtful
        self.safe |= self.doubtful ^ doubtful ^ self.bombs ^ bombs
        self.bombs, self.doubtful = bombs, doubtful

    def _read_sights(self) -> bool:
        before = self.doubtful
        for sight, count in self._sights:
            squares = sight & self.doubtful
            need, room = count - (sight & self.bombs).bit_count(), squares.bit_count()
            if not 0 <= need <= room:
                raise Impossible
            if need in (0, room):
                self.bombs |= squares if need else 0
                self.safe |= 0 if need else squares
                self.doubtful ^= squares
        return self.doubtful != before

    def _numbers_that_count(self, squares: int) -> int:
        """The open squares whose count is just how many of these squares lie around them."""
        stride = self.board.stride
        low, high = _add(squares << 1, squares, squares >> 1)
        ones, carry = _add(low << stride, low, low >> stride)
        twos, fours = _add(high << stride, high, high >> stride)
        twos, carry = twos ^ carry, twos & carry
        one, two, four, eight = self._counts
        differing = ones ^ one | twos ^ two | fours ^ carry ^ four | fours & carry ^ eight
        return self.opened ^ self.opened & differing


def _add(a: int, b: int, c: int) -> tuple[int, int]:
    """The low and the high digit of each square's sum."""
    odd = a ^ b
    return odd ^ c, a & b | odd & c
