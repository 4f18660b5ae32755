"""Sanity checking: marks that a number contradicts, judged from what the player knows."""

from collections.abc import Collection, Iterator

from xtmines.core.events import Warned
from xtmines.core.grid import Square, place
from xtmines.core.position import Position
from xtmines.core.situation import Situation
from xtmines.core.text import counted


def find_insanity(situation: Situation, man: Square, changed: Collection[Square]) -> Warned | None:
    """Check the man's square first, then the numbers on the `changed` squares or that see them."""
    position = situation.position
    for square, count, seen in _numbers(position, man, changed):
        own = position.sighted.get(square)
        where = "around it"
        if own:
            where = "in its sight" if own.kind.words.is_all_round else own.kind.words.sight
        marks = len(seen & situation.bomb_marks)
        plain = len(seen & position.known_bombs)
        clear = (position.counts, position.known_clear, situation.safe_marks)
        room = len(seen.difference(position.known_bombs, *clear))
        lie_in = situation.terrain.plain_bomb_noun
        besides = f", besides {counted(plain, 'bomb')} in a {lie_in}" if plain else ""
        if marks + plain > count:
            fault = f"has {counted(marks, 'bomb mark')} {where}{besides}"
        elif room + plain < count:
            left = f"only {counted(room, 'square')}" if room else "no square"
            fault = f"has {left} left that could hold a bomb{besides}"
        else:
            continue
        number = f"{own.kind.noun}'s {count}" if own else str(count)
        return Warned(
            square,
            f"The {number} at {place(square)} {fault}.",
            f"The highlighted {number} {fault}.",
        )
    return None


def _numbers(
    position: Position, man: Square, changed: Collection[Square]
) -> Iterator[tuple[Square, int, set[Square]]]:
    """Each number to check, with the squares that it counts."""
    grid = position.grid
    beside = {square for mark in changed for square in (mark, *grid.neighbours(mark))}
    for square in (man, *sorted(beside)):
        if square in position.counts:
            yield square, position.counts[square], set(grid.neighbours(square))
    for square, (count, sight, _) in sorted(position.sighted.items()):
        x, y = square
        if (x, y) == man or not {(x, y), *sight}.isdisjoint(changed):
            yield square, count, set(sight)
