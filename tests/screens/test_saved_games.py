"""Every game that was left can be reached from the title screen."""

import pytest

from tests.screens.helpers import cross, from_the_title, past_any_briefing
from xtmines.app.menus import scores
from xtmines.app.menus.saved_games import SavedGamesScreen
from xtmines.app.menus.scores import ScoresScreen
from xtmines.app.menus.title import Title
from xtmines.formats.codes import Challenge
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.landmine.files.save_file import SaveFile
from xtmines.modes.landmine.screens.screen import LandmineScreen
from xtmines.store.disk.folders import score_folder
from xtmines.store.preferences import memory
from xtmines.store.records.replays import kept_games
from xtmines.store.records.saves import saved_games
from xtmines.store.scores.tables import read_table

pytestmark = pytest.mark.usefixtures("seeded")


def left(play, *arguments):
    """Make a move, and quit. Gives the match's id."""
    player = past_any_briefing(play(*arguments))
    make_a_move(player)
    match_id = player.match_id
    player.stop()
    return match_id


def make_a_move(player):
    man = player.board.man
    if man:
        near = player.game.grid.neighbours(player.game.field.man)
        bombs = player.game.field.layout.bombs
        player.click(next(square for square in near if square not in bombs))
    else:
        player.click((4, 4))


def give_up(player):
    player.press("Escape")
    player.click("Give up")
    player.click("Give up")
    player.wait_for_screen(ScoresScreen)


def the_list(play):
    player = from_the_title(play, "Saved games")
    assert player.clipped == []
    return player


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        (["campaign", "--seed", 1], ["campaign", "--seed", 2]),
        (["campaign", "--tour"], ["daily"]),
        (["sweep", "expert"], ["sweep", "intermediate"]),
        (["countdown", "20x12x50"], ["countdown", "30x16x99"]),
        (["landmine"], ["campaign"]),
    ],
)
def test_a_game_behind_a_newer_one_is_continued_or_given_up(play, older, newer):
    ids = [left(play, *older), left(play, *newer)]
    player = the_list(play)
    assert [saved.id for saved in player.on(SavedGamesScreen).games] == ids[::-1]
    player.click("continue 2")
    assert player.match_id == ids[0]
    player.stop()
    player = the_list(play)
    for _ in ids:
        player.click("give up 1")
        player.click("Give up")
    assert "No game is unfinished" in player.text
    assert saved_games("*") == []
    assert {kept.path.stem.rpartition("-")[2] for kept in kept_games()} == set(ids)


def test_the_campaign_of_the_window_that_quit_first_is_offered_and_scored(play):
    first = play("campaign")
    cross(first)
    score = first.game.score
    second = play("campaign")
    first.stop()
    second.press("Right")
    second.stop()
    player = the_list(play)
    assert f"corporal, {score} points" in player.text
    player.click("give up 2")
    player.click("Give up")
    player.press("Return")
    assert "takes 1st place" in player.text
    assert [entry.score for entry in read_table(score_folder(), "campaign")] == [score]


def test_a_game_that_another_window_has_is_left_to_it(play):
    make_a_move(play("sweep", "expert"))
    player = the_list(play)
    player.click("continue 1")
    assert player.screen is SavedGamesScreen
    assert "open in another window" in player.text


def test_a_damaged_save_is_listed_and_left(play):
    left(play, "campaign")
    (path,) = saved_games("campaign")
    path.write_text("nonsense")
    assert "Unreadable" in the_list(play).text
    assert path.read_text() == "nonsense"


def test_a_named_save_file_is_listed_and_keeps_its_statistics(play, tmp_path):
    match_id = left(play, "landmine", path := tmp_path / "mine.save")
    player = the_list(play)
    assert "Landmine, in mine.save" in player.text
    player.click("continue 1")
    assert (player.match_id, player.on(LandmineScreen).logbook.file.path) == (match_id, path)
    player.stop()
    player = the_list(play)
    player.click("give up 1")
    player.click("Give up")
    assert "No game is unfinished" in player.text
    file = SaveFile(path)
    ended = file.load().game
    assert file.statistics.totals(ended.size, ended.mines).losses == 1


def test_two_windows_on_one_save_file_lose_neither_game(play, tmp_path):
    players = [play("landmine", tmp_path / "mine.save") for _ in range(2)]
    ids = {player.match_id for player in players}
    for player in players:
        make_a_move(player)
    for player in players:
        player.stop()
    assert {saved.id for saved in the_list(play).on(SavedGamesScreen).games} == ids


def test_an_old_days_daily_neither_blocks_todays_nor_is_lost(play, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(daily, "today", lambda: "2020-02-02")
        old = left(play, "daily")
    assert left(play, "daily") != old
    player = the_list(play)
    assert "Daily of 2020-02-02" in player.text
    player.click("continue 2")
    assert player.match_id == old


def test_a_finished_game_is_not_called_continue(play):
    player = play("campaign")
    player.press("Right")
    give_up(player)
    with player.slow_worker():
        player.click("Title screen")
        assert "Continue" not in player.text
    assert "Continue" not in player.text
    assert "Last field" in player.text
    player.click("Continue")
    assert player.game.ending


@pytest.mark.parametrize("arguments", [[], ["daily"]])
def test_a_score_that_a_crash_kept_out_goes_in_at_the_next_start(play, arguments):
    player = play("daily")
    cross(player)
    player.stop()
    (path,) = saved_games("daily")
    path.write_text(f"{path.read_text()}9999999 resign;\n")
    memory.remember({"boot_camp_offered": "yes"})
    player = play(*arguments)
    assert ("You have played today" if arguments else "Last field") in player.text
    assert len(read_table(score_folder(), "daily", daily.today())) == 1


def test_continue_passes_over_a_finished_game(play):
    unfinished = left(play, "daily")
    player = play("campaign")
    give_up(player)
    player.click("Title screen")
    player.click("Continue")
    assert player.match_id == unfinished


def test_a_second_daily_window_is_stopped_at_its_first_move(play):
    first, second = play("daily"), play("daily")
    first.press("Right")
    counting = first.match_id
    second.press("Down")
    assert "only that first attempt counts" in second.text
    assert second.game.field.man == (0, 0)
    first.stop()
    second.click("Go on with the first")
    assert second.match_id == counting
    assert len(saved_games("daily")) == 1


def test_a_second_daily_window_cannot_give_up_to_see_the_bombs(play):
    first, second = play("daily"), play("daily")
    first.press("Right")
    second.press("Escape")
    second.click("Give up")
    second.click("Give up")
    assert second.game.ending is None


def test_a_refused_move_does_not_spend_the_day(play):
    player = play("daily")
    player.click((20, 20))
    assert not daily.has_attempted(daily.today())


def test_of_two_saved_attempts_the_one_that_counts_is_resumed(play):
    counting = left(play, "daily")
    (path,) = saved_games("daily")
    path.with_name("daily-abc.xtm").write_text(path.read_text().replace(counting, "abc"))
    player = the_list(play)
    assert "second attempt" in player.text
    player.click("continue 1")
    assert player.screen is Title
    player.go_to("Daily campaign")
    assert player.match_id == counting


def test_an_empty_daily_table_has_a_tab_only_when_it_is_asked_for(play):
    assert "Daily" not in from_the_title(play, "Scores").texts
    player = play("daily")
    give_up(player)
    assert "Nobody has placed today" in player.text and "Daily" in player.texts


def test_only_fields_that_the_seed_deals_are_offered_by_code(play, field_file):
    player = play("campaign", "--seed", 5, "--field", field_file("...", "..*", "..."))
    give_up(player)
    assert "The code" not in player.text
    player.click("Copy code")
    assert "Only a field that was dealt from a seed has a code" in player.text
    player.stop()
    player = play("campaign", "--tour", "--seed", 5)
    player.click("on")
    give_up(player)
    assert Challenge(campaign_setup(seed=5, rules=TOUR)).code in player.text


@pytest.mark.parametrize("can_share", [True, False])
def test_sharing_is_explained_only_where_it_is_possible(play, monkeypatch, can_share):
    monkeypatch.delenv("XTMINES_SCORES")
    monkeypatch.setattr(scores, "can_share", lambda: can_share)
    player = from_the_title(play, "Scores")
    assert ("everyone who logs in" in player.text) == can_share
    assert "xtmines " not in player.text
    assert player.clipped == []
