"""The line charge: a lane of craters along a row or a column."""

from xtmines.core.board import Board
from xtmines.core.grid import Square, manhattan, step_towards
from xtmines.modes.campaign.rules.kit.explosive import Explosive
from xtmines.modes.campaign.rules.kit.piece import Aim, Preview, diamond
from xtmines.modes.campaign.rules.minefield import Minefield

LENGTH = 5
REACH = 3

_WAYS = ((0, -1), (-1, 0), (1, 0), (0, 1))


def lane(first: Square, towards: Square) -> Aim:
    """The squares that it covers. Some may lie off the field."""
    (x, y), (next_x, next_y) = first, step_towards(first, towards)
    return tuple((x + n * (next_x - x), y + n * (next_y - y)) for n in range(LENGTH))


class Charge(Explosive):
    """The first square is where it starts. The second is any other in the way that it runs."""

    name = "charge"
    tip = f"Blow up {LENGTH} squares in a row or column, starting within {REACH} of the man."
    verb = "fire"
    sound = "charge"
    squares_to_aim = 2

    @property
    def noun(self) -> str:
        return "line charge"

    def struck(self, aim: Aim) -> Aim:
        return lane(*aim) if len(aim) > 1 else aim

    def reach(self, field: Minefield, chosen: Aim) -> set[Square]:
        if not chosen:
            return diamond(field.man, REACH)
        x, y = first = chosen[0]
        return {s for across, down in _WAYS for s in lane(first, (x + across, y + down))[1:]}

    def how_to_aim(self, field: Minefield, chosen: Aim) -> str:
        if chosen:
            return "Now the way that it runs: up, down, left or right."
        return f"First where its {LENGTH} squares start, up to {REACH} away."

    def why_not(self, field: Minefield, aim: Aim) -> str | None:
        if len(aim) == 1:
            distance = manhattan(aim[0], field.man)
            too_far = f"That is {distance} squares away, and a line charge starts within {REACH}."
            return too_far if distance > REACH else None
        (x, y), (other_x, other_y) = aim
        if (x == other_x) == (y == other_y):
            return "A line charge runs straight: pick another square in the same row or column."
        if not self.use(field, aim).blasts:
            return "That line has nothing to blow up."
        return None

    def preview(self, board: Board, aim: Aim) -> Preview:
        """Until it has a way to run, it threatens nobody."""
        return super().preview(board, aim) if len(aim) > 1 else Preview(frozenset(aim))


CHARGE = Charge()
