"""The line charge: a lane of craters along the foot of a barrier."""

from xtmines.core.board import Board
from xtmines.core.grid import Grid, Square, manhattan, step_towards
from xtmines.core.terrain import Terrain
from xtmines.dealer.veteran.terrain import MARSH
from xtmines.modes.campaign.rules.kit.explosive import Explosive, is_on_a_safe_zero
from xtmines.modes.campaign.rules.kit.piece import Aim, Preview, diamond
from xtmines.modes.campaign.rules.minefield import Minefield

LENGTH = 5
REACH = 3

_WAYS = ((0, -1), (-1, 0), (1, 0), (0, 1))


def lane(first: Square, towards: Square) -> Aim:
    """The squares that it covers. Some may lie off the field."""
    (x, y), (next_x, next_y) = first, step_towards(first, towards)
    return tuple((x + n * (next_x - x), y + n * (next_y - y)) for n in range(LENGTH))


def aims_from(first: Square) -> list[tuple[Square, Square]]:
    return [(first, (first[0] + across, first[1] + down)) for across, down in _WAYS]


def why_not_lie(grid: Grid, terrain: Terrain, squares: Aim) -> str | None:
    """Free to lie anywhere, it would be the best piece for every battle."""

    def is_wall(square: Square) -> bool:
        return square in terrain.solid or not grid.holds(square)

    if any(map(is_wall, squares)):
        return f"A line charge needs {LENGTH} squares of ground, and that line has fewer."
    if not terrain.squares_of(MARSH).isdisjoint(squares):
        return "A line charge cannot lie in marsh: its fuse would get wet."
    across, down = squares[1][0] - squares[0][0], squares[1][1] - squares[0][1]
    for side in (-1, 1):
        if all(is_wall((x + side * down, y + side * across)) for x, y in squares):
            return None
    return f"A line charge needs a barrier along one side of all its {LENGTH} squares."


class Charge(Explosive):
    """The first square is where it starts. The second is any other in the way that it runs."""

    name = "charge"
    tip = (
        f"Blow up {LENGTH} squares along a straight wall or shore, "
        f"starting within {REACH}. It cannot cross marsh."
    )
    verb = "fire"
    sound = "charge"
    squares_to_aim = 2

    @property
    def noun(self) -> str:
        return "line charge"

    def struck(self, aim: Aim) -> Aim:
        return lane(*aim) if len(aim) > 1 else aim

    def _lanes(self, field: Minefield, first: Square) -> list[Aim]:
        return [lane(*aim) for aim in aims_from(first) if not self.why_not(field, aim)]

    def reach(self, field: Minefield, chosen: Aim) -> set[Square]:
        if chosen:
            return {square for squares in self._lanes(field, chosen[0]) for square in squares[1:]}
        return {first for first in diamond(field.man, REACH) if self._lanes(field, first)}

    def how_to_aim(self, field: Minefield, chosen: Aim) -> str:
        if chosen:
            return "Now the way that it runs along the barrier."
        if not self.reach(field, ()):
            return f"No straight barrier with {LENGTH} squares free of marsh starts within {REACH}."
        return f"First where it starts: beside a straight barrier, up to {REACH} away."

    def why_not(self, field: Minefield, aim: Aim) -> str | None:
        if (distance := manhattan(aim[0], field.man)) > REACH:
            return f"That is {distance} squares away, and a line charge starts within {REACH}."
        if len(aim) == 1:
            no_lane = f"No line of {LENGTH} runs from there along a barrier, clear of marsh."
            return None if self._lanes(field, aim[0]) else no_lane
        (x, y), (other_x, other_y) = aim
        if (x == other_x) == (y == other_y):
            return "A line charge runs straight: pick another square in the same row or column."
        if why := why_not_lie(field.grid, field.terrain, lane(*aim)):
            return why
        return None if self.use(field, aim).blasts else "That line has nothing to blow up."

    def preview(self, board: Board, aim: Aim) -> Preview:
        """Until it has a way to run, it threatens nobody."""
        if len(aim) == 1:
            return Preview(frozenset(aim))
        seen = super().preview(board, aim)
        risk = "No known chain reaches the man, but a hidden one may."
        if is_on_a_safe_zero(board):
            risk = "On a 0 the man is safe from any chain."
        return Preview(seen.squares, seen.warning, seen.prospect or risk)


CHARGE = Charge()
