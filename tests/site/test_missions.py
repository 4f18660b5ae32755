"""A mission won in the page, whose record holds on the desktop."""

from driver.browser import PHONE
from driver.site_missions import DAY, set_out, step_by_touch

from xtmines.core.match import resume
from xtmines.core.moves import Move
from xtmines.core.record import parse_record
from xtmines.modes.campaign.rules.codes import mission_challenge
from xtmines.modes.campaign.rules.mission import mission_setup
from xtmines.ui.dialogs import NamePrompt


def check_natively(player):
    record = parse_record(str(player.record).encode())
    assert record.setup == mission_setup(DAY)
    assert record.deals == mission_challenge(DAY).start().record.deals
    game = resume(record.kind, record).game
    assert game.score == player.game.score > 0
    assert (len(game.tallies), len(game.deaths)) == (1, 0)


def test_a_mission_is_won_by_mouse(visit, site_url):
    player = visit(permissions=["clipboard-read", "clipboard-write"])
    player.click_moves(Move("step", square) for square in set_out(player, by_touch=False))
    player.wait_for_screen(NamePrompt)
    player.type("Zoë q")
    player.press("BackSpace", "BackSpace", "Return")
    for words in ("Mission accomplished", "1st place"):
        player.wait_for_text(words)
    assert player.settings.name == "Zoë"
    check_natively(player)
    player.press("Return")
    player.wait_until(lambda: site_url in player.page.evaluate("navigator.clipboard.readText()"))


def test_a_mission_is_won_by_touch(visit):
    # With fewer pixels, since the processor has to draw them.
    player = visit(device=PHONE | {"device_scale_factor": 1})
    for square in set_out(player, by_touch=True):
        step_by_touch(player, square)
    player.wait_for_screen(NamePrompt)
    check_natively(player)
