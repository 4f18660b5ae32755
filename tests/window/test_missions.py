"""A mission passed on through the system's clipboard."""

from driver import actions

from tests.screens.helpers import past_any_briefing
from tests.window.crossing import cross
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.ui.dialogs import NamePrompt

#: A Monday, whose field is quick to cross.
MONDAY = "2026-12-21"


def at_the_title(play, **env):
    player = play(**env)
    player.do(actions.set_day, MONDAY)
    player.click("Skip")
    return player


def test_a_mission_outlives_a_kill_and_its_result_leads_to_it_in_another_home(play, elsewhere):
    ann = at_the_title(play)
    ann.click("Today's mission")
    ann.press("Return")
    past_any_briefing(ann).wait_for_screen(CampaignScreen)
    ann.click(min(ann.game.board().ticks - {ann.game.field.man}))
    ann.wait_until(lambda: ann.game.level.steps)
    ann.kill()

    ann = play()
    ann.do(actions.set_day, MONDAY)
    ann.wait_for_text("Meadow, begun")
    ann.click("Continue")
    ann.wait_for_text("Paused")
    ann.press("Return")
    cross(ann)
    ann.wait_for_screen(NamePrompt)
    ann.type("Ann")
    ann.press("Return")
    ann.wait_for_text("That takes 1st place")
    ann.click("copy")
    ann.wait_for_text("Copied")
    field = ann.game.level.deal

    bo = at_the_title(play, **elsewhere)
    bo.press("ctrl+v")
    bo.wait_for_text("Ann crossed today's mission")
    assert f"for {ann.game.score} points" in bo.text
    bo.press("Return")
    past_any_briefing(bo).wait_for_screen(CampaignScreen)
    assert (bo.game.level.deal, bo.game.setup.is_practice) == (field, False)
