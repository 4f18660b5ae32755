"""The exact chance of a bomb on each square, with every layout that fits equally likely."""

from xtmines.core.grid import Square
from xtmines.core.position import Position
from xtmines.solver.counting import shares
from xtmines.solver.limits import Impossible, Work, WorkLimitExceeded
from xtmines.solver.propagation import Propagation

__all__ = ["Impossible", "WorkLimitExceeded", "odds", "percentage"]


def odds(position: Position) -> dict[Square, float]:
    """The chance for every square that is not open. Raises `Impossible` or `WorkLimitExceeded`."""
    propagation = Propagation(position)
    chances = dict.fromkeys(propagation.board.squares(propagation.safe), 0.0)
    chances.update(dict.fromkeys(propagation.board.squares(propagation.bombs), 1.0))
    for share in shares(propagation.remainder(), Work()):
        chances.update(dict.fromkeys(share.squares, share.part / share.whole))
    return chances


def percentage(chance: float) -> str:
    """'12%'. Only what is certain reads as 0% or 100%."""
    percent = round(chance * 100)
    return f"{min(max(percent, 1), 99) if 0 < chance < 1 else percent}%"
