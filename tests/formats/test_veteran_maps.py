"""Maps with the veteran's ground."""

import pytest

from xtmines.dealer.veteran.terrain import VeteranTerrain
from xtmines.formats.maps import parse_map


@pytest.mark.parametrize("row", ["#MMW##", "##WMW.", "###MWM", "#HWW*."])
def test_a_row_of_marsh_behind_barriers_is_no_comment(row):
    text = f"#well mined\nS.....\n......\n{row}\n.....F\n"
    layout = parse_map(text.encode(), VeteranTerrain).layout
    assert (layout.grid.height, layout.flag) == (4, (5, 3))
    assert layout.terrain.marsh == {(x, 2) for x, sign in enumerate(row) if sign in "MW"}
