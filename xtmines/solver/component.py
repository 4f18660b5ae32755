"""Every way to meet a set of clues that hang together, without listing the ways.

Squares that touch the same clues are interchangeable, and are taken together as a lot. The lots
are filled one after another. Part of the way through, all that matters for the rest is how many
bombs each half-filled clue has so far: the state. Ways that reach the same state are merged, so
the work grows with how many clues are half-filled at once, not with how long the edge of the
open ground is. The ways to meet all the clues are then the paths through a narrow graph.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from xtmines.core.grid import Square
from xtmines.solver.clues import Clue, Web
from xtmines.solver.limits import Impossible, Work

# A state is one integer with a tally for each half-filled clue. A tally starts so that it reads
# _MET when its clue has all its bombs, and one bomb more sets the bit above. A clue may need 31.
_TALLY_BITS = 6
_MET = 0b011111
_OVER = 0b100000
#: A link is dearer than a sum, and is kept in memory.
_STEPS_A_LINK = 5


class Lot(NamedTuple):
    """Squares that can be filled as one, because they touch the same clues."""

    squares: list[Square]
    #: The clues that touch these squares, by their index in the component.
    clues: tuple[int, ...]


#: A state, how many bombs the next lot gets, and the state that this leads to.
Transition = tuple[int, int, int]


class Stage(NamedTuple):
    """One layer of the graph: a lot, and each way to fill it."""

    squares: list[Square]
    links: list[Transition]


def components(clues: Sequence[Clue]) -> list[list[Clue]]:
    """The clues in sets that share no square with each other, the smallest first."""
    web = Web(clues)
    found = []
    placed: set[Clue] = set()
    for clue in clues:
        if clue not in placed:
            found.append(list(web.joined_to(min(clue.squares))))
            placed.update(found[-1])
    return sorted(found, key=len)


def stages(component: Sequence[Clue], work: Work) -> list[Stage]:
    """The graph, from state 0 to state 0, with only the links that lie on a whole path."""
    tallies = _Tallies(component)
    found = []
    states = {0}
    for lot in _narrow_order(_lots(component), len(component)):
        work.spend(len(states) * (len(lot.squares) + 1) * _STEPS_A_LINK)
        links = tallies.fill(lot, states)
        found.append(Stage(lot.squares, links))
        states = {after for _, _, after in links}
    if not states:
        raise Impossible
    for stage in reversed(found):
        stage.links[:] = [link for link in stage.links if link[2] in states]
        states = {before for before, _, _ in stage.links}
    return found


def _lots(component: Sequence[Clue]) -> list[Lot]:
    touching = defaultdict(list)
    for index, clue in enumerate(component):
        for square in clue.squares:
            touching[square].append(index)
    alike = defaultdict(list)
    for square, clues in touching.items():
        alike[tuple(clues)].append(square)
    return [Lot(alike[clues], clues) for clues in sorted(alike)]


def _narrow_order(lots: list[Lot], clue_count: int) -> Iterator[Lot]:
    """Start at the far end, and always go on with the clue that is nearest to being filled."""
    unfilled: list[list[Lot]] = [[] for _ in range(clue_count)]
    for lot in lots:
        for index in lot.clues:
            unfilled[index].append(lot)
    begun = {clue_count - 1: unfilled[-1]}
    while begun:
        choices = min(begun.values(), key=len)
        lot = choices[0]
        if len(choices) > 1:
            lot = min(choices, key=lambda lot: len([1 for at in lot.clues if at not in begun]))
        yield lot
        for index in lot.clues:
            begun[index] = unfilled[index]
            unfilled[index].remove(lot)
            if not unfilled[index]:
                del begun[index]


class _Tallies:
    """Gives each clue a place in the state for its tally. A filled clue hands its place on."""

    def __init__(self, component: Sequence[Clue]) -> None:
        self._needs = [clue.need for clue in component]
        self._room = [len(clue.squares) for clue in component]
        self._units: dict[int, int] = {}
        self._spare_units: list[int] = []

    def fill(self, lot: Lot, states: set[int]) -> list[Transition]:
        """Each way to fill the lot that leaves no clue with too many bombs or too little room."""
        units, size = self._units, len(lot.squares)
        begin = one_bomb = room = end = 0
        for index in lot.clues:
            if index not in units:
                begin += self._begin(index)
        for index in lot.clues:
            unit = units[index]
            self._room[index] -= size
            one_bomb += unit
            room += (self._room[index] + 1) * unit
            if not self._room[index]:
                end += _MET * unit
                self._spare_units.append(units.pop(index))
        over = _OVER * one_bomb
        links, fillings = [], range(size + 1)
        for state in states:
            tallies = state + begin
            for bombs in fillings:
                if tallies & over:
                    break
                if (tallies + room) & over == over:
                    links.append((state, bombs, tallies - end))
                tallies += one_bomb
        return links

    def _begin(self, index: int) -> int:
        spare = self._spare_units
        unit = self._units[index] = spare.pop() if spare else 1 << len(self._units) * _TALLY_BITS
        return (_MET - self._needs[index]) * unit
