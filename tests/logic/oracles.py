"""Slow and plain ways to get the engine's answers, which share no code with it."""

from itertools import combinations

from xtmines.field.dice import Dice
from xtmines.field.grid import START, Grid
from xtmines.field.layout import Layout
from xtmines.field.position import Position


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
        self.meets = {
            number: self._exactly(count, position.grid.neighbours(number))
            for number, count in position.counts.items()
        }
        self.meets_total = self.everything
        if position.total is not None:
            self.meets_total = self._exactly(position.total, list(position.grid.squares()))

    def _exactly(self, count, squares):
        count -= len(self.position.known_bombs.intersection(squares))
        by_count = {0: self.everything}
        for bomb in (self.with_bomb[square] for square in squares if square in self.with_bomb):
            by_count = {
                n: by_count.get(n, 0) & ~bomb | by_count.get(n - 1, 0) & bomb
                for n in range(len(by_count) + 1)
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
        layouts = self.fitting(self.position.counts, True)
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


def drawn(*rows, total=None):
    """Digits are open, `F` is a known bomb, `x` is known clear, and the rest is hidden."""
    signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    return Position(
        Grid(len(rows[0]), len(rows)),
        {square: int(sign) for square, sign in signs.items() if sign.isdigit()},
        total,
        frozenset(square for square, sign in signs.items() if sign == "x"),
        frozenset(square for square, sign in signs.items() if sign == "F"),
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

    def play(self, tier, is_done):
        while not is_done():
            views = {
                frozenset(self.unknown.intersection(self.layout.grid.neighbours(number)))
                for number in self.opened
            } - {frozenset()}
            settled = next(filter(None, (self._by(views, n) for n in range(1, tier + 1))), None)
            if not settled:
                return False
            self.unknown -= settled
            self.opened |= settled - self.layout.bombs
        return True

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
