"""What kind of thought a stop takes. A player finds the easiest way on, so that one names it."""

from enum import Enum
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from xtmines.core.bitboard import Bitboard
from xtmines.dealer.veteran.survey import VeteranSurvey, counts_on


class Thought(Enum):
    """From the easiest to the hardest."""

    #: Two ordinary counts in a pattern that a veteran knows by heart, such as 1-1 or 1-2 by a wall.
    STOCK = "stock"
    #: Two ordinary counts in any other way.
    PAIR = "pair"
    #: No two ordinary counts will do. It takes a clue's count or one in marsh, with another.
    MIXED = "mixed"
    #: No two counts of any kind will do.
    DEEP = "deep"


class Insight(NamedTuple):
    """All that two counts at a time settle."""

    thought: Thought
    settled: int
    #: The unknown squares of those counts among them that have a sight of their own.
    views: tuple[int, ...]


def insight(survey: VeteranSurvey) -> Insight:
    """Where single numbers have run dry."""
    board, unknown, bombs = survey.board, survey.unknown, survey.bombs
    #: For each view, the ordinary counts that have it.
    seers: dict[int, int] = dict.fromkeys(survey.own_views(unknown), 0)
    for count, around in counts_on(board, board.spread(unknown) & survey.opened):
        view = around & unknown
        seers[view] = seers.get(view, 0) | count
    thought, settled, own = Thought.DEEP, 0, list[int]()
    for view, other in combinations(seers, 2):
        if (shared := view & other) and (view ^ other) & bombs in (view ^ shared, other ^ shared):
            settled |= view ^ other
            if not (seers[view] and seers[other]):
                own += [one for one in (view, other) if not seers[one]]
                thought = Thought.MIXED if thought is Thought.DEEP else thought
            elif thought is not Thought.STOCK:
                are_side_by_side = board.spread_straight(seers[view]) & seers[other]
                is_an_edge = are_side_by_side and 2 in (view.bit_count(), other.bit_count())
                is_stock = is_an_edge or _is_in_line(board, view | other)
                thought = Thought.STOCK if is_stock else Thought.PAIR
    return Insight(thought, settled, tuple(own))


@lru_cache(1024)
def _is_in_line(board: Bitboard, squares: int) -> bool:
    columns, rows = zip(*board.squares(squares), strict=True)
    return 1 in (len({*columns}), len({*rows}))
