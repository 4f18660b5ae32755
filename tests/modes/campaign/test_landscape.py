"""How a battle's barriers are dressed, on fields of every shape."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from xtmines.core.grid import Grid
from xtmines.core.terrain import Terrain
from xtmines.modes.campaign.screens.scenery.battle import battle_scenery
from xtmines.modes.campaign.screens.scenery.bridges import bridges
from xtmines.modes.campaign.screens.scenery.landscape import Landscape
from xtmines.modes.campaign.screens.scenery.places import PLACES
from xtmines.ui.field import joins
from xtmines.ui.field.backdrop import backdrop
from xtmines.ui.field.camera import Camera
from xtmines.ui.field.joins import SQUARE, Rim
from xtmines.ui.toolkit.theme import load_theme

GRID = Grid(16, 12)
SHEET = load_theme("default").scenery

every_place = pytest.mark.parametrize("place", PLACES.values(), ids=lambda place: place.name)
blocks = st.tuples(st.integers(0, 15), st.integers(0, 11), st.integers(1, 12), st.integers(1, 9))
masses = st.lists(blocks, max_size=6).map(
    lambda chosen: frozenset(
        square
        for x, y, width, height in chosen
        for square in product(range(x, x + width), range(y, y + height))
        if GRID.holds(square)
    )
)


def squares_of(rows, symbol="#"):
    return frozenset(
        (x, y) for y, row in enumerate(rows) for x, each in enumerate(row) if each == symbol
    )


def touched(cutting):
    _, x, y, width, height, *_ = cutting
    columns, rows = (
        range(a // SQUARE, (a + n - 1) // SQUARE + 1) for a, n in ((x, width), (y, height))
    )
    return set(filter(GRID.holds, product(columns, rows)))


@every_place
@settings(max_examples=12, derandomize=True, deadline=None)
@given(barriers=masses)
def test_scenery_covers_every_barrier_and_no_other_square(place, barriers):
    landscape = Landscape(GRID, barriers, place, SHEET.size_of)
    whole = [cut for cut in landscape.ground if cut.width == cut.height == SQUARE]
    assert set().union(*map(touched, whole)) == barriers
    for cutting in (*landscape.ground, *landscape.props):
        width, height = SHEET.size_of(cutting.sprite)
        assert touched(cutting) <= barriers
        assert cutting.left + cutting.width <= width
        assert cutting.top + cutting.height <= height


@every_place
def test_a_large_mass_is_strewn_with_things_and_always_the_same_way(place):
    barriers = frozenset(square for square in GRID.squares() if square[0] > 2)
    one, other = (Landscape(GRID, barriers, place, SHEET.size_of) for _ in range(2))
    assert (one.ground, one.props) == (other.ground, other.props)
    assert len({cutting.sprite for cutting in (*one.ground, *one.props)}) >= 4


@every_place
def test_every_prop_and_patch_has_its_sprite(place):
    names = [f"prop/{name}" for props in place.props for name in props.names.split()]
    names += [f"scenery/{place.name}/{patch.name}" for patch in place.patches]
    assert set(names) <= SHEET.sprites.keys()
    assert {props.on for props in place.props} <= {None, "*", *(p.name for p in place.patches)}


def test_a_rim_follows_the_outline_of_a_mass():
    mass = squares_of(["###", "###", "##."])

    def kinds(square):
        cuttings = joins.rim("rim", square, mass.__contains__)
        return [Rim(cutting.left // (joins.RIM_PERIOD * SQUARE)) for cutting in cuttings]

    assert kinds((1, 0)) == [Rim.LEVEL]
    assert kinds((0, 1)) == [Rim.UPRIGHT]
    assert kinds((1, 1)) == [Rim.INNER_CORNER]
    assert kinds((0, 0)) == [Rim.OUTER_CORNER, Rim.LEVEL, Rim.UPRIGHT]


def test_a_way_over_a_river_is_a_bridge_and_a_bay_is_not():
    rows = ["..###.", "..bbb.", "..bbb.", "..###.", "..#...", "..#...", "..###."]
    assert bridges(Grid(6, 7), squares_of(rows)) == dict.fromkeys(squares_of(rows, "b"), False)
    turned = ["".join(column) for column in zip(*rows, strict=True)]
    assert bridges(Grid(7, 6), squares_of(turned)) == dict.fromkeys(squares_of(turned, "b"), True)


def test_a_scrolled_backdrop_stays_inside_what_the_camera_shows():
    camera = Camera(GRID)
    camera.first, camera.shown, camera.pixels, camera.corner = (3, 2), Grid(7, 5), 25, (10, 20)
    terrain = Terrain(barriers=frozenset(GRID.squares()))
    boxes = [piece.box for piece in backdrop(SHEET, camera, terrain, battle_scenery("lieutenant"))]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    assert (min(lefts), min(tops), max(rights), max(bottoms)) == (10, 20, 185, 145)
