"""A campaign player that sees only what the screen shows, and guesses only when it must."""

from collections.abc import Iterator
from itertools import islice, pairwise

from xtmines.coach.bots import best_guess
from xtmines.core.grid import Square, is_neighbour
from xtmines.core.moves import Move
from xtmines.core.situation import Situation
from xtmines.modes.campaign.errands import Planner
from xtmines.modes.campaign.rules.kit.grenade import GRENADE
from xtmines.solver.exact_search import solve_propagated
from xtmines.solver.propagation import EVERYWHERE, Propagation

#: The front is the squares at most this many steps further from the flag than the foremost.
_DEPTH_OF_FRONT = 8
#: How many safe squares he takes before he looks again: at the front, and when stuck there.
_STRIDE = 4
_DETOUR = 24


def next_moves(situation: Situation, man: Square, grenades: int = 0) -> list[Move]:
    """The next few moves toward the flag, to be played in order. Empty if he is walled in."""
    assert situation.goal is not None, "the walker plays walking games"
    chooser = _StepChooser(situation, situation.goal, grenades)
    if throw := chooser.safe_throw():
        stand, target = throw
        return [Move("step", stand)] * (stand != man) + [GRENADE.move((target,))]
    steps = chooser.safe_steps() or best_guess(situation)
    return _walk(situation, man, steps, chooser.bombs) if steps else []


class _StepChooser:
    """Finds safe moves: at the front before elsewhere, and by propagation before exact search."""

    def __init__(self, situation: Situation, flag: Square, grenades: int) -> None:
        self._propagation = propagation = Propagation(situation.position)
        self._board = board = propagation.board
        self._flag = flag
        self._has_ground = situation.walked is not None
        self._safe, self._bombs = propagation.safe | propagation.opened, propagation.bombs
        if self._has_ground:
            self._think(EVERYWHERE)
        walked = propagation.opened if situation.walked is None else board.bits(situation.walked)
        blocked, belts = board.bits(situation.blocked), propagation.bombs & ~propagation.hidden
        self._stands = walked & ~blocked
        # Entering the flag ends the walk, so no way leads through it.
        self._closed = walked | blocked | board.bit(flag)
        self._is_at_flag = bool(board.spread(walked) & board.bit(flag))
        self._enterable = board.spread(walked) & ~self._closed
        self._planner = Planner(board, walked, ~(self._closed | self._bombs))
        self._goal = self._planner.destination(situation, flag)
        self._belt = self._planner.belt_to_blow(belts, self._goal) if grenades and belts else 0

    @property
    def bombs(self) -> frozenset[Square]:
        """Those that can be marked."""
        return frozenset(self._board.squares(self._bombs & self._propagation.hidden))

    def safe_throw(self) -> tuple[Square, Square] | None:
        """Where to stand and what to aim at, to blow the belt that is in his way."""
        if not self._belt:
            return None
        return self._planner.throw_at(
            self._belt, self._stands, ~self._safe & self._board.everything
        )

    def safe_steps(self) -> list[Square]:
        last_step = [self._flag] if self._is_at_flag else []
        if last_step and self._goal == self._flag:
            return last_step
        if self._has_ground:  # Such a field has a par, so he takes only the best.
            return self._foremost(self._safe & self._enterable, 1) or last_step
        front = self._front()
        if not self._safe & front:
            self._think(front)
        if self._safe & front:
            return self._foremost(self._safe & front, _STRIDE)
        if not self._safe & self._enterable:
            self._think(EVERYWHERE)
        return self._foremost(self._safe & self._enterable, _DETOUR) or last_step

    def _think(self, within: int) -> None:
        settled = solve_propagated(self._propagation, within)
        self._safe |= self._board.bits(settled.safe)
        self._bombs |= self._board.bits(settled.bombs)

    def _rings(self) -> Iterator[int]:
        """The enterable squares by their steps to his goal, over new ground and round bombs."""
        unseen = ~(self._closed | self._bombs) | self._belt
        ring = self._board.bit(self._goal)
        while ring:
            if ring & self._enterable:
                yield ring & self._enterable
            unseen &= ~ring
            ring = self._board.spread(ring) & unseen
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
    if square in situation.bomb_marks:
        return True
    # In the tour, the only game to list its walked ground, a jump needs no mark.
    if situation.walked is not None or is_neighbour(man, square):
        return False
    return square not in situation.safe_marks and square not in situation.position.known_clear
