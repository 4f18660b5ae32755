"""Whether a handful of clues can all be met. Squares are bits, so that this is quick to ask."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product

from xtmines.core.grid import Square

#: A set of squares, and how many of them hold a bomb.
Rule = tuple[int, int]

#: A search that tries more than this gives up: the question is one for `component`.
_MOST_TRIES = 150


class SquareBits(dict[Square, int]):
    """Gives each square the next free bit when it is first asked for, which keeps sets short."""

    def __missing__(self, square: Square) -> int:
        bit = self[square] = 1 << len(self)
        return bit

    def of(self, squares: Iterable[Square]) -> int:
        return sum(map(self.__getitem__, squares))


def three_fit(first: Rule, second: Rule, third: Rule) -> bool:
    (a, need_a), (b, need_b), (c, need_c) = first, second, third
    return _overlaps_fit(
        (a.bit_count(), b.bit_count(), c.bit_count()),
        ((a & b).bit_count(), (a & c).bit_count(), (b & c).bit_count(), (a & b & c).bit_count()),
        (need_a, need_b, need_c),
    )


@lru_cache(maxsize=4096)
def _overlaps_fit(
    sizes: tuple[int, int, int], overlaps: tuple[int, int, int, int], needs: tuple[int, int, int]
) -> bool:
    """Try each number of bombs in each overlap. What a rule then lacks must fit in its own."""
    in_ab, in_ac, in_bc, in_all = overlaps
    own_a = sizes[0] - in_ab - in_ac + in_all
    own_b = sizes[1] - in_ab - in_bc + in_all
    own_c = sizes[2] - in_ac - in_bc + in_all
    need_a, need_b, need_c = needs
    rooms = (in_all, in_ab - in_all, in_ac - in_all)
    for abc, ab, ac in product(*[range(room + 1) for room in rooms]):
        if 0 <= need_a - abc - ab - ac <= own_a:
            lack_b, lack_c = need_b - abc - ab, need_c - abc - ac
            if max(0, lack_b - own_b, lack_c - own_c) <= min(in_bc - in_all, lack_b, lack_c):
                return True
    return False


def all_fit(rules: Sequence[Rule], bombs: int, safe: int) -> bool | None:
    """Whether they can still be met with these bombs and safe squares. None if it is too hard.

    They must fit without them. So the search can stop once the rules that it has disturbed stand
    apart from all others.
    """
    given = set(rules)
    waiting = [(rules, bombs, safe | bombs)]
    for _ in range(_MOST_TRIES):
        left = _followed(*waiting.pop())
        if left is None:
            if not waiting:
                return False
            continue
        seen = shared = 0
        for squares, _ in left:
            shared |= seen & squares
            seen |= squares
        disturbed = [rule[0] for rule in left if rule[0] & shared and rule not in given]
        if not disturbed:
            return True
        lot = min(disturbed, key=int.bit_count) & shared
        square = lot & -lot
        for squares, _ in left:
            lot &= squares if squares & square else ~squares
        # The squares of a lot are alike, so if any of them holds a bomb, the first may.
        waiting += (left, square, square), (left, 0, lot)
    return None


def _followed(rules: Sequence[Rule], bombs: int, known: int) -> Sequence[Rule] | None:
    """The rules that are left when each has settled all it can. None if one is broken."""
    before = None
    while known != before:
        before, left = known, []
        for squares, need in rules:
            if squares & known:
                need -= (squares & bombs).bit_count()
                squares ^= squares & known
            room = squares.bit_count()
            if 0 < need < room:
                left.append((squares, need))
            elif need in (0, room):
                known |= squares
                bombs |= squares if need else 0
            else:
                return None
        rules = left
    return rules
