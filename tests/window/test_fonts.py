"""Text in the system's own fonts."""

import pytest

from tests.store.playing import best_time, enter, entry
from tests.window import probes
from xtmines.modes.campaign.screens.rank_choice import RankChoice
from xtmines.platform.metrics import advance
from xtmines.store.disk.folders import score_folder

TABS = ("campaign", "sweep", "career")
NAMES = ["محمد", "שרה", "李小龍", "हिन्दी", "😀🎉", "<b>x</b> {bold True}", "W" * 32, "﷽" * 32]


def test_a_full_table_fits_the_smallest_window_in_any_script(play, field_file):
    folder = score_folder()
    names = [*NAMES, "a\x1b\u202eb\n"]
    for place in range(20):
        facts = {"start_rank": "lieutenant", "rank": "president" if place else "no such rank"}
        enter(folder, entry(99_999 - place, name=names[place % len(names)], **facts))
        enter(folder, best_time(999_000 + place, name=names[place % len(names)]))
    player = play("campaign", "--field", field_file("...", "...", "..."))
    player.resize(800, 600)
    player.press("Escape")
    player.click("Give up")
    player.click("Give up")
    player.wait_for_text("Practice sets no record")
    player.wait_for_text("99980")
    assert {*NAMES, "ab"} <= set(player.texts)
    assert player.focused_control == "New campaign"
    for tab in (*TABS[1:], TABS[0]):
        player.press("Next")
        assert player.ask(probes.table_shown) == tab
        assert player.clipped == []
    player.press("Return")
    assert player.screen is RankChoice


def test_the_screenless_font_is_as_wide_as_the_real_one(play):
    player = play()
    words = "The 2 at (14, 3) has no square left, so THIS one is safe: −10% × 1,450… Café?"
    for pixels in (9, 12, 13, 14, 15, 16, 18, 28, 42):
        for is_bold in (False, True):
            real = player.ask(probes.width_of, words, pixels, is_bold)
            estimate = sum(advance(letter, pixels, is_bold=is_bold) for letter in words)
            assert estimate == pytest.approx(real, rel=0.01), (pixels, is_bold)
