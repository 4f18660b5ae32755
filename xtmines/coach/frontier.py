"""Where a player can go from here, and how much each square is worth going to."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from xtmines.coach.passage import blasts_needed
from xtmines.coach.reasons import Reason, Reasoner
from xtmines.core.grid import Square, manhattan
from xtmines.core.situation import Situation
from xtmines.solver.clues import Puzzle
from xtmines.solver.exact_search import solve, solve_propagated
from xtmines.solver.limits import Work, WorkLimitExceeded
from xtmines.solver.odds import odds
from xtmines.solver.propagation import Propagation


class Premises(NamedTuple):
    """All that one reason rests on."""

    #: Its numbers, with the total only if it uses that.
    puzzle: Puzzle
    #: The squares that the puzzle leaves out because a chain spared them.
    spared: frozenset[Square] = frozenset()


class Frontier:
    """Answers a coach's questions about one situation, working each thing out once."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self._propagation = propagation = Propagation(situation.position)
        self._board = board = propagation.board
        self.settled = solve_propagated(propagation)
        self._walked = (
            propagation.opened if situation.walked is None else board.bits(situation.walked)
        )
        plain_bombs = propagation.bombs & ~propagation.hidden
        self._new_ground = board.everything & ~(
            self._walked | plain_bombs | board.bits(situation.blocked)
        )

    @cached_property
    def puzzle(self) -> Puzzle:
        return self._propagation.puzzle()

    @cached_property
    def bare_puzzle(self) -> Puzzle:
        return self._propagation.bare_puzzle() if self.spared else self.puzzle

    @cached_property
    def spared(self) -> frozenset[Square]:
        """The hidden squares directly beside a bomb that went off."""
        return frozenset(self._board.squares(self._propagation.spared))

    def premises(self, square: Square, reason: Reason) -> Premises:
        """A chain is called on only where the reason's numbers are not enough without it."""
        cited, bare = _cited(self.puzzle, reason), _cited(self.bare_puzzle, reason)
        if square in self.spared:
            return Premises(cited, frozenset({square}))
        spared = bare.hidden - cited.hidden
        if spared and square not in solve(bare, Work()):
            return Premises(cited, spared)
        return Premises(bare)

    @cached_property
    def blasts_to_flag(self) -> int | None:
        """The fewest that the player knows are needed to open a route. None if none could."""
        goal, board = self.situation.goal, self._board
        if goal is None:
            return 0
        land = board.everything & ~board.bits(self.situation.blocked)
        bombs = self._bombs | self._propagation.bombs
        # One chain might take any bombs that unproved squares could join.
        fuse = bombs | self._propagation.hidden & ~board.bits(self.settled.safe)
        shown = blasts_needed(board, self._walked, board.bit(goal), land, bombs, fuse)
        return None if shown is None else max(shown, self.situation.blasts_told)

    @cached_property
    def reasoner(self) -> Reasoner:
        return Reasoner(self.puzzle, self.settled.bombs)

    @cached_property
    def enterable(self) -> frozenset[Square]:
        """The squares that can be dug, or stepped on for the first time."""
        squares = self._new_ground
        if self.situation.goal is not None:
            squares &= self._board.spread(self._walked)
        return frozenset(self._board.squares(squares))

    @cached_property
    def safe_steps(self) -> frozenset[Square]:
        return self.enterable & self.settled.safe | self.enterable - self.puzzle.hidden

    @cached_property
    def leading_on(self) -> frozenset[Square]:
        """The squares that lie beside the flag, or would show a count of squares in doubt.

        With terrain, known ground can lie beyond reach, so those that lead to it count too.
        """
        situation, board = self.situation, self._board
        doubtful = self._propagation.hidden & ~board.bits(self.settled.safe) & ~self._bombs
        terrain = situation.terrain
        unusual = board.bits(terrain.blind | terrain.sighted - terrain.solid)
        squares = board.spread(doubtful) & ~(unusual | self._propagation.opened)
        for square in terrain.sighted.difference(situation.position.sighted):
            if board.bits(terrain.sight_of(board.grid, square)) & doubtful:
                squares |= board.bit(square)
        if situation.goal is not None:
            squares |= board.spread(board.bit(situation.goal))
        if situation.walked is not None:
            squares |= board.spread(self._new_ground & ~(self._bombs | board.spread(self._walked)))
        return frozenset(board.squares(squares))

    def steps_to_flag(self, squares: Iterable[Square]) -> dict[Square, int]:
        """Over new ground and round barriers and proved bombs. All 0 in a digging game."""
        goal, board = self.situation.goal, self._board
        if goal is None:
            return dict.fromkeys(squares, 0)
        # Each is a dead end until the search reaches it.
        detours = {square: manhattan(square, goal) for square in squares}
        if self.situation.walked is not None:
            # With terrain, a dead end near the flag may lie against a belt, far from its gap.
            detours |= self._steps_from(goal, detours, self._new_ground | self._walked)
        found = {square: board.grid.area + steps for square, steps in detours.items()}
        return found | self._steps_from(goal, found, self._new_ground & ~self._bombs)

    def _steps_from(
        self, goal: Square, squares: Iterable[Square], unpassed: int
    ) -> dict[Square, int]:
        """For those of the squares that can be reached over the `unpassed` ground."""
        board, found = self._board, dict[Square, int]()
        wanted = board.bits(squares)
        ring, steps = board.bit(goal), 0
        passed = ring
        while ring and wanted:
            if reached := ring & wanted:
                found.update(dict.fromkeys(board.squares(reached), steps))
                wanted ^= reached
            unpassed &= ~passed
            ring, steps = board.spread(passed), steps + 1
            passed = ring & unpassed
        return found

    @cached_property
    def _bombs(self) -> int:
        return self._board.bits(self.settled.bombs)

    def exact_risks(self) -> dict[Square, float] | None:
        """None if the position is too tangled."""
        try:
            return odds(self.situation.position) if self.settled.is_complete else None
        except WorkLimitExceeded:
            return None


def _cited(puzzle: Puzzle, reason: Reason) -> Puzzle:
    numbers = set(reason.numbers)
    clues = [clue for clue in puzzle.clues if clue.number in numbers]
    if reason.uses_total:
        return puzzle._replace(clues=clues)
    return Puzzle(clues, frozenset().union(*(clue.squares for clue in clues)), None)
