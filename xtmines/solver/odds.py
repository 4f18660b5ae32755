"""The exact chance of a bomb on each square, with every layout that fits equally likely."""

from xtmines.core.grid import Square
from xtmines.core.position import Position
from xtmines.solver.counting import shares
from xtmines.solver.limits import Impossible, TooTangled, Work
from xtmines.solver.propagation import Glance

__all__ = ["Impossible", "TooTangled", "odds", "percentage"]


def odds(position: Position) -> dict[Square, float]:
    """The chance for every square that is not open. Raises `Impossible` or `TooTangled`."""
    glance = Glance(position)
    chances = dict.fromkeys(glance.board.squares(glance.safe), 0.0)
    chances.update(dict.fromkeys(glance.board.squares(glance.bombs), 1.0))
    for share in shares(glance.remainder(), Work()):
        chances.update(dict.fromkeys(share.squares, share.part / share.whole))
    return chances


def percentage(chance: float) -> str:
    """'12%'. Only what is certain reads as 0% or 100%."""
    percent = round(chance * 100)
    return f"{min(max(percent, 1), 99) if 0 < chance < 1 else percent}%"
