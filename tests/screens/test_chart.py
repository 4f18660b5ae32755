"""Sweep's chart."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.screens.digging import clear
from xtmines.modes.sweep.history import PastGame
from xtmines.modes.sweep.screens.chart import ChartScreen
from xtmines.modes.sweep.screens.plot import ticks, trend
from xtmines.store.disk.documents import encode
from xtmines.store.disk.folders import data_folder
from xtmines.ui.replay.viewer import Viewer


def have_played(*games):
    """Each is seconds, and the 3BV solved out of 100."""
    data_folder().mkdir(parents=True, exist_ok=True)
    past = (
        PastGame(f"{n:016x}", "2026-01-02T03:04:05Z", "expert", False, s * 1000, 100, solved, 200)
        for n, (s, solved) in enumerate(games)
    )
    (data_folder() / "sweep-history.jsonl").write_bytes(b"".join(map(encode, past)))


def test_a_win_goes_on_the_chart_and_can_be_watched_from_there(play):
    player = play("sweep", "intermediate", "--fair")
    player.click("Chart")
    assert "Win a fair intermediate game" in player.text
    player.press("Escape")
    player.click((8, 8))
    player.wait(3)
    clear(player)
    player.press("Return")
    player.wait_for_text("1st place")
    player.click("Chart")
    assert "won in 3." in player.text
    player.press("Return")
    player.wait_for_screen(Viewer)


def test_the_pointer_and_the_arrows_choose_a_game(play):
    have_played((100, 100), (30, 60), (80, 100), (0, 100))
    player = play("sweep")
    player.click("scores")
    player.click("Chart")
    assert "Wins 2 Best time 80.000 Time, last 2 90.000 Best 3BV/s 1.25" in player.text
    assert "won in 80.000 s, 3BV 100, 1.25 3BV/s, 200 clicks, 50%" in player.text
    player.press("Left", "Left", "Left")
    assert "won in 100.000 s" in player.text
    player.click("plots")
    assert "lost after 30.000 s, 3BV 60/100, 2.00 3BV/s" in player.text
    player.click("With losses")
    assert len(player.on(ChartScreen).games) == 2
    player.click("Fair")
    assert "Nothing to draw yet" in player.text


@pytest.mark.parametrize(
    "games", [[(9, 50)], [(7, 100)] * 3, [(10**7, 100), *((n, 100) for n in range(1, 1200))]]
)
def test_any_history_fits_the_smallest_window(play, games):
    have_played(*games)
    player = play("sweep", "expert")
    player.resize(800, 600)
    player.click("Chart")
    assert len(player.on(ChartScreen).games) == min(len(games), 1000)
    assert player.clipped == []
    player.click("Last 50 only")
    assert len(player.on(ChartScreen).games) == min(len(games), 50)


@given(st.lists(st.floats(0.001, 1e8), min_size=1, max_size=20))
def test_the_scale_is_short_and_holds_the_better_half(values):
    values = [round(value, 3) for value in values]
    scale = ticks(values)
    assert 2 <= len(scale) <= 8
    assert 0 <= scale[0] <= min(values)
    assert scale[-1] >= sorted(values)[len(values) // 2]


def test_one_odd_game_does_not_move_the_trend():
    assert trend((40,) * 9 + (4000, 40)) == [40] * 11
