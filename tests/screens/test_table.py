"""The day's table, the week, the title's news and the comparison of routes."""

import pytest
from driver import questions

from tests.modes.campaign.crowd import befriend, careful_mission, enter_claimed, enter_played
from tests.modes.campaign.results import begun, result_from
from tests.screens.helpers import cross, from_the_title, past_any_briefing
from tests.screens.layout import phone_faults
from tests.store.playing import best_time, enter, entry
from tests.store.playing import play as move
from xtmines.app.menus.scores import ScoresScreen
from xtmines.modes.campaign.rules.mission import days_after
from xtmines.modes.campaign.screens.rivalry.comparison import Comparison
from xtmines.modes.campaign.sharing.receiving import take_in
from xtmines.store.disk.folders import login, score_folder
from xtmines.store.preferences import memory
from xtmines.store.scores.results import finish
from xtmines.ui.replay.viewer import Viewer

MONDAY = "2026-12-21"
LONG = "Wilhelmina Featherstonehaugh-Wmm"


@pytest.fixture(autouse=True)
def on_monday(set_day):
    set_day(MONDAY)
    memory.remember({"boot_camp_offered": "yes"})


def controls(player):
    player.settle()
    return player.ask(questions.controls)


def tabs(player):
    every = ("Tour", "Veteran", "Classic", "Mission", "Week", "Daily", "Sweep", "Career", "Bots")
    return [tab for tab in every if tab in controls(player)]


def test_only_tabs_with_something_in_them_are_offered(play):
    enter(score_folder(), best_time(5000))
    player = from_the_title(play, "Scores")
    assert tabs(player) == ["Sweep", "Career"] and player.on(ScoresScreen).table == "sweep"
    player.press("Next", "Next")
    assert player.on(ScoresScreen).table == "sweep"
    player.click("Back")
    enter(score_folder(), entry(5, table="tour-bots", name="Robot"))
    befriend(days_after(MONDAY, -2), 80, "Kim")
    player.go_to("Scores")
    assert tabs(player) == ["Mission", "Week", "Sweep", "Career", "Bots"]
    player.click("Bots")
    assert "Robot" in player.text and "edition" not in controls(player)


def test_a_player_of_missions_alone_has_no_tab_for_the_tour(play):
    finish(careful_mission(MONDAY), "Me", score_folder())
    player = from_the_title(play, "Scores")
    assert tabs(player) == ["Mission", "Week", "Career"] and "gold" in player.text


def test_the_news_leads_to_a_table_that_gives_nothing_away_and_on_to_the_mission(play):
    row = enter_played(careful_mission(MONDAY), "Ada", "alovelace")
    player = play()
    player.wait_for_text("Ada has crossed today's mission in 0:")
    player.press("Return")
    assert player.screen.__name__ == "RankChoice"
    player.press("Escape")
    player.click("news")
    player.wait_for_text(str(row.score))
    assert not any(word in player.text for word in ("gold", "Guesses", "alovelace", "Compare"))
    player.click("Back")
    assert "news" not in controls(player)
    player.go_to("Scores")
    player.click("Play")
    player.settle()
    assert past_any_briefing(player).game.setup.options["mission"] == MONDAY


def test_news_is_told_for_one_visit(play):
    befriend(MONDAY, 300, "Kim")
    for is_new in (True, False):
        player = play()
        assert ("news" in controls(player)) == is_new
        player.stop()
    befriend(MONDAY, 200, "Lee")
    play().wait_for_text("Lee has crossed")


def test_after_a_mission_one_press_compares_and_the_table_leads_there_again(play):
    ada = enter_played(careful_mission(MONDAY, 20), "Ada", "ada")
    take_in(result_from("Kim", MONDAY, pace=4000))
    player = past_any_briefing(play("mission", "--name", "Me"))
    cross(player)
    player.wait_for_text("place of 3")
    player.click("Compare")
    player.wait_for_text("Last quarter")
    assert player.on(Comparison).rival.name == "Ada"
    player.click("Other rival")
    player.click(next(name for name in controls(player) if name.endswith(MONDAY)))
    player.wait_for_text("quicker than Kim")
    player.click("stretch 3")
    player.click("Watch")
    player.wait_for_screen(Viewer)
    assert "Third quarter" in player.text
    player.press("Escape")
    player.click("Back")
    player.click("The day's table")
    player.wait_for_text("yes")
    assert "Guesses" in player.text and "friend" in player.text
    player.click(f"compare {ada.id}")
    player.wait_for_text("Last quarter")
    player.click("Race")
    player.wait_until(lambda: player.screen.__name__ == "CampaignScreen")
    assert player.game.setup.is_practice


def test_a_failed_attempt_stands_last_and_can_be_compared(play):
    ada, match = enter_played(careful_mission(MONDAY), "Ada", "ada"), begun()
    move(match, "step", min(match.game.board().ticks - {match.game.field.man}))
    move(match, "resign")
    finish(match, "Quitter", score_folder())
    player = from_the_title(play, "Today's mission")
    player.wait_for_text("To beat: Ada")
    player.click("The day's table")
    player.wait_for_text("2 Quitter 0 0:00 failed")
    player.click(f"compare {ada.id}")
    player.wait_for_text("You gave up here.")


def test_earlier_days_and_weeks_are_a_press_away(play):
    enter_claimed(days_after(MONDAY, -1), 2700, "Ada")
    enter_claimed(days_after(MONDAY, -1), 1800, "Me", login())
    player = from_the_title(play, "Scores")
    player.click("Week")
    player.wait_for_text("Last week was won by Ada, with 300 points.")
    assert "9 on Sunday" in player.text and "Nobody has scored this week" in player.text
    player.click("week before")
    player.wait_for_text("You ended 100 points behind Ada.")
    assert "1-0" in player.text
    player.click("week after")
    player.click("Mission")
    player.wait_for_text("Today")
    player.click("day before")
    player.wait_for_text("2700")


def test_a_crowd_fits_every_window(play):
    rival = enter_played(careful_mission(MONDAY, seed=1), LONG, "w" * 32)
    finish(careful_mission(MONDAY, seed=2), LONG, score_folder())
    for number in range(24):
        befriend(MONDAY, 900 - number, f"{number} {LONG}", deaths=2, guesses=12, aids=3, pauses=25)
    ranks = {"start_rank": "lieutenant", "rank": "president", "milliseconds": 5_000_000}
    for who in ("w" * 32, "m" * 32):
        enter(score_folder(), entry(123_456, name=LONG, login=who, guesses=120, proved=9, **ranks))
        enter(score_folder(), best_time(999_999, name=LONG, login=who))
    player = from_the_title(play, "Today's mission")
    stops = ("The day's table", "Week", "Classic", "Sweep", "Career", "Mission")
    for stop in ("Back", "Today's mission", *stops, f"compare {rival.id}"):
        player.click(stop)
        player.settle()
        assert (stop, player.clipped, phone_faults(player)) == (stop, [], {})
