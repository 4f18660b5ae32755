"""A result's link, opened and answered in a browser."""

from driver.browser import PHONE

from tests.modes.campaign.results import result_from
from xtmines.modes.campaign.screens.lessons.lesson_screen import LessonScreen
from xtmines.modes.campaign.screens.tour.briefing import Briefing
from xtmines.modes.campaign.sharing.receiving import take_in
from xtmines.store.days import today


def test_a_link_is_taken_in_and_the_answer_links_to_the_site(visit, site_url):
    first, second = (
        result_from(name, today(), pace) for name, pace in (("Sam", 300), ("Kim", 400))
    )
    player = visit(
        first.rpartition("#")[2], PHONE, permissions=["clipboard-read", "clipboard-write"]
    )
    player.wait_for_text("Sam crossed today's mission")
    player.page.goto(f"{site_url}#{second.rpartition('#')[2]}")
    player.wait_for_text("Kim crossed today's mission")
    player.tap("onward")
    player.wait_for_screen(LessonScreen)
    player.settle()  # The place in the training is written just after its first frame.
    player.page.reload()
    player.wait_until_ready()
    player.wait_for_screen(LessonScreen)
    player.tap("Skip all")
    player.wait_for_screen(Briefing)
    player.tap("on")
    for button in ("menu", "Give up", "Give up"):
        player.wait_until(lambda name=button: name in player.controls)
        player.tap(button)
    player.wait_for_text("Copy result")
    player.tap("copy")
    player.wait_for_text("Friends see it")
    player.type("Bo")
    player.press("Return")
    player.wait_for_text("Copied")
    answer = player.page.evaluate("navigator.clipboard.readText()")
    assert f"Beat it: {site_url}#xtm1" in answer and "🟩" not in answer
    assert take_in(answer).arrivals[0].row.name == "Bo"
