from hypothesis import given
from hypothesis import strategies as st

from xtmines.ui.pager import Pager
from xtmines.ui.toolkit.wheel import Wheel


@given(st.lists(st.integers(0, 300)), st.sampled_from([-1, 1]), st.integers(1, 3))
def test_no_fraction_is_lost(hundredths, sign, steps_a_notch):
    wheel = Wheel(steps_a_notch)
    steps = sum(wheel.steps(sign * each / 100) for each in hundredths)
    assert steps == sign * (sum(hundredths) * steps_a_notch // 100)


def test_turning_back_starts_afresh():
    wheel = Wheel()
    assert [wheel.steps(notches) for notches in (0.9, -1, 0.5)] == [0, -1, 0]


def test_small_steps_turn_a_page():
    pager = Pager(lambda: range(100), 10)
    for _ in range(25):
        pager.on_scroll(0, 0.1)
    assert pager.page == 2
