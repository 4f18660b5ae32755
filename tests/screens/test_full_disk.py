"""While the disk takes nothing, the player is told so, and nothing is dropped unasked."""

import signal
from contextlib import ExitStack, contextmanager

import pytest
from driver import actions

from tests.screens.helpers import cross, past_any_briefing
from tests.screens.test_saved_games import give_up, make_a_move
from xtmines.core.errors import Problem
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.career import read_career
from xtmines.modes.campaign.files.missions import read_log
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.modes.campaign.screens.results.ceremony import Ceremony
from xtmines.modes.landmine.files.save_file import SaveFile
from xtmines.store.disk.folders import data_folder, score_folder
from xtmines.store.preferences import memory
from xtmines.store.records.replays import kept_games, open_record
from xtmines.store.records.saves import Save, saved_games
from xtmines.store.scores.tables import read_table
from xtmines.ui.pending_writes import RETRY_INTERVAL

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.usefixtures("seeded")

PRACTICE = ("campaign", "--seed", 1)
GAMES = [PRACTICE, ["landmine"], ["sweep", "20x20x80"], ["countdown", "30x16x99"]]
SIGN = "Not saved!"


@contextmanager
def full_disk():
    """The system refuses every byte for every file."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@pytest.mark.parametrize("arguments", GAMES)
def test_an_unsaved_game_shows_outlasts_its_screen_and_is_saved_at_last(play, arguments):
    player = play(*arguments)
    player.resize(800, 600)
    with full_disk():
        make_a_move(player)
        match_id, moves = (player.match_id, player.record.moves)
        assert not player.clipped
        player.click("notice")
        player.wait(RETRY_INTERVAL)
        assert SIGN in player.text
        assert "stays saved" not in str(player.canvas.controls)
        player.press("Escape")
        player.click("Title screen")
        assert SIGN in player.text
        player.go_to("Saved games")
        player.click("continue 1")
        assert player.record.moves == moves
        player.do(actions.go_home)
    player.wait(RETRY_INTERVAL)
    assert SIGN not in player.text
    (path,) = saved_games("*")
    assert match_id in path.name
    assert open_record(path).moves == moves


@pytest.mark.parametrize("way", ["key", "button", "window"])
def test_every_way_to_quit_asks_first(play, way):
    player = play(*PRACTICE)
    leave = {
        "key": lambda: player.press(player.settings.keys["quit"][0]),
        "button": lambda: player.click("quit"),
        "window": player.close_window,
    }[way]
    with full_disk():
        player.press("Right")
        leave()
        assert "Quit and lose it?" in player.text
        player.press("Return")
        assert player.screen is CampaignScreen
        leave()
        player.close_window()
        player.click("Quit anyway")
    assert player.exit_status() == 0


def test_quitting_asks_nothing_once_there_is_room(play):
    player = play(*PRACTICE)
    with full_disk():
        player.press("Right")
    player.close_window()
    assert player.exit_status() == 0
    assert "step 1 0" in saved_games("practice")[0].read_text()


@pytest.mark.parametrize("is_followed", [False, True])
def test_a_score_in_memory_shows_until_it_is_in(play, is_followed):
    player = play("campaign", "--name", "Ada")
    cross(player)
    player.wait_for_screen(Ceremony)
    player.press("Escape")
    score = player.game.score
    with ExitStack() as disk:
        with player.slow_worker():
            give_up(player)
            disk.enter_context(full_disk())
        if is_followed:
            player.click("New campaign")
            player.click("Classic")
            player.press("Return")
        player.close_window()
        assert "a score" in player.text
    player.click("Try again now")
    assert "All is saved" in player.text
    assert [entry.score for entry in read_table(score_folder(), "campaign")] == [score]
    assert (len(kept_games()), read_career().games) == (1, 1)


def test_quitting_asks_even_while_an_unsaved_game_is_being_submitted(play):
    player = play("sweep", "20x20x80")
    with full_disk():
        make_a_move(player)
        with player.slow_worker():
            player.click("new_game")
            player.close_window()
            assert "Quit and lose it?" in player.text
    player.wait(RETRY_INTERVAL)
    assert "All is saved" in player.text
    assert len(kept_games()) == 1


def test_landmines_statistics_wait_and_spare_the_next_game(play, tmp_path):
    player = play("landmine", path := tmp_path / "mine.save")
    with full_disk():
        make_a_move(player)
        player.press("Escape")
        player.click("Give up")
        player.click("new_game")
        make_a_move(player)
    latest = player.match_id
    player.stop()
    file = SaveFile(path)
    match = file.load()
    assert match.id == latest
    assert file.statistics.totals(match.game.size, match.game.mines).losses == 1
    assert len(kept_games()) == 1


def test_a_mission_whose_end_only_its_save_has_is_handed_in_once_there_is_room(play):
    player = past_any_briefing(play("mission", "--name", "Ann"))
    with ExitStack() as disk:
        with player.slow_worker():
            for button in ("menu", "Give up", "Give up"):
                player.click(button)
            disk.enter_context(full_disk())
        player.wait_for_text("1-day streak")
        player.click("Try this field again")
        assert player.game.setup.is_practice
        player.do(actions.go_home)
        player.wait_for_text("Done for today")
    player.wait(RETRY_INTERVAL)
    assert SIGN not in player.text and list(read_log().results) == [daily.today()]


def test_a_damaged_career_is_no_lasting_sign(play):
    memory.remember({"boot_camp_offered": "yes"})
    data_folder().mkdir(parents=True)
    (data_folder() / "career.json").write_text("nonsense")
    player = play("campaign")
    give_up(player)
    assert "career was not updated" in player.text
    assert SIGN not in player.text


def test_a_failed_save_says_that_it_cannot_write(play, tmp_path):
    player = play("landmine", path := tmp_path / "mine.save")
    path.mkdir()
    player.click("save")
    assert "Cannot write" in player.text
    assert "Cannot read" not in player.text


def test_a_game_that_is_given_up_keeps_its_save_until_its_score_is_in(play):
    player = play("campaign", "--name", "Ada")
    cross(player)
    player.stop()
    player = play("campaign", "--name", "Ada")
    with full_disk():
        player.click("Start anew")
        assert SIGN in player.text
        assert len(saved_games("campaign")) == 1
    player.wait(RETRY_INTERVAL)
    assert saved_games("campaign") == []
    assert len(read_table(score_folder(), "campaign")) == 1


def test_a_save_that_the_disk_fails_to_sync_is_written_whole_again(play, monkeypatch):
    def lose_it(save):
        save.path.write_bytes(bytes(save.path.stat().st_size))
        raise Problem("no space left on device")

    monkeypatch.setattr(Save, "sync", lose_it)
    player = play("landmine")
    make_a_move(player)
    player.wait(RETRY_INTERVAL)
    [path] = saved_games("*")
    assert open_record(path).moves == player.record.moves
