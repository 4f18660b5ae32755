"""A player of the digging games that sees only what the screen shows."""

from xtmines.coach.bots.guessing import best_guess
from xtmines.core.grid import START, Square
from xtmines.core.situation import Situation
from xtmines.solver.exact_search import solve_propagated
from xtmines.solver.propagation import Propagation


def next_squares(situation: Situation) -> list[Square]:
    """Squares that are proved safe, else the one best guess. Empty if only mines are left.

    Digging one of the squares may open others of them.
    """
    propagation = Propagation(situation.position)
    if propagation.safe or not propagation.opened:
        return propagation.board.squares(propagation.safe) or [START]
    if not propagation.doubtful:
        return []
    return sorted(solve_propagated(propagation).safe) or best_guess(situation)
