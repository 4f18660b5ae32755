"""Packing the moves. Both sides play them as they go, so both know what is likely next.

A square is told by its sort, such as a bomb beside walked ground, and by how many of that sort
lie nearer to the man.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum, auto
from functools import cache
from itertools import islice, product

from xtmines.core.errors import Problem
from xtmines.core.grid import Square
from xtmines.core.moves import Move
from xtmines.formats.entropy import Packer, Unpacker
from xtmines.modes.campaign.packing.run import new_match

MOST_MOVES = 4000

_AIMED = ("step", "bomb", "safe", "throw")
_SWITCHES = product(("automark", "extended", "sanity"), ("on", "off"))
_END = Move("wait")
#: Each without its square.
_KINDS = (
    *map(Move, (*_AIMED, "force", "hint", "resign")),
    _END,
    *(Move(aid, word=word) for aid, word in _SWITCHES),
)


class _Sort(IntEnum):
    """Of a square. The last three have no mark or tick, and are not walked."""

    TICKED = 0
    WALKED = auto()
    UNDERFOOT = auto()
    MARKED = auto()
    CLEAR_BESIDE = auto()
    BOMB_BESIDE = auto()
    FAR = auto()


class _Walk:
    """The game so far, with its clock held."""

    def __init__(self, day: str) -> None:
        self.game = new_match(day).game
        self._heading = (0, 0)
        #: The last move's kind and sort.
        self.last = (0, 0)

    def play(self, move: Move, sort: int) -> None:
        x, y = self.game.field.man
        self.game.play(move)
        self.last = (_kind_of(move), sort)
        if move.verb == "step" and move.square:
            self._heading = (_sign(move.square[0] - x), _sign(move.square[1] - y))

    def sort_of(self, square: Square) -> _Sort:
        field = self.game.field
        if square in field.walked:
            return _Sort.UNDERFOOT if square == field.man else _Sort.WALKED
        if square in field.marks:
            return _Sort.MARKED
        if square in field.ticks:
            return _Sort.TICKED
        if not field.touches_walked(square):
            return _Sort.FAR
        return _Sort.BOMB_BESIDE if square in field.layout.bombs else _Sort.CLEAR_BESIDE

    def squares(self, sort: int) -> Iterator[Square]:
        """Nearest first, and of those the ones straight ahead."""
        grid, (x, y) = self.game.grid, self.game.field.man
        for radius in range(max(grid.width, grid.height)):
            for across, down in _ring(radius, self._heading):
                square = (x + across, y + down)
                if grid.holds(square) and self.sort_of(square) == sort:
                    yield square


def pack_moves(packer: Packer, day: str, moves: Sequence[Move]) -> None:
    walk = _Walk(day)
    for move in moves:
        kind, sort = _kind_of(move), 0
        packer.number(("kind", walk.last), kind)
        if move.square:
            sort = walk.sort_of(move.square)
            nearer = next(n for n, square in enumerate(walk.squares(sort)) if square == move.square)
            packer.number(("sort", kind, walk.last), sort)
            packer.number(("nearer", kind, sort), nearer)
        walk.play(move, sort)
    if not walk.game.ending:  # The time ran out.
        packer.number(("kind", walk.last), _kind_of(_END))


def unpack_moves(unpacker: Unpacker, day: str, check_time: Callable[[], None]) -> list[Move]:
    """Raises `Problem`."""
    walk, moves = _Walk(day), list[Move]()
    while not walk.game.ending:
        kind, sort = unpacker.number(("kind", walk.last)), 0
        if kind >= len(_KINDS):
            raise Problem("it has a move that no mission has")
        if (move := _KINDS[kind]) == _END:
            break
        if move.verb in _AIMED:
            sort = unpacker.number(("sort", kind, walk.last))
            nearer = min(walk.game.grid.area, unpacker.number(("nearer", kind, sort)))
            move = move._replace(square=next(islice(walk.squares(sort), nearer, None), None))
        try:
            walk.play(move, sort)
        except Problem:
            # The rules' own words would tell of the field.
            raise Problem("its moves break the rules") from None
        moves.append(move)
        if len(moves) > MOST_MOVES:
            raise Problem(f"it has more than the limit of {MOST_MOVES:,} moves")
        check_time()
    return moves


def _kind_of(move: Move) -> int:
    return _KINDS.index(move._replace(square=None))


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


@cache
def _ring(radius: int, heading: Square) -> list[Square]:
    span = range(-radius, radius + 1)
    ring = {place for n in span for edge in (-radius, radius) for place in ((n, edge), (edge, n))}
    return sorted(ring, key=lambda to: ((to[0] - heading[0]) ** 2 + (to[1] - heading[1]) ** 2, to))
