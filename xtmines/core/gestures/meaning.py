"""The moves that a gesture stands for, given what the screen shows."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache, partial
from math import dist
from typing import NamedTuple

from xtmines.core.board import Board, Tile
from xtmines.core.gestures.sight import Sight
from xtmines.core.grid import Square, is_neighbour, manhattan
from xtmines.core.moves import Move, Refused, refuse_if
from xtmines.core.text import counted


class Intent(Enum):
    """What the player means to do to a square."""

    #: Step or dig.
    GO = auto()
    #: A bomb mark or a flag. On a number in a walking game, all that it gives away.
    BOMB = auto()
    #: A safe mark, or a chord.
    SAFE = auto()


class MoveSet(NamedTuple):
    """How one walking game's moves differ from another's."""

    bomb_verb: str
    safe_verb: str
    noun: str
    #: Whether a step reaches the unknown only from the square beside it.
    must_walk_up: bool


def choose(
    board: Board, move_set: MoveSet, square: Square, intent: Intent, *, is_strict: bool = False
) -> list[Move]:
    """The moves for a click or a key on a square. Raises `Refused` if a number allows none.

    A move that the rules will refuse is given all the same, so that they can say why.
    """
    sight = Sight(board)
    if not is_strict and (numbers := board.numbers_on(square)):
        if intent is not Intent.GO:
            return _ask_in_turn(sight, move_set, numbers, intent)
        if square == board.man and may_chord(board, move_set, square):
            return _chord(sight, move_set, square)
        if square in board.terrain.solid:
            count, _, kind = board.sighted[square]
            sees = f"{kind.words.verb}s {counted(count, move_set.noun)} {kind.words.sight}"
            raise Refused(f"This {kind.noun} {sees}. It cannot be entered.")
    if intent is not Intent.GO:
        if not is_strict and board.is_walked(square) and (hider := board.terrain.kind_at(square)):
            raise Refused(f"The {hider.noun} hides this count.")
        return [Move(move_set.bomb_verb if intent is Intent.BOMB else move_set.safe_verb, square)]
    # A tick stays on the screen when its mark is gone, so a jump there must work even in 1992.
    if sight.may_enter(square) and (not is_strict or square in board.ticks):
        return _visit(sight, move_set, [square])
    if not is_strict and (way := clear_way_to(sight, square)):
        return _visit(sight, move_set, way)
    return [Move("step", square)]


def _ask_in_turn(
    sight: Sight, move_set: MoveSet, numbers: list[Square], intent: Intent
) -> list[Move]:
    """A square's own count comes first, and then one that is raised over it."""
    number, *others = numbers
    try:
        if intent is Intent.BOMB:
            return [Move(move_set.bomb_verb, s) for s in _bombs_around(sight, move_set, number)]
        return _chord(sight, move_set, number)
    except Refused as refusal:
        if not others:
            raise
        try:
            return _ask_in_turn(sight, move_set, others, intent)
        except Refused:
            is_open = any(map(sight.is_blank, sight.board.sight_of(number)))
            if is_open:
                raise refusal from None
            raise


def clear_way_to(sight: Sight, square: Square) -> list[Square]:
    """The fewest new steps to a square, all on ground that is clear for certain; or [].

    A blast leaves such ground far from any that he has walked.
    """

    def is_open(place: Square) -> bool:
        return sight.is_clear(place) and not sight.is_barred(place)

    def may_pass(place: Square) -> bool:
        return is_open(place) and not sight.is_prize(place)

    grid, man = sight.board.grid, sight.board.man
    if man is None or not is_open(square):
        return []
    for ring in grid.rings(square, may_pass):
        if ways_in := [place for place in ring if may_pass(place) and sight.may_enter(place)]:
            return grid.route(min(ways_in, key=partial(dist, man)), square, may_pass)
    return []


@lru_cache(1)  # Every frame asks.
def may_chord(board: Board, move_set: MoveSet, square: Square) -> bool:
    try:
        return bool(_chord(Sight(board), move_set, square))
    except Refused:
        return False


def drag(look: Callable[[], Board], move_set: MoveSet, path: Sequence[Square]) -> Iterator[Move]:
    """Along the squares of a path that are clear for certain: a mere safe mark will not do.

    It looks again after each step, which may have ticked the next square.
    """
    for square in path:
        sight = Sight(look())
        if square != sight.board.man and sight.may_run_to(square):
            yield from _visit(sight, move_set, [square])


def line(start: Square, end: Square) -> list[Square]:
    """The squares that a quick pointer skipped after `start`, and `end`."""
    across, down = end[0] - start[0], end[1] - start[1]
    length = max(abs(across), abs(down))
    return [
        (start[0] + round(across * n / length), start[1] + round(down * n / length))
        for n in range(1, length + 1)
    ]


def _bombs_around(sight: Sight, move_set: MoveSet, number: Square) -> list[Square]:
    around = sight.board.sight_of(number)
    missing = (sight.board.number(number) or 0) - sum(map(sight.is_plain_bomb, around))
    hidden = [square for square in around if sight.is_hidden(square)]
    if len(hidden) > missing:  # The player's own safe marks are trusted only where needed.
        hidden = [square for square in hidden if not sight.is_marked_safe(square)]
    name = _name(sight, number)
    unmarked = [square for square in hidden if not sight.is_marked_bomb(square)]
    if len(hidden) - len(unmarked) >= missing:
        raise Refused(f"{name} has no {move_set.noun} left to mark.")
    if len(hidden) != missing:
        places, bombs = counted(len(hidden), "square"), counted(missing, move_set.noun)
        raise Refused(f"{name} has {places} for {bombs}, so it does not say which to mark.")
    return unmarked


def _chord(sight: Sight, move_set: MoveSet, number: Square) -> list[Move]:
    count, board = sight.board.number(number), sight.board
    refuse_if(count is None and "A chord needs a number.")
    around, name = sight.board.sight_of(number), _name(sight, number)
    bombs = [s for s in around if sight.is_marked_bomb(s) or sight.is_plain_bomb(s)]
    if any(map(sight.is_clear, bombs)):
        raise Refused(f"{name} has a {move_set.noun} mark on a square that is proved clear.")
    missing = (count or 0) - len(bombs)
    if missing > 0:
        more = counted(missing, f"{'more ' if bombs else ''}{move_set.noun}")
        raise Refused(f"{name} needs {more} marked before he can visit the rest.")
    if missing < 0:
        raise Refused(f"{name} has {counted(-missing, f'{move_set.noun} mark')} too many.")
    others = (s for s in around if not (s in bombs or sight.is_solid(s) or sight.is_prize(s)))
    unwalked = [square for square in others if not board.is_walked(square)]
    refuse_if(not unwalked and f"{name} has nothing left to visit.")
    in_order = _in_walking_order(sight, unwalked)
    refuse_if(not in_order and f"{name} has no square beside walked ground.")
    return _visit(sight, move_set, in_order)


def _name(sight: Sight, number: Square) -> str:
    own = sight.board.sighted.get(number)
    return f"This {own.kind.seer if own else sight.board.number(number)}"


def _in_walking_order(sight: Sight, squares: list[Square]) -> list[Square]:
    """Those that can be reached, in short steps that end on the one nearest the flag."""
    grid = sight.board.grid
    left, wanted = sorted(squares), list[Square]()
    place = sight.board.terrain.flag or grid.goal
    while left:
        place = min(left, key=partial(dist, place))
        left.remove(place)
        wanted.insert(0, place)
    # Some squares of a wide sight, or round a crater, come within reach only by way of the others.
    reachable, order = set(filter(sight.may_enter, wanted)), []
    while square := next((square for square in wanted if square in reachable), None):
        wanted.remove(square)
        order.append(square)
        reachable.update(grid.neighbours(square))
    return order


def _visit(sight: Sight, move_set: MoveSet, squares: Sequence[Square]) -> list[Move]:
    moves: list[Move] = []
    man = sight.board.man
    for index, square in enumerate(squares):
        if man and move_set.must_walk_up and not _is_one_move(sight, man, square):
            moves.append(_approach(sight, man, square, squares[:index]))
        moves.append(Move("step", square))
        man = square
    return moves


def _is_one_move(sight: Sight, man: Square, square: Square) -> bool:
    tile = sight.board.tiles.get(square)
    is_jump = tile in (Tile.SAFE_MARK, Tile.WRONG_SAFE, Tile.CRATER, Tile.GOAL)
    return is_jump or sight.board.is_walked(square) or is_neighbour(man, square)


def _approach(sight: Sight, man: Square, square: Square, visited: Sequence[Square]) -> Move:
    """Walking up leaves no mark for sanity checking to judge. Behind tombstones it takes one."""
    board = sight.board
    walked = (s for s in board.grid.neighbours(square) if board.is_walked(s) or s in visited)
    stands = [s for s in walked if not sight.is_solid(s)]
    if not stands:
        return Move("safe", square)
    return Move("step", min(stands, key=lambda stand: manhattan(stand, man)))
