import pytest

from tests.screens.helpers import from_the_title
from tests.store.playing import best_time, campaign, enter, entry, finished, out_of_reach, sweep
from xtmines.app.menus.scores import ScoresScreen
from xtmines.core.match import start
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.sweep.career import SWEEP_CAREER
from xtmines.modes.sweep.tables import best_times
from xtmines.store.disk.folders import SHARED_MARK, data_folder, score_folder
from xtmines.store.scores.results import finish
from xtmines.store.scores.tables import own_folder, read_table
from xtmines.ui.replay.viewer import Viewer


@pytest.fixture
def folder():
    return score_folder()


def open_scores(play):
    player = from_the_title(play, "Scores")
    player.wait_until(lambda: player.on(ScoresScreen)._standings)
    return player


def test_a_waiting_score_is_marked_and_goes_in_while_the_table_is_open(play, folder):
    enter(folder, entry(1, name="Earlier"))
    (folder.path / SHARED_MARK).write_text('{"version":1}')
    assert finish(finished(), "Patient", score_folder()).is_waiting
    player = open_scores(play)
    player.wait_for_text("its owner must run")
    assert all(words in player.text for words in ("*1", "Patient", "Earlier"))
    (folder.path / "players").mkdir()
    player.wait_until(lambda: "*1" not in player.text and "must run" not in player.text)
    assert [row.name for row in read_table(score_folder(), "campaign")] == ["Patient", "Earlier"]


def test_the_players_own_table_shows_while_the_other_is_out_of_reach(play, folder):
    with out_of_reach(folder):
        finish(finished(), "Mine", folder)
        player = open_scores(play)
        assert "ot a directory" in player.text and "Mine" not in player.text
        player.click("whose")
        assert "Mine" in player.text


@pytest.mark.parametrize("answer", ["Bring them", "Not now"])
def test_joining_a_shared_table_offers_once_to_bring_earlier_scores(play, folder, answer):
    finish(finished(), "Earlier", own_folder())
    folder.path.mkdir()
    folder.path.chmod(0o1777)
    player = from_the_title(play, "Scores")
    player.wait_for_text("Your own has 1 score from before")
    player.click(answer)
    player.settle()
    assert ("Earlier" in player.text) == (answer == "Bring them")
    player.stop()
    player = open_scores(play)
    if answer == "Not now":
        player.click("Bring mine")
        player.click("Bring them")
        player.settle()
    assert "Earlier" in player.text and "Bring mine" not in player.text


def test_entries_are_watched_by_click_or_keys_but_not_todays_daily(play, folder):
    match = finished(campaign())
    finish(match, "Ada", folder)
    enter(folder, entry(1, id="lost"))
    theirs = finished(start(Campaign, daily.daily_setup(daily.today())))
    row = entry(5, table="daily", id="theirs", day=daily.today())
    enter(folder, row, str(theirs.record))
    player = open_scores(play)
    assert f"Your own best is {match.game.score}" in player.text

    player.click(f"entry {match.id}")
    player.wait_for_screen(Viewer)
    player.press("End")
    player.wait_until(lambda: player.playback.game.score == match.game.score)
    player.press("Escape", "Down", "Return")
    player.wait_for_text("Cannot use the game's record")
    player.click("notice")

    player.click("Daily")
    player.click("entry theirs")
    player.wait_for_text("once you have finished your own attempt")
    assert player.screen is ScoresScreen
    daily.note_attempt(daily.today(), "mine", is_finished=True)
    player.press("Return")
    player.wait_for_screen(Viewer)


def test_clearing_asks_first_and_spares_other_players(play, folder):
    finish(sweep(), "Mine", folder)
    enter(folder, best_time(50_000, name="Theirs", login="other"))
    player = open_scores(play)
    player.click("Sweep")
    assert "1 game, 1 win, streak 1" in player.text
    player.click("Clear scores")
    player.press("Return")
    player.settle()
    assert "s, Mine" in player.text
    player.click("Clear scores")
    player.click("Clear")
    player.settle()
    assert "Mine" not in player.text
    assert player.text.count("You have no time yet") == 6
    assert [time.name for time in best_times(folder)["beginner", False]] == ["Theirs"]
    assert SWEEP_CAREER.read().preset("beginner").wins == 1


def test_it_names_the_table_in_use_and_what_it_cannot_read(play, folder):
    folder.path.mkdir()
    data_folder().mkdir(parents=True)
    (data_folder() / "career.json").write_text("{")
    player = open_scores(play)
    assert "Nobody has placed yet" in player.text
    assert f"This table is kept in {folder.path}" in player.text
    player.click("Career")
    assert "it is damaged" in player.text
    (folder.path / SHARED_MARK).write_text('{"version":1}')
    player.click("Back")
    player.go_to("Scores")
    player.wait_for_text(f"is shared. It is kept in {folder.path}")
