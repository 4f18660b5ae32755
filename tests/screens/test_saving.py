"""No game and no score is lost, however the window goes."""

from tests.screens.helpers import cross, past_any_briefing
from xtmines.app.menus.scores import ScoresScreen
from xtmines.core.match import resume
from xtmines.core.record import parse_record
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.store.disk.folders import data_folder, score_folder
from xtmines.store.records.saves import saved_games
from xtmines.store.scores.tables import read_table
from xtmines.ui.dialogs import Question


def continued(play):
    player = play()
    if player.screen is Question:
        player.click("Skip")
    player.press("Return")
    player.wait_for_screen(CampaignScreen)
    # A crossed field has no clock to stop.
    assert player.is_paused == (player.game.state != "crossed")
    return player


def test_starting_anew_asks_first_and_enters_the_score(play):
    player = play("campaign")
    cross(player)
    score = player.game.score
    player.stop()
    player = play()
    player.wait_for_text(f"corporal, {score}")  # The title shows it behind the welcome.
    assert player.screen is Question
    player.stop()
    player = play("campaign", "--name", "Ada")
    assert f"with {score} points" in player.text
    player.click("Start anew")
    player.settle()
    assert player.game.score == 0
    assert [(e.name, e.score) for e in read_table(score_folder(), "campaign")] == [("Ada", score)]
    assert saved_games("campaign") == []


def test_turning_back_at_the_briefing_keeps_the_saved_tour(play):
    player = past_any_briefing(play("campaign", "--tour"))
    player.click(min(player.game.board().ticks))
    player.stop()
    [saved] = saved_games("tour")
    for way, left in (("Back", [saved]), ("on", [])):
        player = play("campaign", "--tour")
        player.click("Start anew")
        player.click(way)
        player.stop()
        assert saved_games("tour") == left


def test_two_windows_keep_a_game_each(play):
    first = play("campaign")
    first.press("Right")
    first.wait_until(lambda: first.record.moves)
    second = play("campaign")
    second.press("Down")
    assert (first.game.field.man, second.game.field.man) == ((1, 0), (0, 1))
    first.stop()
    second.stop()
    assert {continued(play).game.field.man for _ in range(2)} == {(1, 0), (0, 1)}


def test_a_damaged_save_is_named_and_left(play):
    player = play("campaign")
    player.press("Right")
    player.stop()
    (path,) = saved_games("campaign")
    path.write_bytes(damaged := path.read_bytes().replace(b"step 1 0", b"step 9 9"))
    player = play("campaign")
    assert path.name in player.app.notices.waiting[0]
    player.press("Right")
    player.stop()
    assert path.read_bytes() == damaged


def test_with_a_home_that_cannot_be_written_practice_plays_and_says_so(play, tmp_path):
    (blocked := tmp_path / "a file").write_text("")
    folders = {f"XDG_{kind}_HOME": str(blocked) for kind in ("CONFIG", "DATA", "STATE")}
    player = play("campaign", "--seed", 1, **folders)
    player.press("Right", "Down")
    assert player.game.field.man == (1, 1)
    assert "not being saved" in " ".join(player.app.notices.waiting)


def test_the_first_move_of_the_daily_is_the_attempt(play):
    player = play("daily")
    field = player.game.level.deal
    player.stop()
    player = play("daily")
    assert (player.game.level.deal, player.is_paused) == (field, False)
    player.press("Right")
    player.stop()
    player = play("daily")
    assert player.game.field.man == (1, 0)
    player.press("Escape")
    player.click("Give up")
    player.click("Give up")
    player.wait_for_screen(ScoresScreen)
    player.stop()
    player = play("daily")
    player.click("Practise it")
    assert (player.game.level.deal, player.game.setup.is_practice) == (field, True)


def test_a_game_given_up_keeps_its_save_while_its_replay_cannot_be_kept(play):
    player = play("campaign")
    player.press("Right")
    player.stop()
    (data_folder() / "replays").write_text("in the way")
    player = play("campaign")
    player.click("Start anew")
    player.wait_for_text("The replay was not kept")
    (path,) = saved_games("campaign")
    assert path.read_text().endswith(" resign;\n")


def test_each_second_shown_is_in_the_save(play):
    player = play("campaign")
    player.press("Right")
    player.wait(0.7)
    player.press("Left")
    player.wait_until(lambda: player.game.seconds_left < 299)
    (path,) = saved_games("campaign")
    assert resume(Campaign, parse_record(path.read_bytes())).game.seconds_left == 298
