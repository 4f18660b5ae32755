"""What the numbers prove, and which of them prove it."""

from xtmines.coach.reasons import Reason, Reasoner
from xtmines.core.grid import Square
from xtmines.core.position import Position
from xtmines.solver.propagation import Glance
from xtmines.solver.settling import Settled, solve_glance

__all__ = ["Reason", "Settled", "reason_for", "settle"]


def settle(position: Position) -> Settled:
    """Every hidden square that is certain. Raises `Impossible` if no layout fits."""
    return solve_glance(Glance(position))


def reason_for(position: Position, square: Square) -> Reason:
    """Numbers that alone prove a settled square: the fewest up to three, else none to spare."""
    glance = Glance(position)
    return Reasoner(glance.puzzle(), solve_glance(glance).bombs).reason(square)
