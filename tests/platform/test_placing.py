from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from xtmines.platform.desktop.placing import fitted, monitor_at
from xtmines.platform.desktop.workarounds.plain import PlainSystem
from xtmines.ui.toolkit.sizing import SMALLEST_WINDOW

NETBOOK = SimpleNamespace(x=0, y=0, width=1024, height=600)
BESIDE_IT = SimpleNamespace(x=1024, y=0, width=1920, height=1080)


@pytest.mark.parametrize("remembered", ["", "nonsense", "1280 900 10 10", "1280 900 2000 50"])
def test_the_window_and_its_title_bar_fit_a_netbook(remembered):
    width, height, *_ = fitted(remembered, [NETBOOK], 1, SMALLEST_WINDOW)
    assert (width <= 1024, height <= 600 - 64) == (True, True)


def test_a_window_that_was_at_the_very_top_leaves_room_for_its_title_bar():
    assert fitted("1280 900 0 0", [NETBOOK], 1, SMALLEST_WINDOW) == [1024, 534, 0, 24]


def test_a_window_returns_to_its_monitor_and_fills_that_one():
    monitors = [NETBOOK, BESIDE_IT]
    assert fitted("1280 900 1100 50", monitors, 1, SMALLEST_WINDOW) == [1280, 900, 1100, 50]
    (system := PlainSystem(Mock())).adopt(native := Mock())
    system.enter_full_screen(monitor_at(1740, 500, monitors))
    native.set_fullscreen.assert_called_once_with(True, BESIDE_IT)
