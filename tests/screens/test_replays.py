import os
from dataclasses import replace

import pytest

from tests.screens.helpers import from_the_title
from tests.store.playing import finished
from tests.ui.recorded import RECORDS, eventful_campaign
from xtmines.app.menus.title import Title
from xtmines.core.game import Game
from xtmines.core.match import resume, start
from xtmines.core.moves import Move
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.sweep.rules import Sweep, sweep_setup
from xtmines.store.disk.folders import data_folder
from xtmines.store.records.replays import keep_replay
from xtmines.ui.replay.viewer import Viewer


@pytest.fixture
def replay(play, tmp_path):
    def opened(record):
        (tmp_path / "sent.xtm").write_text(str(record))
        return play("replay", tmp_path / "sent.xtm")

    return opened


def open_replay_list(play):
    player = from_the_title(play, "Replays")
    player.wait_for_text("The files are in")
    return player


def test_the_buttons_and_the_seek_bar(replay):
    player = replay(eventful_campaign())
    player.wait_for_screen(Viewer)
    player.wait_until(lambda: player.playback.played)
    player.click("force")
    played = player.playback.played
    player.click("right")
    assert player.playback.played == played + 1
    player.click("left")
    assert player.playback.played == played
    player.click("up")
    player.click("up")
    player.click("down")
    assert "2×" in player.text

    player.click("seek")
    assert player.playback.position / player.playback.reel.length == pytest.approx(0.5, abs=0.01)
    player.wait_until(lambda: player.board == player.playback.game.board())
    assert not player.playback.is_playing

    player.click("next_death")
    deaths = len(player.playback.game.deaths)
    player.wait_for_text("Boom! That")
    assert len(player.playback.game.deaths) == deaths + 1
    assert not player.playback.is_playing
    player.move_to(0, 0)
    player.wait_until(lambda: player.canvas.next_frame == float("inf"))
    player.click("menu")
    assert player.screen is Title


def test_the_keys_and_a_recorded_hint(replay):
    player = replay(eventful_campaign())
    player.wait_for_screen(Viewer)
    player.press("Left", "Home", "Right")
    player.wait_until(lambda: player.coach.advice and player.coach.advice.topic.name == "HINT")
    assert player.coach.advice.text.split()[-1] in player.text
    player.press("Next", "Next")
    assert player.playback.game.rank_name == "corporal"
    player.wait_until(
        lambda: player.on(Viewer).view.looks.terrain == "corporal" and not player.coach.advice
    )
    position = player.playback.position
    player.press("shift+Left")
    assert player.playback.position < position - 1
    player.press(*["Up"] * 4, "space")
    player.wait_until(lambda: not player.playback.is_playing)
    player.wait_for_text("Time is up")
    player.press(*["Down"] * 6)
    player.click((5, 5))
    assert player.playback.is_playing
    player.press("Escape")
    assert player.screen is Title


def test_the_view_follows_the_digs_on_a_field_too_large_for_the_window(replay):
    match = start(Sweep, sweep_setup("128x80x2000", seed=1))
    corners = [(127, 79), (0, 0), (127, 0)]
    for verb, corner in zip(("dig", "mark", "mark"), corners, strict=True):
        match.play(Move(verb, corner))
    player = replay(match.record)
    player.wait_for_screen(Viewer)
    player.press("Left", "Home")
    for corner in corners:
        player.press("Right")
        player.wait_until(lambda: player.camera.shows(corner))
    assert not player.camera.shows((0, 0))


def test_todays_daily_is_refused_until_it_has_been_played(replay):
    player = replay(finished(start(Campaign, daily.daily_setup(daily.today()))).record)
    player.wait_for_text("once you have finished your own attempt")
    assert player.screen is Title


def test_every_game_is_watched_from_the_replay_list(play):
    for recorded in RECORDS.values():
        keep_replay(recorded())
    player = open_replay_list(play)
    assert str(data_folder() / "replays") in player.text
    for game, recorded in RECORDS.items():
        player.click(game.title())
        player.click("game 1")
        player.wait_for_screen(Viewer)
        assert player.clipped == []
        player.press("Home", "Right", "Right", "End")
        counts = resume(Game, recorded()).game.board().counts
        player.wait_until(lambda: player.board.counts == counts)
        assert player.clipped == []
        player.press("Escape")


def test_the_replay_list_turns_pages_and_names_a_damaged_file(play):
    record = RECORDS["sweep"]()
    for number in range(22):
        keep_replay(replace(record, notes={"id": f"{number}"}))
    for path in (data_folder() / "replays").iterdir():
        os.utime(path, (0, 0))
    (data_folder() / "replays" / "sweep-torn.xtm").write_text("xtmines rec")
    player = open_replay_list(play)
    assert "Unreadable" in player.text
    player.click("game 1")
    player.wait_for_text("Cannot use")
    player.click("Older")
    assert "Page 2 of 2" in player.text
    assert player.text.count("sweep-") - player.text.count("sweep-torn") == 3
    player.press("Prior")
    assert "Page 1 of 2" in player.text
    assert player.clipped == []
