import ms_toollib
from hypothesis import given
from hypothesis import strategies as st

from xtmines.core.grid import Grid
from xtmines.core.orders import DiggingOrder
from xtmines.dealer import deal
from xtmines.solver.three_bv import three_bv

MINE = -1


@given(st.integers(2, 40), st.integers(2, 25), st.integers(0, 50), st.integers(0, 10**6))
def test_3bv_agrees_with_ms_toollib(width, height, percent, seed):
    grid = Grid(width, height)
    layout = deal(DiggingOrder(grid, grid.area * percent // 100, seed, (0, 0), False)).layout
    rows = [
        [MINE if (x, y) in layout.bombs else layout.count((x, y)) for x in range(width)]
        for y in range(height)
    ]
    assert three_bv(layout) == ms_toollib.cal_bbbv(rows)
