"""Slow and plain ways to get the engine's answers, which share no code with it."""

from dataclasses import replace
from itertools import combinations

from tests.coach.checker import directly_beside, seen_from
from xtmines.core.dice import Dice
from xtmines.core.grid import START, Grid
from xtmines.core.kinds import Sighted
from xtmines.core.layout import Layout
from xtmines.core.position import Position
from xtmines.core.terrain import TOWER, Terrain


def hidden_squares(position):
    known = position.counts.keys() | position.known_clear | position.known_bombs
    return [square for square in position.grid.squares() if square not in known]


class BruteForce:
    """Every layout of the hidden squares. A set of layouts is an integer with a bit for each."""

    def __init__(self, position):
        self.position = position
        hidden = hidden_squares(position)
        self.everything = 1
        self.with_bomb = {}
        for index, square in enumerate(hidden):
            half = 1 << index
            self.with_bomb = {at: bits | bits << half for at, bits in self.with_bomb.items()}
            self.with_bomb[square] = self.everything << half
            self.everything |= self.everything << half
        for square in directly_beside(position.exploded) & self.with_bomb.keys():
            self.everything &= ~self.with_bomb[square]
        self.with_bomb = {at: bits & self.everything for at, bits in self.with_bomb.items()}
        self.meets = {
            number: self._exactly(position.count_on(number), seen_from(position, number))
            for number in (*position.counts, *position.sighted)
        }
        self.meets_total = self.everything
        if position.total is not None:
            self.meets_total = self._exactly(position.total, list(position.grid.squares()))

    def _exactly(self, count, squares):
        count -= len(self.position.known_bombs.intersection(squares))
        by_count = {0: self.everything}
        for bomb in (self.with_bomb[square] for square in squares if square in self.with_bomb):
            clear = self.everything ^ bomb
            by_count = {
                n: by_count.get(n, 0) & clear | by_count.get(n - 1, 0) & bomb
                for n in range(min(len(by_count), count) + 1)
            }
        return by_count.get(count, 0)

    def fitting(self, numbers, uses_total):
        layouts = self.meets_total if uses_total else self.everything
        for number in numbers:
            layouts &= self.meets[number]
        return layouts

    def proves(self, numbers, square, uses_total):
        layouts = self.fitting(numbers, uses_total)
        return layouts & self.with_bomb[square] in (0, layouts)

    def odds(self):
        """None if no layout fits."""
        layouts = self.fitting(self.meets, True)
        if not layouts:
            return None
        return {
            square: (layouts & bomb).bit_count() / layouts.bit_count()
            for square, bomb in self.with_bomb.items()
        }


def small_position(seed):
    """A true position with at most 15 hidden squares, some with a total, craters or flags."""
    dice = Dice(seed, "small position")
    grid = Grid(3 + dice.below(5), 2 + dice.below(4))
    squares = dice.sample(list(grid.squares()), grid.area)
    covered = squares[: min(grid.area - 1, 5 + dice.below(11))]
    layout = Layout(grid, frozenset(covered[: dice.below(len(covered) * 2 // 3 + 1)]))
    given = frozenset(dice.sample(covered, dice.choice([0, 0, 1, 2])))
    craters = frozenset(square for square in squares[len(covered) + 1 :] if not dice.below(5))
    return Position(
        grid,
        {at: layout.count(at) for at in squares[len(covered) :] if at not in craters},
        total=len(layout.bombs) if dice.below(3) else None,
        known_clear=given - layout.bombs | craters,
        known_bombs=given & layout.bombs,
    )


def small_tour_position(seed):
    """Wider and with less on show: barriers, fog, belts, and up to three towers."""
    dice = Dice(seed, "small tour position")
    grid = Grid(4 + dice.below(5), 3 + dice.below(4))
    squares = dice.sample(list(grid.squares()), grid.area)
    hidden = squares[: min(grid.area - 4, 7 + dice.below(8))]
    belts = squares[len(hidden) + 3 :][: dice.choice([0, 1, 3, grid.area // 2])]
    towers = squares[len(hidden) :][: 1 + dice.below(3)]
    bombs = frozenset(hidden[: 1 + dice.below(len(hidden) * 2 // 3)] + belts)
    layout, clear = Layout(grid, bombs), sorted(set(squares) - {*hidden, *belts})
    counts = {at: layout.count(at) for at in clear if at not in towers and not dice.below(3)}
    position = Position(
        grid,
        counts,
        total=len(bombs) if dice.below(2) else None,
        known_clear=frozenset(clear).difference(counts),
        known_bombs=frozenset(belts),
        sighted=towers_at(grid, dict.fromkeys(towers, 0)),
    )
    seen = {at: len(bombs & seen_from(position, at)) for at in towers}
    return replace(position, sighted=towers_at(grid, seen))


def towers_at(grid, counts):
    terrain = Terrain(towers=frozenset(counts))
    return {at: Sighted(n, terrain.sight_of(grid, at), TOWER) for at, n in counts.items()}


def meshed_position(seed):
    """Numbers on some of a chessboard's black squares, which makes for suppositions and cases."""
    dice, grid = Dice(seed, "meshed position"), Grid(7, 7)
    numbers = dice.sample([(x, y) for x, y in grid.squares() if (x + y) % 2], 18)
    layout = Layout(grid, frozenset(dice.sample(sorted(set(grid.squares()) - {*numbers}), 15)))
    return Position(grid, {at: layout.count(at) for at in numbers})


def drawn(*rows, total=None, towers=()):
    """Digits are open, `F` is a known bomb, `x` is known clear, and the rest is hidden.

    `T` is a tower, and `towers` are their counts, row by row.
    """
    signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    grid = Grid(len(rows[0]), len(rows))
    seen = dict(zip((square for square, sign in signs.items() if sign == "T"), towers, strict=True))
    return Position(
        grid,
        {square: int(sign) for square, sign in signs.items() if sign.isdigit()},
        total,
        frozenset(square for square, sign in signs.items() if sign in "xT"),
        frozenset(square for square, sign in signs.items() if sign == "F"),
        towers_at(grid, seen),
    )


def lattice(grid):
    """Numbers on every other square of every other row: as tangled as positions get."""
    counts = {(x, y): 3 for x, y in grid.squares() if x % 2 and y % 2}
    return Position(grid, counts, total=grid.area // 4)


class PlainPlayer:
    """Opens all that sets of up to `tier` numbers prove, by trying every filling of them."""

    def __init__(self, layout, start=START, known_clear=()):
        self.layout = layout
        self.opened = {start}
        self.unknown = set(layout.grid.squares()) - {start, *known_clear}
        self._tried = set()
        self._finished = set()

    def play(self, tier, is_done):
        while not is_done():
            seen = {number: self._view_from(number) for number in self.opened - self._finished}
            self._finished.update(number for number, view in seen.items() if not view)
            views = set(seen.values()) - {frozenset()}
            settled = next(filter(None, (self._by(views, n) for n in range(1, tier + 1))), None)
            if not settled:
                return False
            self.unknown -= settled
            self.opened |= settled - self.layout.bombs
        return True

    def _view_from(self, number):
        return frozenset(self.unknown.intersection(self.layout.grid.neighbours(number)))

    def _by(self, views, size):
        groups = {frozenset([view]) for view in views}
        if size > 1:
            near = {view: [other for other in views if view & other] for view in views}
            groups = {
                frozenset([view, *others])
                for view in views
                for others in combinations(near[view], size - 1)
            }
        groups -= self._tried
        self._tried |= groups
        return {square for group in groups for square in self._same_in_every_filling(group)}

    def _same_in_every_filling(self, group):
        fillings, filled = [frozenset()], frozenset()
        for view in group:
            need = len(view & self.layout.bombs)
            fillings = [
                bombs.union(more)
                for bombs in fillings
                if len(bombs & view) <= need
                for more in combinations(view - filled, need - len(bombs & view))
            ]
            filled |= view
        return frozenset.intersection(*fillings) | filled.difference(*fillings)


def can_cross(layout, tier, *, knows_flag=True):
    goal = layout.grid.goal
    player = PlainPlayer(layout, known_clear=[goal] if knows_flag else [])
    return player.play(tier, lambda: player.opened.intersection(layout.grid.neighbours(goal)))


def can_dig_out(layout, start):
    player = PlainPlayer(layout, start)
    return player.play(2, lambda: player.unknown <= layout.bombs)
