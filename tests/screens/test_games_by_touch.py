"""Sweep, Countdown, Landmine, replays and the demo on a phone, with fingers alone."""

import pytest

from tests.screens.digging import mines
from tests.screens.helpers import from_the_title
from tests.screens.layout import PHONES, phone_faults
from tests.screens.test_chart import have_played
from tests.screens.test_landmine import route
from tests.screens.test_touch import in_view, on_a_phone
from tests.ui.recorded import RECORDS
from xtmines.app.menus.title import Title
from xtmines.core.board import Tile
from xtmines.ui.help import HelpScreen
from xtmines.ui.replay.viewer import Viewer

pytestmark = pytest.mark.usefixtures("seeded")


@pytest.fixture(params=PHONES, ids=["upright", "lying"])
def phone(request, play):
    return lambda *arguments: on_a_phone(play(*arguments), request.param)


def drag_to(player, square):
    """Bring it to the middle of the view, if it is out of sight."""
    while not in_view(player, square):
        middle = [round(along) for along in player.camera.view.centre]
        ways = (a - b for a, b in zip(middle, player.pixel_of(square), strict=True))
        end = (a + max(-120, min(120, way)) for a, way in zip(middle, ways, strict=True))
        player.pan(tuple(middle), tuple(end))
        player.wait(0.6)


def tap_square(player, square):
    drag_to(player, square)
    player.tap(square)


def dig_out(player):
    for square in sorted(set(player.game.grid.squares()) - set(mines(player))):
        if square not in player.game.field.counts:
            tap_square(player, square)


def press(player, *names):
    for name in names:
        player.tap(name)


def test_sweep_is_won_and_begun_again(phone):
    player = phone("sweep", "beginner")
    assert all(in_view(player, square) for square in player.game.grid.squares())
    player.tap((4, 4))
    first, second = mines(player)[:2]
    player.long_press(first)
    press(player, "mark", second, "mark")
    assert player.board.tiles[first] is player.board.tiles[second] is Tile.FLAG
    dig_out(player)
    player.wait_for_text("Your name")
    assert "Taps" in player.text and "Clicks" not in player.text
    player.tap("OK")
    player.wait_for_text("1st place")
    assert phone_faults(player) == {}
    player.tap("More")
    assert "Efficiency: " in player.text
    press(player, "Chart", "Watch")
    player.wait_for_screen(Viewer)
    press(player, "menu", "Back", "New game")
    assert player.game.first_dig is None


def test_a_finger_chooses_a_game_on_the_chart(phone):
    have_played((100, 100), (30, 60), (80, 100))
    player = phone("sweep", "expert")
    press(player, "More", "Chart")
    player.wait_for_text("Tap a game")
    plots = player.controls["plots"]
    y = round(plots.y + 80)
    player.pan((round(plots.x + 300), y), (round(plots.x + 70), y))
    assert "won in 100.000 s" in player.text
    player.tap("Later")
    assert "lost after 30.000 s" in player.text
    assert phone_faults(player) == {}


def test_a_death_in_sweep_is_explained_and_the_rest_is_under_more(phone):
    player = phone("sweep", "beginner")
    press(player, "More", "Expert", (4, 4))
    assert player.camera.side == 36
    assert "a drag moves the view" in player.text
    press(player, "More", "pause")
    assert "Tap to go on" in player.text
    player.tap("resume")
    tap_square(player, mines(player)[-1])
    player.wait_for_text("Boom!")
    player.wait(1)
    assert in_view(player, mines(player)[-1])
    assert phone_faults(player) == {}
    player.tap("More")
    assert phone_faults(player) == {}
    press(player, "Whole field", "menu", "help")
    assert player.screen is HelpScreen


def test_countdown_is_won_with_its_clock_hidden(phone):
    player = phone("countdown", "14x14x25")
    player.app.preferences.change_settings(hide_clock=True)
    press(player, "More", "Back")
    assert "once you tap a square" in player.text
    player.tap((4, 4))
    assert "----" in player.texts
    player.tap("More")
    assert "Time, of 5:00: -:--" in player.texts
    player.tap("Back")
    dig_out(player)
    assert "The field is clear" in player.text
    assert phone_faults(player) == {}


def test_landmine_is_won_on_one_leg(phone):
    player = phone("landmine")
    player.tap("Mark")
    assert "mark and unmark" in player.text
    player.long_press((3, 3))
    assert (3, 3) in player.board.tiles
    press(player, (3, 3), "Mark")
    for square in route(player, min(mines(player), key=max)):
        tap_square(player, square)
    player.wait_for_text("You lost a leg.")
    assert phone_faults(player) == {}
    player.wait(3)
    for square in route(player, player.game.grid.goal):
        assert in_view(player, square)
        player.tap(square)
    assert player.game.ending == "won"
    player.tap("More")
    assert "Wins on one leg: 1" in player.text
    press(player, "Back", "New game")
    assert player.game.steps == 0


@pytest.mark.parametrize("game", RECORDS)
def test_a_finger_seeks_in_a_replay_and_the_camera_follows(phone, tmp_path, game):
    (tmp_path / "sent.xtm").write_text(str(RECORDS[game]()))
    player = phone("replay", tmp_path / "sent.xtm")
    player.wait_for_screen(Viewer)
    press(player, "More", "Back", "Speed")
    playback, (x, y) = player.playback, player.pixel_of("seek")
    assert (playback.is_playing, playback.speed) == (False, 2)
    player.pan((x - 60, y), (x, y))
    assert playback.position == pytest.approx(playback.reel.length / 2, rel=0.02)
    player.pan((x, y), (round(player.controls["seek"].right), y))
    player.wait(3)
    assert playback.is_at_end
    assert in_view(player, player.board.man or playback.last_square or (0, 0))
    assert phone_faults(player) == {}
    player.tap("More")
    assert phone_faults(player, PHONES) == {}


@pytest.mark.parametrize("window", PHONES)
def test_the_demo_is_paced_zoomed_and_left(play, window):
    player = on_a_phone(from_the_title(play, "Watch a demo"), window)
    player.wait_for_text("A bot is playing")
    press(player, "pause", "cursor", "Zoom")
    player.wait(1)
    assert "fast" in player.texts
    assert player.camera.shown == player.camera.grid
    player.tap("menu")
    assert player.screen is Title


def test_a_finger_is_offered_no_options_for_a_mouse_or_keys(phone):
    player = phone("sweep", "beginner")
    press(player, "More", "Options")
    assert not [n for n in player.controls if "click" in n or "pointer" in n or "squares" in n]
    player = phone("countdown")
    player.tap("menu")
    assert "Mouse" not in player.controls
    player.tap("Settings")
    assert "Backup" in player.controls and "Keys" not in player.controls


def test_a_tap_chords_even_where_a_click_may_not(phone):
    player = phone("sweep", "beginner")
    player.app.preferences.remember(digging_click_chords="no")
    player.tap((4, 4))
    counts, bombs, around = (
        player.game.field.counts,
        set(mines(player)),
        player.game.grid.neighbours,
    )
    number = next(s for s in sorted(counts) if set(around(s)) - set(counts) - bombs)
    for mine in bombs.intersection(around(number)):
        player.long_press(mine)
    player.tap(number)
    assert set(around(number)) - bombs <= set(player.game.field.counts)
