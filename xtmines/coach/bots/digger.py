"""A player of the digging games that sees only what the screen shows."""

from xtmines.coach.bots.guessing import best_guess
from xtmines.core.grid import START, Square
from xtmines.core.situation import Situation
from xtmines.solver.propagation import Glance
from xtmines.solver.settling import solve_glance


def next_squares(situation: Situation) -> list[Square]:
    """Squares that are proved safe, else the one best guess. Empty if only mines are left.

    Digging one of the squares may open others of them.
    """
    glance = Glance(situation.position)
    if glance.safe or not glance.opened:
        return glance.board.squares(glance.safe) or [START]
    if not glance.doubtful:
        return []
    return sorted(solve_glance(glance).safe) or best_guess(situation)
