"""A game that counts shows nothing that a kill could undo, and lets no position out."""

import pytest

from tests.screens.helpers import cross, past_any_briefing
from tests.screens.test_full_disk import full_disk
from tests.screens.test_saved_games import give_up, make_a_move
from tests.store.playing import campaign, disk_full_at, step_on_a_bomb, tour
from xtmines.app.menus.title import Title
from xtmines.core.match import resume, start
from xtmines.core.moves import Move
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.screens.launch.campaign import slot_of
from xtmines.modes.campaign.screens.results.ceremony import Ceremony
from xtmines.store.disk.folders import data_folder, score_folder
from xtmines.store.preferences import memory
from xtmines.store.records.replays import open_record
from xtmines.store.records.saves import Save, saved_games
from xtmines.store.scores.tables import read_table
from xtmines.ui.pending_writes import RETRY_INTERVAL

pytestmark = pytest.mark.usefixtures("seeded", "monday")

TIMED = [["campaign"], ["campaign", "--tour"], ["daily"], ["mission"], ["sweep", "expert"]]


@pytest.fixture
def monday(set_day):
    set_day("2026-12-21")
    memory.remember({"boot_camp_offered": "yes"})


def the_play(player):
    return player.app.stack.screens[-1].play


def attempt(player, move):
    with player.acting():
        the_play(player).attempt(move)


def begun(play, arguments):
    player = past_any_briefing(play(*arguments))
    player.resize(800, 600)
    make_a_move(player)
    player.wait(1.2)
    return player


def seen(player):
    play = the_play(player)
    return play.game.board(), play.panel.view.board, play.game.ending, play.match.record.moves


def on_the_disk():
    (path,) = saved_games("*")
    return open_record(path)


@pytest.mark.parametrize("arguments", TIMED)
def test_no_first_move_is_played_and_no_attempt_spent_until_the_disk_takes_it(play, arguments):
    player = past_any_briefing(play(*arguments))
    player.resize(800, 600)
    before = seen(player)
    with full_disk():
        make_a_move(player)
        assert seen(player) == before
        assert "cannot be saved: file too large" in player.text
        assert not player.app.display.canvas.clipped
    player.wait(RETRY_INTERVAL)
    assert saved_games("*") == []
    assert not any(daily.has_attempted(daily.today(), table) for table in ("daily", "mission"))
    make_a_move(player)
    assert on_the_disk().moves == the_play(player).match.record.moves != []
    assert "saved" not in player.text


@pytest.mark.parametrize("arguments", [*TIMED, ["landmine"]])
@pytest.mark.parametrize("verb", ["resign", "hint"])
def test_a_move_that_is_not_on_the_disk_is_neither_shown_nor_heard(play, arguments, verb):
    player = begun(play, arguments)
    before, heard = seen(player), len(player.sounds)
    with full_disk():
        attempt(player, Move(verb))
        player.wait(10)
        assert seen(player) == before and set(player.sounds[heard:]) <= {"refuse"}
        assert the_play(player).panel.coach.advice is None
        assert "cannot be saved" in player.text
        player.close_window()  # Nothing would be lost.
        assert player.exit_status() == 0
    assert on_the_disk().moves == before[-1]


@pytest.mark.parametrize(
    "make",
    [tour, campaign, lambda: start(Campaign, daily.setup_of(daily.today(), "mission"))],
)
@pytest.mark.parametrize("room", [0, 3])
def test_no_death_is_shown_that_quitting_would_undo(play, make, room):
    match = make()
    step_on_a_bomb(match)
    record = match.record.copy()
    fatal = record.entries.pop().move
    save = Save(slot_of(record.setup), record)
    save.keep(record)
    save.close()
    player = play()
    player.click("Continue")
    player.click("resume")
    lives = player.game.lives
    with disk_full_at(save.path.stat().st_size + room):
        attempt(player, fatal)
        assert (player.game.lives, player.game.deaths) == (lives, [])
    player.click("resume")
    attempt(player, fatal)
    assert player.game.lives == resume(Campaign, on_the_disk()).game.lives == lives - 1


@pytest.mark.parametrize("arguments", TIMED)
def test_the_clock_stops_behind_a_curtain_and_goes_on_with_the_disk(play, arguments):
    player = begun(play, arguments)
    with full_disk():
        player.wait(1)
        stopped = player.game.now
        player.click("resume")
        player.press("Return")
        player.wait(30)
        assert player.game.now == stopped == on_the_disk().until
        assert "Waiting for the disk" in player.text and "file too large" in player.text
        assert not player.app.display.canvas.clipped
    player.wait(RETRY_INTERVAL)
    assert "Click to go on" in player.text and "saved" not in player.text
    assert player.game.now == stopped
    player.click("resume")
    player.wait(2)
    player.click("pause")
    assert 1900 < player.game.now - stopped < 2200


def test_time_does_not_run_out_unsaved(play):
    player = begun(play, ["campaign"])
    with player.acting():
        match = the_play(player).match
        match.advance(match.game.now + match.game.milliseconds_left - 100)
    player.stop()
    player = play()
    player.click("Continue")
    player.click("resume")
    with full_disk():
        player.wait(2)
        assert player.game.ending is None and "clock has stopped" in player.text


def test_cheat_shows_no_mine_unsaved(play):
    player = begun(play, ["sweep", "expert"])
    with full_disk():
        player.click("Options")
        player.click("Cheat")
        player.press("Escape")
        assert not player.game.is_cheating


def test_the_next_field_is_not_shown_unsaved(play):
    player = play("campaign")
    cross(player)
    player.wait_for_screen(Ceremony)
    player.press("Escape")
    with full_disk():
        player.click("Next rank")
        assert player.game.rank_name == "grunt"
    player.click("Next rank")
    assert player.game.rank_name == "corporal"


@pytest.mark.parametrize("table", ["daily", "mission"])
def test_a_first_move_needs_its_note_as_well_as_its_save(play, table):
    player = past_any_briefing(play(table))
    before = seen(player)
    (lock := data_folder() / "attempts.lock").mkdir(parents=True)
    make_a_move(player)
    assert seen(player) == before and saved_games("*") == []
    lock.rmdir()
    player.wait(1)
    make_a_move(player)
    assert daily.first_attempt(daily.today(), table) == on_the_disk().notes["id"]


def test_a_mission_given_up_unsaved_opens_no_practice_and_enters_nothing(play):
    begun(play, ["mission"]).stop()
    player = play()
    player.go_to("Saved games")
    with disk_full_at(saved_games("*")[0].stat().st_size):  # A short note would fit.
        player.click("give up 1")
        player.click("Give up")
        assert daily.why_secret(daily.setup_of(daily.today(), "mission"))
        assert "Not saved!" in player.text
    player.wait(RETRY_INTERVAL)
    assert daily.is_spent(daily.today(), "mission") and saved_games("*") == []


@pytest.mark.parametrize("table", ["daily", "mission"])
def test_an_attempt_given_up_for_practice_does_not_count_when_its_save_turns_up(play, table):
    begun(play, [table]).stop()
    (path,) = saved_games("*")
    data = path.read_bytes()
    path.unlink()
    player = play(table)
    with full_disk():
        player.click("Give up and practise")
        assert len(player.app.stack.screens) == 1
    player.stop()
    player = play(table)
    player.click("Give up and practise")
    player.stop()
    path.write_bytes(data)
    player = play()
    player.click("Continue")
    assert "sets no record" in player.text


@pytest.mark.parametrize("table", ["daily", "mission"])
def test_an_attempt_whose_save_cannot_be_locked_is_not_begun_anew(play, table):
    begun(play, [table]).stop()
    (lock := saved_games("*")[0].with_suffix(".lock")).unlink(missing_ok=True)
    lock.mkdir()
    player = play(table)
    assert player.screen is Title and "Cannot lock" in player.text


def test_a_game_that_is_all_in_goes_into_no_second_table(play, tmp_path):
    player = play("campaign", "--name", "Ada")
    cross(player)
    player.wait_for_screen(Ceremony)
    player.press("Escape")
    give_up(player)
    player.stop()
    play("campaign", "--scores", tmp_path).stop()
    assert saved_games("*") == [] and read_table(score_folder(tmp_path), "campaign") == []


def may_export(player):
    player.press("Escape")
    before = len(list(data_folder().glob("positions/*")))
    player.click("Export position")
    has_exported = len(list(data_folder().glob("positions/*"))) > before
    player.press("Escape")
    return has_exported


@pytest.mark.parametrize("arguments", [*TIMED, ["landmine"], ["countdown", "30x16x99"]])
def test_a_position_is_exported_only_once_it_cannot_score(play, arguments):
    player = begun(play, arguments)
    assert not may_export(player)
    attempt(player, Move("resign"))
    player.wait(0.5)
    if not hasattr(player.app.stack.top, "play"):
        player.press("Escape")
    assert may_export(player)


def test_practice_and_a_crossed_field_are_exported(play):
    assert may_export(begun(play, ["campaign", "--seed", 1]))
    player = play("campaign")
    cross(player)
    player.wait_for_screen(Ceremony)
    player.press("Escape")
    assert may_export(player)
