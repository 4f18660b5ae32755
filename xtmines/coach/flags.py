"""Which flags are to blame when no layout fits a position."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import replace

from xtmines.coach.deduction import settle
from xtmines.core.grid import Square
from xtmines.core.position import Position
from xtmines.solver.limits import Impossible

#: A clash among more flags than this is no help to name.
MOST_IN_A_CLASH = 6


def unflagged(position: Position) -> Position:
    return replace(position, known_bombs=frozenset())


def wrong_flags(position: Position) -> list[Square]:
    """Those on squares that the numbers prove safe. Raises `Impossible` if the numbers clash."""
    safe = settle(unflagged(position)).safe
    return sorted(position.known_bombs & safe, key=lambda square: square[::-1])


def clashing_flags(position: Position) -> list[Square]:
    """Flags that cannot all be right, with none to spare. Empty if that takes too many."""
    suspects = sorted(position.known_bombs, key=lambda square: square[::-1])
    clash: list[Square] = []

    def is_impossible(flags: Iterable[Square]) -> bool:
        try:
            settle(replace(position, known_bombs=frozenset((*clash, *flags))))
        except Impossible:
            return True
        return False

    while not is_impossible(()):
        # The flag that first makes the rest impossible belongs to the clash.
        index = bisect_left(
            range(len(suspects)), True, key=lambda i: is_impossible(suspects[: i + 1])
        )
        if index == len(suspects) or len(clash) == MOST_IN_A_CLASH:
            return []
        clash.insert(0, suspects[index])
        del suspects[index:]
    return clash
