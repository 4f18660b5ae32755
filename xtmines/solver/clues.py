"""A position as a puzzle: what each number says, and what follows from one number at a time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from xtmines.core.grid import Square, neighbour_table
from xtmines.core.position import Position
from xtmines.solver.limits import Impossible


class Clue(NamedTuple):
    """One constraint, from the count on `number`: `need` of `squares` hold a bomb."""

    number: Square
    squares: frozenset[Square]
    need: int


class Puzzle(NamedTuple):
    """The question that a solver is given: hidden squares, and what is said about them."""

    clues: Sequence[Clue]
    hidden: frozenset[Square]
    #: How many of the hidden squares hold a bomb, if that may be used.
    total: int | None

    @property
    def total_may_matter(self) -> bool:
        """False if bombs and clear squares are both sure to be left over by the clues."""
        if self.total is None:
            return False
        most_bombs = sum(clue.need for clue in self.clues)
        most_clear = sum(len(clue.squares) for clue in self.clues) - most_bombs
        return self.total <= most_bombs or len(self.hidden) - self.total <= most_clear

    def rough_risks(self) -> dict[Square, float]:
        """Each square as risky as its worst number makes it, and the rest by the bombs left."""
        risks: dict[Square, float] = {}
        for clue in self.clues:
            for square in clue.squares:
                risks[square] = max(risks.get(square, 0), clue.need / len(clue.squares))
        density = 1 / 2 if self.total is None else self.total / len(self.hidden)
        return dict.fromkeys(self.hidden, density) | risks


def read_clues(
    position: Position,
    numbers: Iterable[Square],
    hidden: frozenset[Square],
    bombs: frozenset[Square],
) -> list[Clue]:
    """What these counts say about the hidden squares, beyond the known bombs."""
    counts, grid = position.counts, position.grid
    neighbours = neighbour_table(grid)
    clues = []
    # The answers then do not depend on the order in which the squares were opened.
    for number in sorted(numbers):
        around: Sequence[Square]
        if number in counts:
            around, need = neighbours[number], counts[number]
        else:
            need, around, _ = position.sighted[number]
        if bombs:
            need -= len(bombs.intersection(around))
        squares = hidden.intersection(around)
        if not 0 <= need <= len(squares):
            raise Impossible
        clues.append(Clue(number, squares, need))
    return clues


class Web:
    """Finds the clues that hang together through the squares that they share."""

    def __init__(self, clues: Iterable[Clue]) -> None:
        touching: defaultdict[Square, list[Clue]] = defaultdict(list)
        for clue in clues:
            for square in clue.squares:
                touching[square].append(clue)
        self.touching = touching

    def overlapping(self, clue: Clue) -> list[Clue]:
        found = {other.number: other for square in clue.squares for other in self.touching[square]}
        del found[clue.number]
        return [found[number] for number in sorted(found)]

    def joined_to(self, square: Square) -> Iterator[Clue]:
        """Every clue that bears on the square, however remotely, the nearest first."""
        found = set()
        seen = {square}
        waiting = [square]
        for reached in waiting:
            for clue in self.touching[reached]:
                if clue.number not in found:
                    yield clue
                    found.add(clue.number)
                    waiting += sorted(clue.squares - seen)
                    seen |= clue.squares


class Simplified:
    """Follows the clues one at a time, and remembers which of them settled each square."""

    def __init__(self, clues: Sequence[Clue], until: Square | None = None) -> None:
        """It stops early if it settles the square `until`."""
        self._clues = clues
        self.safe: set[Square] = set()
        self.bombs: set[Square] = set()
        self._causes: dict[Square, Clue] = {}
        touching, bombs, causes = Web(clues).touching, self.bombs, self._causes
        self._unknown = unknown = set(touching)
        waiting = list(clues)
        for clue in waiting:
            _, around, need = clue
            squares = around & unknown
            room = len(squares)
            if room < len(around):
                need -= len(around & bombs)
            if 0 < need < room:
                continue
            if need not in (0, room):
                raise Impossible
            (bombs if need else self.safe).update(squares)
            unknown -= squares
            for square in squares:
                causes[square] = clue
                waiting += touching[square]
            if until in squares:
                break

    def rest(self) -> list[Clue]:
        """What the clues still say about the squares that are left."""
        return [
            Clue(number, squares, need - len(around & self.bombs))
            for number, around, need in self._clues
            if (squares := around & self._unknown)
        ]

    def has_settled(self, square: Square) -> bool:
        return square in self._causes

    def grounds(self, squares: Iterable[Square]) -> set[Clue]:
        """The clues that went into settling those of the squares that are settled."""
        used = set()
        waiting = [square for square in squares if square in self._causes]
        while waiting:
            square = waiting.pop()
            clue = self._causes[square]
            if clue not in used:
                used.add(clue)
                waiting += clue.squares & (self.bombs if square in self.safe else self.safe)
        return used

    def remainder(self, puzzle: Puzzle) -> Puzzle:
        """The puzzle with the settled squares taken out."""
        total = None if puzzle.total is None else puzzle.total - len(self.bombs)
        return Puzzle(self.rest(), puzzle.hidden.difference(self._causes), total)
