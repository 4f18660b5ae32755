"""Sanity checking: marks that a number contradicts, judged from what the player knows."""

from collections.abc import Iterable

from xtmines.field.grid import Square
from xtmines.games.events import Warned
from xtmines.games.game import place
from xtmines.logic.situation import Situation
from xtmines.text import counted


def find_insanity(situation: Situation, man: Square, changed: Iterable[Square]) -> Warned | None:
    """Check the man's square first, then the walked squares beside the `changed` marks."""
    position = situation.position
    beside = {square for mark in changed for square in position.grid.neighbours(mark)}
    for square in (man, *sorted(beside & position.counts.keys())):
        count = position.counts[square]
        around = set(position.grid.neighbours(square))
        marks = len(around & situation.bomb_marks)
        room = len(around.difference(position.counts, position.known_clear, situation.safe_marks))
        number = f"The {count} at {place(square)}"
        if marks > count:
            return Warned(square, f"{number} has {counted(marks, 'bomb mark')} around it.")
        if room < count:
            left = f"only {counted(room, 'square')}" if room else "no square"
            return Warned(square, f"{number} has {left} left that could hold a bomb.")
    return None
