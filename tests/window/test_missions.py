"""A mission passed on through the system's clipboard."""

from tests.screens.helpers import game, past_any_briefing
from tests.window.crossing import cross

#: A Monday, whose field is quick to cross.
ON_MONDAY = """
import datetime, xtmines.store.days as days, xtmines.store.scores.rows as rows
days.now = datetime.datetime.fromisoformat("2026-12-21 12:00").astimezone
rows.gmtime = days.now().utctimetuple
"""


def at_the_title(play, **env):
    player = play(**env)
    player.ask(ON_MONDAY)
    player.click("Skip")
    return player


def test_a_mission_outlives_a_kill_and_its_code_deals_it_in_another_home(play, elsewhere):
    ann = at_the_title(play)
    ann.click("Today's mission")
    ann.press("Return")
    past_any_briefing(ann).wait_for_screen("CampaignScreen")
    ann.click(min(game(ann, "board().ticks") - {game(ann, "field.man")}))
    ann.wait_until("screen.game.level.steps")
    ann.kill()

    ann = play()
    ann.ask(ON_MONDAY)
    ann.wait_for_text("Meadow, begun")
    ann.click("Continue")
    ann.wait_for_text("Paused")
    ann.press("Return")
    cross(ann)
    ann.wait_for_screen("NamePrompt")
    ann.press("Return")
    ann.wait_for_text("That takes 1st place")
    ann.click("copy")
    ann.wait_for_text("Copied")
    field = game(ann, "level.deal")

    bo = at_the_title(play, **elsewhere)
    bo.press("ctrl+v")
    bo.wait_for_text("The mission of 2026-12-21")
    bo.press("Return")
    past_any_briefing(bo).wait_for_screen("CampaignScreen")
    assert (game(bo, "level.deal"), game(bo, "setup.is_practice")) == (field, False)
