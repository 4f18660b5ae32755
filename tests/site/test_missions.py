"""A mission won in the page, whose record holds on the desktop."""

from driver import actions

from tests.screens.helpers import cross, past_any_briefing
from xtmines.dealer import deal
from xtmines.modes.campaign.rules.codes import mission_challenge
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.store.records.validation import played_in_time
from xtmines.ui.dialogs import NamePrompt

MONDAY = "2026-12-21"


def check_natively(player):
    record, match = played_in_time(str(player.record).encode())
    assert record.setup == mission_challenge(MONDAY).setup
    assert record.deals == [deal(match.game.rules.order(match.game.rank, record.setup.seed))]
    assert match.game.score == player.game.score > 0
    assert len(match.game.tallies) == 1


def test_a_mission_is_won_by_mouse(visit, site_url):
    player = visit(permissions=["clipboard-read", "clipboard-write"])
    player.do(actions.set_day, MONDAY)
    player.click("Skip")
    player.go_to("Today's mission")
    player.press("Return")
    player.wait_until(lambda: "on" in player.controls)
    past_any_briefing(player).wait_for_screen(CampaignScreen)
    cross(player)
    player.wait_for_screen(NamePrompt)
    player.type("Zoe")
    player.press("Return")
    player.wait_for_text("Mission accomplished")
    check_natively(player)
    player.wait_for_text("1st place")
    player.press("Return")
    player.wait_until(lambda: site_url in player.page.evaluate("navigator.clipboard.readText()"))
