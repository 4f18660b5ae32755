"""The system's clipboard."""

from tests.screens.test_duel import SMALL, tally
from xtmines.modes.duel.screens.screen import DuelScreen
from xtmines.modes.duel.terms import Terms


def test_a_host_is_asked_and_is_joined_by_the_copied_invitation(play, elsewhere):
    ann = play("duel", "--host", "--port", 0, "--name", "Ann", *SMALL)
    ann.wait_for_text("Open to the network?")
    ann.click("This computer only")
    ann.wait_for_text("Room code")
    (address,), code = ann.duel.addresses, ann.duel.room
    assert address.startswith("127.0.0.1:")
    assert address in ann.text and code in ann.text
    ann.click("Copy")
    ann.wait_for_text("Copied")

    bo = play("duel", **elsewhere)
    bo.click("nickname")
    bo.type("Bo")
    bo.click("address")
    bo.press("ctrl+v")
    bo.wait_for_text(code)
    bo.press("Return")
    bo.wait_for_screen(DuelScreen)
    ann.wait_for_screen(DuelScreen)
    assert (bo.duel.terms, ann.duel.name("b")) == (Terms(9, 9, 25), "Bo")
    for player in (ann, bo):
        player.focus()
        player.press("F2")
    for player in (ann, bo):
        player.wait_for_text("Surrender")
    assert ann.stop() == 0
    bo.wait_for_text("Ann surrendered. The host has left.")
    assert tally() == (0, 1)
