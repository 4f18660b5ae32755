"""Fog, marsh and clues, spread along the way so that each stretch has something of its own."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from xtmines.core.dice import Dice
from xtmines.core.grid import Square
from xtmines.core.terrain import TOWER_REACH, Aim
from xtmines.dealer.tour.ground import first_ring
from xtmines.dealer.tour.shapes import BOARD, EVERYWHERE, FIELD, between, box, dots, oval, widened
from xtmines.dealer.veteran.sketch import Sketch, side_rings
from xtmines.dealer.veteran.terrain import LONGEST_BEAM, PLOT, VeteranTerrain

#: The first and last steps of the way are left bare.
_BARE_START, _BARE_END = 3, 2
#: In a piece's own stretch, and then along the whole way.
_TRIES, _LAST_TRIES = 12, 120
_SHORTEST_BEAM = 4
_LEAST_IN_SIGHT = 6
#: Two sights that cross share so many squares at least, and each has as many to itself.
_LEAST_PART = 2
_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
_PLOT_SIZES = ((2, 3), (3, 2), (3, 3), (2, 4), (4, 2), (3, 4), (4, 3))


class _Furnisher:
    """Each method tries to put one piece on a square of the way, and says whether it did."""

    def __init__(self, dice: Dice, sketch: Sketch, clear_air: int) -> None:
        self._dice, self._sketch = dice, sketch
        self._barriers = EVERYWHERE & ~sketch.land
        self._free = sum(sketch.from_start) & ~(BOARD.spread(sketch.start) | sketch.goals)
        self._free &= ~(sketch.spared | sketch.sidings)
        self._counted = 0
        #: The sights that no other crosses yet, and the one that the next clue is to cross.
        self.lone: list[int] = []
        self.crossed = 0
        #: No marsh lies in a tower's sight, which would tell all that the marsh keeps back.
        self._watched = 0
        self._clear_air = widened(sketch.clearings, clear_air) | BOARD.spread(sketch.clearings)
        #: Who lands from a short cut needs full counts about him.
        self._landings = BOARD.spread(sketch.spared)
        self._clear_air |= BOARD.spread(self._landings)
        # Fog in a belt's gap would leave too little to read there for any stop to be sown.
        self._clear_air |= widened(sketch.belts, 2)
        self._fog = self._marsh = self._towers = self._searchlights = self._signs = 0
        self._aims: list[Aim] = []

    @property
    def has_fog(self) -> bool:
        return bool(self._fog)

    @property
    def has_marsh(self) -> bool:
        return bool(self._marsh)

    def terrain(self) -> VeteranTerrain:
        def squares(bits: int) -> frozenset[Square]:
            return frozenset(BOARD.squares(bits))

        sketch = self._sketch
        return VeteranTerrain(
            start=BOARD.squares(sketch.start)[0],
            flag=BOARD.squares(sketch.flag)[0],
            barriers=squares(self._barriers),
            belts=squares(sketch.belts),
            towers=squares(self._towers),
            fog=squares(self._fog),
            crates=squares(sketch.crates),
            comrades=squares(sketch.comrades),
            aims=frozenset(self._aims),
            marsh=squares(self._marsh),
            searchlights=squares(self._searchlights),
            plots=squares(self._signs),
        )

    def marsh(self, square: Square) -> bool:
        across, down = self._dice.choice(((1, 2), (2, 1), (2, 2)))
        taken = self._marsh | self._watched | BOARD.spread(self._fog | self._sketch.clearings)
        patch = self._joined(square, oval(square, across, down) & ~(taken | self._landings))
        if patch.bit_count() < _LEAST_IN_SIGHT:
            return False
        # Counts of both kinds lie side by side round a tussock of dry ground.
        patch &= ~dots(self._dice.sample(BOARD.squares(patch), patch.bit_count() // 4))
        self._marsh |= patch
        return True

    def fog(self, square: Square) -> bool:
        """A drift that slants with the wind. No count reaches through one, so it leaves a way."""
        (x, y), dice = square, self._dice
        wind, length = dice.choice((-1, 0, 1)), between(dice, 1, 2)
        x -= dice.below(length + 1)
        rows = range(-dice.below(2), between(dice, 1, 2) + 1)
        drift = sum(box(x + wind * row, y + row, x + wind * row + length, y + row) for row in rows)
        drift &= self._free & ~(self._clear_air | BOARD.spread(self._fog | self._marsh))
        if drift.bit_count() < 4 or not self._sketch.is_sound(self._fog | drift):
            return False
        self._fog |= drift
        return True

    def searchlight(self, square: Square) -> bool:
        across, down = self._dice.choice(_SIDES)
        x, y = square
        while FIELD.holds((x, y)) and BOARD.bit((x, y)) & self._sketch.land:
            x, y = x - across, y - down
        beam = dots(self._lit((x, y), across, down))
        is_of_use = beam.bit_count() >= _SHORTEST_BEAM and beam & BOARD.bit(square)
        if BOARD.near((x, y), 1) & self._searchlights:  # Side by side, two beams look like one.
            return False
        if not is_of_use or beam & ~self._free or not self._post(dots([(x, y)]), beam):
            return False
        self._searchlights |= dots([(x, y)])
        self._aims.append(((x, y), ((x + across, y + down),)))
        return True

    def plot(self, square: Square) -> bool:
        width, height = self._dice.choice(_PLOT_SIZES)
        x, y = square[0] - self._dice.below(width), square[1] - self._dice.below(height)
        fenced = self._joined(square, box(x, y, x + width - 1, y + height - 1))
        # A sign beside two plots might be either's.
        posts = BOARD.spread_straight(fenced) & self._barriers & ~BOARD.spread(self._counted)
        if fenced.bit_count() not in PLOT.aim_sizes or not posts:
            return False
        sign = self._dice.choice(BOARD.squares(posts))
        if BOARD.spread(fenced) & self._signs or not self._post(BOARD.bit(sign), fenced):
            return False
        self._signs |= BOARD.bit(sign)
        self._aims.append((sign, tuple(BOARD.squares(fenced))))
        return True

    def tower(self, square: Square) -> bool:
        shore = BOARD.spread_straight(self._free) & self._barriers
        if not (posts := BOARD.near(square, TOWER_REACH) & shore):
            return False
        post = self._dice.choice(BOARD.squares(posts))
        sight = BOARD.near(post, TOWER_REACH) & self._sketch.land & ~self._sketch.belts
        is_of_use = sight.bit_count() >= _LEAST_IN_SIGHT and sight == self._joined(square, sight)
        if not is_of_use or not self._post(BOARD.bit(post), sight):
            return False
        self._towers |= BOARD.bit(post)
        self._watched |= sight
        return True

    def _lit(self, light: Square, across: int, down: int) -> Iterator[Square]:
        for way in range(1, LONGEST_BEAM + 1):
            square = (light[0] + way * across, light[1] + way * down)
            if not FIELD.holds(square) or not BOARD.bit(square) & self._sketch.land:
                return
            yield square

    def _joined(self, square: Square, shape: int) -> int:
        """The free part of the shape that is of one piece with the square."""
        shape &= self._free
        return sum(side_rings(BOARD.bit(square) & shape, shape))

    def _post(self, post: int, sight: int) -> bool:
        """Give a barrier's square to a clue, if its sight overlaps just what it is meant to."""
        if not post & self._barriers or sight & self._counted & ~self.crossed:
            return False
        if self.crossed:
            parts = (sight & self.crossed, sight & ~self.crossed, self.crossed & ~sight)
            if min(part.bit_count() for part in parts) < _LEAST_PART:
                return False
            self.lone.remove(self.crossed)
        else:
            self.lone.append(sight)
        self._barriers ^= post
        self._counted |= sight
        return True


PIECES: dict[str, Callable[[_Furnisher, Square], bool]] = {
    "M": _Furnisher.marsh,
    "F": _Furnisher.fog,
    "L": _Furnisher.searchlight,
    "P": _Furnisher.plot,
    "T": _Furnisher.tower,
}


def furnish(
    dice: Dice, sketch: Sketch, pieces: str, crossings: int, clear_air: int
) -> VeteranTerrain:
    """The clues share out the way among them, and so do the patches, which may lie under them."""
    furnisher = _Furnisher(dice, sketch, clear_air)
    way = sketch.main_way[_BARE_START:-_BARE_END]

    def place(letter: str, steps: list[int], tries: int = _TRIES) -> bool:
        squares = BOARD.squares(sum(steps))
        return any(PIECES[letter](furnisher, dice.choice(squares)) for _ in range(tries))

    def share_out(letters: str) -> list[str]:
        """Gives those that found no room in their stretch."""
        chosen = [letter for letter in pieces if letter in letters]
        ends = [len(way) * end // len(chosen) for end in range(len(chosen) + 1)] if chosen else []
        stretches = zip(dice.sample(chosen, len(chosen)), pairwise(ends), strict=True)
        return [letter for letter, (first, last) in stretches if not place(letter, way[first:last])]

    for letter in share_out("LPT"):
        place(letter, way, _LAST_TRIES)
    # The last puzzle needs a clue at hand.
    late = sketch.main_way[2 - sketch.last_stretch : -_BARE_END - 1]
    if all((sight & sum(late)).bit_count() < _SHORTEST_BEAM for sight in furnisher.lone):
        any(place(letter, late) for letter in "TPL")
    # From the flag back, so that the richest ground comes last.
    for sight in sorted(furnisher.lone, key=lambda sight: first_ring(sketch.to_flag, sight)):
        if crossings:
            furnisher.crossed = sight
            crossings -= any(place(letter, [sight], 2 * _TRIES) for letter in dice.sample("TL", 2))
    for letter in share_out("MF"):
        if letter == "M" or not furnisher.has_fog:
            place(letter, way, _TRIES if letter == "M" and furnisher.has_marsh else _LAST_TRIES)
    return furnisher.terrain()
