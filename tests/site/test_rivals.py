"""A result goes from the window to a newcomer's phone, and the answer comes back."""

import pytest
from driver import actions, pupil, questions
from driver.browser import PHONE
from driver.site_missions import DAY, step_by_touch, way_across

from tests.screens.helpers import past_any_briefing
from tests.window.conftest import display, play, shader_cache  # noqa: F401
from tests.window.crossing import cross
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.modes.campaign.screens.lessons.lesson_screen import LessonScreen
from xtmines.ui.dialogs import NamePrompt

pytestmark = pytest.mark.window


def sign(player, name):
    player.wait_for_screen(NamePrompt)
    player.type(name)
    player.press("Return")
    player.wait_for_text("Copy result")


def test_a_newcomer_is_taught_and_answers_and_both_tables_agree(play, visit, site_url):  # noqa: F811
    ann = play()
    ann.do(actions.set_day, DAY)
    ann.do(actions.change_settings, site=site_url)
    for button in ("Skip", "Today's mission", "first"):
        ann.wait_until(lambda name=button: name in ann.enabled_controls)
        ann.click(button)
    past_any_briefing(ann).wait_for_screen(CampaignScreen)
    cross(ann, throws=True)
    sign(ann, "Ann")
    ann.click("copy")
    ann.wait_for_text("Copied")
    link = ann.ask(questions.clipboard).split()[-1]

    # With fewer pixels, since the processor has to draw them.
    phone = PHONE | {"device_scale_factor": 1}
    bo = visit(link.partition("#")[2], phone, permissions=["clipboard-read", "clipboard-write"])
    bo.do(actions.set_day, DAY)  # The page had today's date until now, so the link comes again.
    bo.page.goto(link)
    bo.wait_for_text("Ann crossed today's mission")
    bo.tap("onward")
    bo.wait_for_screen(LessonScreen)
    for title in ("Steps and counts", "Marking bombs", "The grenade"):
        bo.wait_for_text(title)
        pupil.take_lesson(bo)
        bo.tap("on")
    bo.wait_for_text("To beat: Ann crossed in")
    bo.tap("on")
    bo.wait_for_screen(CampaignScreen)
    assert bo.record.deals == ann.record.deals and not bo.game.setup.is_practice
    for square in way_across(bo):
        step_by_touch(bo, square)
    sign(bo, "Bo")
    bo.tap("copy")
    bo.wait_for_text("Copied")

    scores = {"Ann": ann.game.score, "Bo": bo.game.score}
    ann.click("Title screen")
    ann.do(actions.copy_text, bo.page.evaluate("navigator.clipboard.readText()"))
    ann.press("ctrl+v")
    ann.wait_for_text("Bo crossed today's mission")
    ann.click("onward")
    bo.tap("The day's table")
    for player in (ann, bo):
        player.wait_until(lambda each=player: len(each.ask(questions.mission_table)) == 2)
    table = ann.ask(questions.mission_table)
    assert table == bo.ask(questions.mission_table)
    assert {name: score for name, score, *_ in table} == scores
