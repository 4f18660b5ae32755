"""What the numbers prove, and which of them prove it."""

from xtmines.coach.reasons import Reason, Reasoner
from xtmines.core.grid import Square
from xtmines.core.position import Position
from xtmines.solver.exact_search import Settled, solve_propagated
from xtmines.solver.propagation import Propagation

__all__ = ["Reason", "Settled", "reason_for", "settle"]


def settle(position: Position) -> Settled:
    """Every hidden square that is certain. Raises `Impossible` if no layout fits."""
    return solve_propagated(Propagation(position))


def reason_for(position: Position, square: Square) -> Reason:
    """Numbers that alone prove a settled square: the fewest up to three, else none to spare."""
    propagation = Propagation(position)
    return Reasoner(propagation.puzzle(), solve_propagated(propagation).bombs).reason(square)
