"""The lessons before a newcomer's first mission or code."""

from dataclasses import replace

import pytest
from driver import pupil

from tests.modes.campaign.results import MONDAY, result_from
from tests.screens.helpers import cross, from_the_title, past_any_briefing
from tests.screens.layout import phone_faults, resize
from tests.screens.test_missions import give_up, paste, take_a_step
from xtmines.app.menus.title import Title
from xtmines.core.grid import Grid
from xtmines.core.layout import Layout
from xtmines.formats.codes import Challenge
from xtmines.modes.campaign.files.missions import DayState, read_log
from xtmines.modes.campaign.rules.codes import mission_challenge
from xtmines.modes.campaign.rules.editions import EDITIONS
from xtmines.modes.campaign.rules.mission import days_after, mission_setup
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.modes.campaign.screens.lessons.lesson_screen import LessonScreen
from xtmines.modes.campaign.screens.lessons.syllabus import syllabus
from xtmines.modes.campaign.screens.tour.briefing import Briefing

BASICS = ["Steps and counts", "Marking bombs"]
CODE = mission_challenge(MONDAY).code


@pytest.fixture(autouse=True)
def on_monday(set_day):
    set_day(MONDAY)


def title_of(player):
    player.wait_for_screen(LessonScreen)
    return player.on(LessonScreen).lesson.title


@pytest.mark.parametrize(
    ("days", "needs"),
    [
        (0, ["The grenade"]),
        (1, ["Streets", "Bridges"]),
        (3, ["The grenade", "Two numbers", "Streets"]),
        (5, ["Two numbers", "Streets", "Towers"]),
        (6, ["The grenade", "Fog", "Towers"]),
    ],
)
def test_a_mission_calls_for_what_its_field_has(remembered_deals, days, needs):
    challenge = mission_challenge(days_after(MONDAY, days))
    chosen = syllabus(challenge.setup, challenge.start().record.deals[0].layout)
    assert [lesson.title for lesson in chosen] == BASICS + needs


def test_a_wall_of_hidden_bombs_calls_for_the_grenade_and_an_open_field_for_nothing():
    empty = Layout(Grid(12, 12), frozenset())
    walled = replace(empty, bombs=frozenset((9, y) for y in range(2, 12)))
    assert [lesson.title for lesson in syllabus(campaign_setup(), empty)] == BASICS
    assert syllabus(campaign_setup(), walled)[2].title == "Grenades and chains"


def test_a_result_leads_a_newcomer_through_the_lessons_to_the_time_to_beat(play):
    player = play("mission", result_from("Sam"))
    resize(player, 390, 844)
    player.wait_for_text("Sam crossed")
    player.tap("onward")
    for title in (*BASICS, "The grenade"):
        assert title_of(player) == title
        pupil.take_lesson(player)
        player.tap("on")
    assert (player.screen, player.focused_control) == (Briefing, "on")
    assert "To beat: Sam crossed in 0:" in player.text and phone_faults(player) == {}
    player.tap("on")
    assert player.game.setup == mission_setup(MONDAY) and not player.game.is_clock_running
    assert read_log().state(MONDAY) is DayState.OPEN
    player.stop()
    assert play().screen is Title


@pytest.mark.parametrize("way", ["mission", "code", "link", "paste", "title"])
def test_every_way_in_teaches_and_skipping_is_for_good(play, way):
    if way == "title":
        player = from_the_title(play, "Today's mission")
    else:
        player = play(*{"mission": ["mission"], "code": ["mission", CODE]}.get(way, []))
    if way == "link":  # Over the welcome.
        player.do(lambda app: app.services.navigator.open_pasted(f"#{CODE}"))
    elif way == "paste":
        player.click("Skip")
        paste(player, CODE)
    if player.screen is not LessonScreen:
        player.wait(1)
        player.press("Return")
    assert title_of(player) == BASICS[0] and len(player.app.stack.screens) == 2
    player.click("Skip all")
    assert player.screen is Briefing
    player.stop()
    assert play("mission").screen is CampaignScreen


@pytest.mark.parametrize("rules", EDITIONS, ids=lambda rules: rules.name)
def test_the_code_of_a_field_leads_through_its_lessons_to_that_field(play, rules):
    challenge = Challenge(campaign_setup(seed=3, rules=rules, single=True))
    player = play("mission", challenge.code)
    assert title_of(player) == BASICS[0]
    while "Skip" in player.controls:
        player.click("Skip")
    cross(player, throws=True)
    player.click("on")
    player.wait_for_screen(CampaignScreen)
    assert player.record.deals == challenge.start().record.deals


def test_a_new_start_in_the_middle_goes_on_unless_the_lessons_were_left(play):
    player = play("mission")
    cross(player)
    player.stop()
    player = play()
    assert title_of(player) == BASICS[1] and len(player.app.stack.screens) == 2
    player.click("Leave")
    player.stop()
    player = play()
    assert player.screen is Title
    player.stop()
    assert title_of(play("mission")) == BASICS[1]


def test_midnight_during_the_lessons_leaves_the_new_days_attempt_open(play, set_day):
    player = play("mission")
    set_day(tomorrow := days_after(MONDAY, 1))
    assert past_any_briefing(player).game.setup.is_practice
    assert read_log().state(tomorrow) is DayState.OPEN


@pytest.mark.parametrize("has_ended", [False, True])
def test_whoever_has_played_a_campaign_is_not_taught(play, has_ended):
    player = past_any_briefing(play("campaign", "--tour", "--name", "Ann"))
    take_a_step(player)
    if has_ended:
        give_up(player)
    player.stop()
    assert play("mission").screen is CampaignScreen


def test_whoever_has_been_through_boot_camp_is_not_taught(play):
    player = play()
    player.click("Start boot camp")
    player.click("6")
    cross(player)
    player.stop()
    assert play("mission").screen is Briefing


def test_a_browser_offers_no_name_that_friends_would_not_know(in_browser, play):
    player = past_any_briefing(play("mission"))
    cross(player)
    player.wait_for_text("What name goes in the table?")
    assert "player" not in player.texts
