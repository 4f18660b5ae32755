from collections import Counter
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.routes import has_route
from tests.solver.fields import EXPERT, FIELD, RANKS, rank_order
from tests.solver.oracles import can_cross, can_dig_out
from xtmines.core.errors import Problem
from xtmines.core.grid import LARGEST_FIELD, START_CORNER, Grid
from xtmines.core.orders import CrossingOrder, DiggingOrder, DuelOrder
from xtmines.dealer import deal

seeds = st.integers(0, 2**128 - 1)


@cache
def deals(rank, *, fair):
    return [deal(rank_order(rank, seed, fair)) for seed in range(200)]


def assert_is_a_crossing(layout, bombs):
    assert len(layout.bombs) == bombs
    assert all(layout.grid.holds(bomb) for bomb in layout.bombs)
    assert not layout.bombs & {*START_CORNER, layout.grid.goal}
    assert has_route(layout)


@pytest.mark.parametrize("rank", RANKS)
def test_each_rank_is_fair_at_its_tier(rank):
    order = rank_order(rank, 0)
    assert all(dealt.is_fair for dealt in deals(rank, fair=True))
    for dealt in deals(rank, fair=True)[:6]:
        assert_is_a_crossing(dealt.layout, order.bombs)
        assert can_cross(dealt.layout, order.highest_tier)
        if order.beyond_tier_one:
            assert not can_cross(dealt.layout, 1)
            assert not can_cross(dealt.layout, 1, knows_flag=False)


@pytest.mark.parametrize("rank", [7, 8, 9])
def test_kings_and_up_sometimes_need_tier_three(rank):
    assert any(not can_cross(dealt.layout, 2) for dealt in deals(rank, fair=True))


@pytest.mark.parametrize(("rank", "fair"), [*((rank, True) for rank in RANKS), (9, False)])
def test_every_block_holds_its_share(rank, fair):
    bombs = [bomb for dealt in deals(rank, fair=fair) for bomb in dealt.layout.bombs]
    blocks = Counter((x // 8, y // 5) for x, y in bombs)
    del blocks[0, 0]
    assert len(blocks) == 24
    assert all(count == pytest.approx(len(bombs) / 25, rel=0.15) for count in blocks.values())


def test_the_diagonal_is_no_emptier_than_the_rest():
    diagonal = {(x, y) for x, y in FIELD.squares() if x > 3 and abs(x * 24 / 39 - y) < 1.5}
    bombs = sum(len(dealt.layout.bombs & diagonal) for dealt in deals(9, fair=True))
    assert bombs / len(diagonal) / 200 == pytest.approx(0.3, rel=0.07)


@given(st.integers(3, 30), st.integers(1, 30), seeds)
def test_landmine_is_fair_up_to_30_percent(side, percent, seed):
    mines = max(1, side * side * percent // 100)
    dealt = deal(CrossingOrder(Grid(side, side), mines, seed, fair=True))
    assert_is_a_crossing(dealt.layout, mines)
    assert dealt.is_fair
    assert can_cross(dealt.layout, 3)


@pytest.mark.parametrize("grid", [Grid(3, 3), Grid(4, 4), Grid(30, 30), Grid(128, 3)])
def test_a_wild_field_of_half_bombs_has_a_route(grid):
    for seed in range(5):
        dealt = deal(CrossingOrder(grid, grid.area // 2, seed, fair=False))
        assert_is_a_crossing(dealt.layout, grid.area // 2)
        assert not dealt.is_fair


def test_an_order_that_cannot_be_met_is_not_called_fair():
    crossing = deal(CrossingOrder(Grid(3, 3), 1, 0, fair=True, beyond_tier_one=True))
    assert not crossing.is_fair
    assert_is_a_crossing(crossing.layout, 1)
    assert not deal(DiggingOrder(Grid(2, 2), 2, 0, (0, 0), fair=True)).is_fair


@given(st.integers(8, 30), st.integers(5, 16), st.integers(13, 25), seeds)
def test_a_fair_digging_field_can_be_dug_out(width, height, percent, seed):
    grid, start = Grid(width, height), (seed % width, seed % height)
    mines = grid.area * percent // 100
    dealt = deal(DiggingOrder(grid, mines, seed, start, fair=True))
    assert dealt.is_fair
    assert len(dealt.layout.bombs) == mines
    assert not dealt.layout.bombs & {start, *grid.neighbours(start)}
    assert can_dig_out(dealt.layout, start)


@pytest.mark.parametrize(
    ("grid", "mines", "fair", "opens"),
    [
        (Grid(2, 2), 2, False, False),
        (Grid(8, 5), 36, False, False),
        (Grid(8, 5), 31, False, True),
        (EXPERT, 432, False, True),
        (LARGEST_FIELD, 5, True, True),
        (LARGEST_FIELD, 2560, True, True),
        (LARGEST_FIELD, 9216, False, True),
    ],
)
def test_the_extremes_of_digging(grid, mines, fair, opens):
    dealt = deal(DiggingOrder(grid, mines, 1, (1, 1), fair))
    assert len(dealt.layout.bombs) == mines
    assert (1, 1) not in dealt.layout.bombs
    assert (dealt.layout.count((1, 1)) == 0) == opens
    assert dealt.is_fair == fair


def assert_opens_a_duel(order):
    layout = deal(order).layout
    assert len(layout.bombs) == order.mines
    assert not layout.bombs & {order.start, *order.grid.neighbours(order.start)}
    rings = order.grid.rings(order.start, lambda square: layout.count(square) == 0)
    zeros = [order.start, *(at for ring in rings for at in ring if layout.count(at) == 0)]
    assert 3 <= len(zeros) <= 12
    assert len({x for x, _ in zeros}) > 1
    assert len({y for _, y in zeros}) > 1


def test_the_duel_opening_over_a_thousand_seeds():
    for seed in range(1000):
        assert_opens_a_duel(DuelOrder(Grid(32, 20), 109, seed, (seed % 32, seed // 32 % 20)))


@pytest.mark.parametrize("grid", [Grid(9, 9), Grid(32, 20), Grid(64, 40)])
@pytest.mark.parametrize("percent", [10, 25])
def test_the_duel_opening_in_every_corner(grid, percent):
    right, bottom = grid.goal
    for start in [(0, 0), (right, 0), (0, bottom), (right, bottom), (4, 4)]:
        for seed in range(5):
            assert_opens_a_duel(DuelOrder(grid, grid.area * percent // 100, seed, start))


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (CrossingOrder(Grid(3, 3), 5, 0, fair=False), "room for 4 bombs"),
        (DiggingOrder(Grid(2, 2), 4, 0, (0, 0), fair=False), "room for 3 bombs"),
        (DiggingOrder(EXPERT, 99, 0, (30, 0), fair=False), "outside"),
        (DuelOrder(Grid(9, 9), 1, 0, (4, 4)), "no opening"),
    ],
)
def test_an_impossible_order_names_its_cause(order, cause):
    with pytest.raises(Problem, match=cause):
        deal(order)
