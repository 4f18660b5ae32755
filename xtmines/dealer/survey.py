"""How far logic gets on a layout, worked out quickly by someone who can see the bombs.

A player compares counts, but whoever sees the layout can skip the sums. A number settles its
unknown neighbours exactly when they are all alike. Two numbers settle something exactly when
the squares that only the first touches are all bombs and those that only the second touches are
all clear, for only then is the difference of their counts as large as it can be. The same holds
for one number set against two others. These are questions about sets, which bitboards answer.
"""

from collections.abc import Collection
from functools import lru_cache
from itertools import combinations

from xtmines.core.bitboard import Bitboard, places, shifted


class Survey:
    """Finds how far logic gets, by opening every square as soon as it is proved safe."""

    def __init__(self, board: Bitboard, bombs: int, start: int, flag: int = 0) -> None:
        self.board = board
        self.bombs = bombs
        self.opened = start
        self.unknown = board.everything & ~start & ~flag
        self._beside_flag = board.spread(flag)
        self._unknown_at_last_triples = board.everything

    @property
    def is_finished(self) -> bool:
        """Whether the flag is within a step or, where there is none, all is dug."""
        if self._beside_flag:
            return bool(self.opened & self._beside_flag)
        return not self.unknown & ~self.bombs

    def finish(self, highest_tier: int) -> bool:
        """Go on until finished or stuck, and say whether finished."""
        while not self.is_finished:
            if not self.advance(highest_tier):
                return False
        return True

    def advance(self, highest_tier: int) -> bool:
        """Learn what the lowest tier that gives anything gives, and say whether one did."""
        settled = self._by_one_number()
        if not settled and highest_tier >= 2:
            settled = self._by_two_numbers()
        if not settled and highest_tier >= 3:
            settled = self._by_three_numbers()
        self.learn(settled)
        return bool(settled)

    def learn(self, settled: int) -> None:
        self.unknown ^= settled
        self.opened |= settled & ~self.bombs

    def move_bomb(self, source: int, target: int) -> None:
        """Carry on as if the bomb had always lain there, which earlier steps may not bear out."""
        self.bombs ^= source | target
        self.unknown |= source | target
        self.opened &= ~target

    def _by_one_number(self) -> int:
        spread = self.board.spread
        bombs = self.unknown & self.bombs
        mixed = spread(bombs) & spread(self.unknown ^ bombs)
        return spread(self.opened & ~mixed) & self.unknown

    def _by_two_numbers(self) -> int:
        numbers = self.opened & self.board.spread(self.unknown)
        bombs = self.unknown & self.bombs
        clear = self.unknown ^ bombs
        no_bomb_at = {step: numbers & ~shifted(bombs, -step) for step in self.board.steps}
        no_clear_at = {step: numbers & ~shifted(clear, -step) for step in self.board.steps}
        settled = 0
        for apart, own_steps, other_steps in _pairings(self.board):
            others = numbers
            for step in other_steps:
                others &= no_bomb_at[step]
            if not others:
                continue
            firsts = shifted(others, -apart)
            for step in own_steps:
                firsts &= no_clear_at[step]
            if firsts:
                others = shifted(firsts, apart)
                for own, other in zip(own_steps, other_steps, strict=True):
                    settled |= shifted(firsts, own) | shifted(others, other)
        return settled & self.unknown

    def _by_three_numbers(self) -> int:
        """One number against two that overlap it, looking only where something has changed."""
        spread = self.board.spread
        changed = self.unknown ^ self._unknown_at_last_triples
        self._unknown_at_last_triples = self.unknown
        numbers = spread(spread(spread(changed)) & self.unknown) & self.opened
        views = dict.fromkeys(spread(1 << place) & self.unknown for place in places(numbers))
        return by_three_views(views, self.bombs)


def by_three_views(views: Collection[int], bombs: int) -> int:
    """What one number settles against two others. A view is a number's unknown squares."""
    settled = 0
    for middle in views:
        overlapping = [view for view in views if view & middle and view != middle]
        for one, other in combinations(overlapping, 2):
            gained = middle & ~(one | other)
            lost = (one | other) & ~middle | one & other
            if (gained | lost) & bombs in (gained, lost):
                settled |= gained | lost
    return settled


@lru_cache(maxsize=8)
def _pairings(board: Bitboard) -> list[tuple[int, list[int], list[int]]]:
    """Each shift between two numbers that can overlap, with the steps that each has to itself."""
    steps = board.steps
    pairings = []
    for apart in sorted({one - other for one in steps for other in steps} - {0}):
        own = [step for step in steps if step != apart and step - apart not in steps]
        pairings.append((apart, own, [-step for step in own]))
    return pairings
