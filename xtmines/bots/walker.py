"""A campaign player that sees only what the screen shows, and guesses only when it must."""

from collections.abc import Iterator
from itertools import islice, pairwise

from xtmines.bots.glance import EVERYWHERE, Glance
from xtmines.bots.guessing import best_guess
from xtmines.field.grid import Square, is_neighbour
from xtmines.games.moves import Move
from xtmines.logic.deduction import settle
from xtmines.logic.situation import Situation

#: The front is the squares at most this many steps further from the flag than the foremost.
_DEPTH_OF_FRONT = 8
#: How many safe squares he takes before he looks again: at the front, and when stuck there.
_STRIDE = 4
_DETOUR = 24


def next_moves(situation: Situation, man: Square) -> list[Move]:
    """The next few moves toward the flag, to be played in order. Empty if he is walled in."""
    assert situation.goal is not None, "the walker plays walking games"
    view = _View(situation, situation.goal)
    steps = view.safe_steps() or best_guess(situation)
    return _walk(situation, man, steps, view.bombs) if steps else []


class _View:
    """Looks at the front first and the rest only if need be, at a glance before in earnest."""

    def __init__(self, situation: Situation, goal: Square) -> None:
        self._glance = glance = Glance(situation.position)
        self._board = board = glance.board
        self._goal = goal
        self._safe, self._bombs = glance.safe, glance.bombs
        self._closed = glance.opened | board.bits(situation.blocked)
        self._enterable = board.spread(glance.opened) & ~self._closed

    @property
    def bombs(self) -> frozenset[Square]:
        return frozenset(self._board.squares(self._bombs))

    def safe_steps(self) -> list[Square]:
        if self._enterable & self._board.bit(self._goal):
            return [self._goal]
        front = self._front()
        if not self._safe & front:
            self._think(front)
        if self._safe & front:
            return self._foremost(self._safe & front, _STRIDE)
        if not self._safe & self._enterable:
            self._think(EVERYWHERE)
        return self._foremost(self._safe & self._enterable, _DETOUR)

    def _think(self, within: int) -> None:
        settled = settle(self._glance.narrowed(within))
        self._safe |= self._board.bits(settled.safe)
        self._bombs |= self._board.bits(settled.bombs)

    def _rings(self) -> Iterator[int]:
        """The enterable squares by their steps to the flag, over new ground and round bombs."""
        unseen = ~(self._closed | self._bombs)
        ring = self._board.bit(self._goal)
        while ring:
            unseen &= ~ring
            ring = self._board.spread(ring) & unseen
            if ring & self._enterable:
                yield ring & self._enterable
        # A square in a dead end is still worth a step: its number may settle another.
        yield unseen & self._enterable

    def _front(self) -> int:
        return sum(islice(self._rings(), _DEPTH_OF_FRONT + 1))

    def _foremost(self, squares: int, most: int) -> list[Square]:
        """In the order to walk them: the best one last, so that he ends up at the front."""
        x, y = self._goal
        found: list[Square] = []
        for ring in self._rings():
            level = self._board.squares(ring & squares)
            found += sorted(level, key=lambda s: (x - s[0]) ** 2 + (y - s[1]) ** 2)
            if len(found) >= most:
                break
        return found[:most][::-1]


def _walk(
    situation: Situation, man: Square, steps: list[Square], bombs: frozenset[Square]
) -> list[Move]:
    """Marks go first: a step may automark a square, and marking it again would clear it."""
    way = [man, *steps]
    in_sight = {s for square in way for s in situation.position.grid.neighbours(square)}
    return [
        *(Move("bomb", bomb) for bomb in sorted(in_sight & bombs - situation.bomb_marks)),
        *(Move("safe", to) for at, to in pairwise(way) if _needs_safe_mark(situation, at, to)),
        *(Move("step", square) for square in steps),
    ]


def _needs_safe_mark(situation: Situation, man: Square, square: Square) -> bool:
    """To jump there, or to be rid of a wrong bomb mark that somebody else left."""
    if square in situation.safe_marks or square in situation.position.known_clear:
        return False
    return square in situation.bomb_marks or not is_neighbour(man, square)
