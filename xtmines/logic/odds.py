"""The exact chance of a bomb on each square, with every layout that fits equally likely."""

from xtmines.field.grid import Square
from xtmines.field.position import Position
from xtmines.logic.clues import Simplified, read_puzzle
from xtmines.logic.counting import shares
from xtmines.logic.limits import Impossible, TooTangled, Work

__all__ = ["Impossible", "TooTangled", "odds", "percentage"]


def odds(position: Position) -> dict[Square, float]:
    """The chance for every square that is not open. Raises `Impossible` or `TooTangled`."""
    puzzle = read_puzzle(position)
    simplified = Simplified(puzzle.clues)
    chances = dict.fromkeys(simplified.safe | position.known_clear.difference(position.counts), 0.0)
    chances.update(dict.fromkeys(simplified.bombs | position.known_bombs, 1.0))
    for share in shares(simplified.remainder(puzzle), Work()):
        chances.update(dict.fromkeys(share.squares, share.part / share.whole))
    return chances


def percentage(chance: float) -> str:
    """'12%'. Only what is certain reads as 0% or 100%."""
    percent = round(chance * 100)
    return f"{min(max(percent, 1), 99) if 0 < chance < 1 else percent}%"
