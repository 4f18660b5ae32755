"""How many gestures a crossing takes, for a scripted player who sees only the screen."""

import math
from collections.abc import Iterator
from statistics import median
from typing import Any

from driver.twin import TwinPlayer
from driver.verbs import LEFT, MIDDLE, RIGHT

from benchmark.figures import Figure
from xtmines.coach.deduction import Settled, settle
from xtmines.core.board import Board, Tile
from xtmines.core.gestures.meaning import line
from xtmines.core.grid import Square
from xtmines.core.position import Position

FIELDS_A_RANK = 51
SQUARES_A_DRAG = 10
#: In squares. For a tick that is further off he lets go, and starts afresh.
_LONGEST_STROKE = 5
_MOST_GESTURES = {"grunt": 25, "angel": 170}
#: Seconds between gestures, so that none is taken for half of a double click.
_PACE = 0.45
#: A square that a chord opens on the side may never be needed, so it is worth part of a gesture.
_WORTH_OF_A_SQUARE = 0.6


def measure(fields: int = FIELDS_A_RANK) -> Iterator[Figure]:
    for rank, most in _MOST_GESTURES.items():
        counts = [gestures_to_cross(rank, seed) for seed in range(1, fields + 1)]
        yield Figure(f"Gestures to cross as {rank}, median of {fields}", median(counts), "", most)


def gestures_to_cross(rank: str, seed: int) -> int:
    twin = TwinPlayer("campaign", "--rank", rank, "--seed", seed)
    try:
        player = ScriptedPlayer(twin)
        player.cross()
        if twin.game.tallies[0].deaths:
            raise RuntimeError(f"the player did not cross {rank} {seed} unharmed")
        return player.gestures
    finally:
        twin.stop()


class ScriptedPlayer:
    """Crosses a Classic field by mouse, with no guess, grenade or paid aid, and counts gestures."""

    def __init__(self, twin: TwinPlayer) -> None:
        self._twin = twin
        self._screen: Any = twin.app.stack.top
        self.gestures = 0

    @property
    def _board(self) -> Board:
        """All that he knows: what is drawn."""
        board: Board = self._screen.view.board
        return board

    def cross(self) -> None:
        while self._board.man != self._board.grid.goal:
            proved = _proved(self._board)
            square = _most_promising(self._board, proved)
            if _is_ticked(self._board, square):
                self._drag(square)
                continue
            for target, button in _clicks_for(self._board, proved, square):
                self._twin.click(target, button)
                self._rest()
                self.gestures += 1

    def _rest(self) -> None:
        with self._twin.acting():
            self._twin.platform.time += _PACE

    def _drag(self, square: Square) -> None:
        """From walked ground beside the square. All that the pointer passes counts."""
        pointer = next(filter(self._board.is_walked, self._board.grid.neighbours(square)))
        self._twin.point_at(pointer)
        self._twin.hold(LEFT)
        squares = 0
        while _is_ticked(self._board, square) and len(line(pointer, square)) <= _LONGEST_STROKE:
            self._twin.point_at(square)
            self._rest()
            pointer, squares = square, squares + len(line(pointer, square))
            if self._board.man == self._board.grid.goal:
                break
            square = _most_promising(self._board, _proved(self._board))
        self._twin.release(LEFT)
        self._rest()
        self.gestures += math.ceil(squares / SQUARES_A_DRAG)


def _proved(board: Board) -> Settled:
    flag = frozenset({board.grid.goal})
    proved = settle(Position(board.grid, board.counts, known_clear=flag))
    return proved | Settled(flag, frozenset())


def _is_ticked(board: Board, square: Square) -> bool:
    return square in board.ticks or square == board.grid.goal


def _most_promising(board: Board, proved: Settled) -> Square:
    """The proved square nearest the flag."""
    grid = board.grid
    safe = (s for s in proved.safe if any(map(board.is_walked, grid.neighbours(s))))
    return min(safe, key=lambda square: (math.dist(square, grid.goal), square))


def _clicks_for(board: Board, proved: Settled, square: Square) -> list[tuple[Square, int]]:
    """A long step, or a chord that opens the square with others, after the marks that it needs."""
    best, best_gain = [(square, LEFT)], 0.0
    for number in filter(board.is_walked, board.grid.neighbours(square)):
        around = [s for s in board.grid.neighbours(number) if not board.is_walked(s)]
        if all(s in proved for s in around):
            bombs = [s for s in around if s in proved.bombs]
            marks = _marks_for(board, {s for s in bombs if not _is_marked(board, s)})
            gain = (len(around) - len(bombs) - 1) * _WORTH_OF_A_SQUARE - len(marks)
            if gain > best_gain:
                best, best_gain = [*((s, RIGHT) for s in marks), (number, MIDDLE)], gain
    return best


def _is_marked(board: Board, square: Square) -> bool:
    return board.tiles.get(square) is Tile.BOMB_MARK


def _marks_for(board: Board, bombs: set[Square]) -> list[Square]:
    """Where to right-click: on a number that marks them all, if one does, or else on the bomb."""
    clicks, grid = [], board.grid
    while bombs:
        bomb = min(bombs)
        choices = {bomb: {bomb}}
        for number in filter(board.is_walked, grid.neighbours(bomb)):
            hidden = {
                s
                for s in grid.neighbours(number)
                if not (board.is_walked(s) or _is_ticked(board, s))
            }
            if len(hidden) == board.counts[number]:
                choices[number] = hidden
        clicks.append(max(choices, key=lambda s: (len(choices[s] & bombs), len(choices[s]))))
        bombs = bombs - choices[clicks[-1]]
    return clicks
