import pytest
from hypothesis import given
from hypothesis import strategies as st

from xtmines.platform.frame import Piece, quad
from xtmines.store.preferences.settings import TEXT_SIZES
from xtmines.ui.toolkit.clipping import clipped
from xtmines.ui.toolkit.sizing import SMALLEST_WINDOW, sizing_for


@pytest.mark.parametrize(
    ("size", "density", "expected"),
    [
        ((800, 525), 1, (0.875, False)),
        ((1366, 768), 1, (1, False)),
        ((1920, 1080), 1, (1.5, False)),
        ((2732, 1536), 2, (2, False)),
        ((799, 600), 1, (1, True)),
        ((1000, 524), 1, (1, True)),
        ((1170, 2532), 3, (3, True)),
        ((2216, 788), 2.625, (2.625, True)),
    ],
)
def test_a_window_gets_its_scale_and_layout(size, density, expected):
    assert sizing_for(size, density)[:2] == expected


@given(
    st.integers(SMALLEST_WINDOW[0], 4000),
    st.integers(SMALLEST_WINDOW[1], 2400),
    st.sampled_from([1, 2, 3]),
    st.sampled_from(TEXT_SIZES),
    st.booleans(),
)
def test_every_layout_has_the_room_that_screens_count_on(width, height, density, text, has_touch):
    size = (width * density, height * density)
    scale, is_compact, _ = sizing_for(size, density, text / 100, has_touch=has_touch)
    least = SMALLEST_WINDOW if is_compact else (800, 600)
    assert size[0] / scale >= least[0] and size[1] / scale >= least[1]
    assert scale >= sizing_for(size, density, has_touch=has_touch).scale
    assert scale >= density or not is_compact
    assert is_compact or not has_touch


@pytest.mark.parametrize("size", [(800, 525), (1280, 900), (1366, 768), (1920, 1080), (3840, 2160)])
def test_each_size_of_text_is_larger_than_the_last(size):
    scales = [sizing_for(size, 1, text / 100).scale for text in TEXT_SIZES]
    assert scales == sorted(set(scales))


def test_a_quad_is_cut_with_its_texture_and_one_outside_is_dropped():
    half_in, outside = quad((0, 0, 8, 20), (0, 100, 4, 110)), quad((0, 0, 8, 10), (0, 0, 1, 1))
    pieces = [Piece(None, half_in + outside, (0, 0, 8, 20)), Piece(None, outside, (0, 0, 8, 10))]
    assert clipped(pieces, 10, 16) == [
        Piece(None, quad((0, 10, 8, 16), (0, 105, 4, 108)), (0, 10, 8, 16))
    ]
