"""The end of a game tells the truth, and stays in sight."""

import pytest
from driver.browser import LAPTOP, PHONE

from tests.screens.test_duel import mines
from tests.web.steps import MIDDLE, SMALL, accept, begin, opened, set_terms
from xtmines.core.grid import Grid
from xtmines.core.position import Position
from xtmines.modes.duel.terms import Terms
from xtmines.solver.odds import odds
from xtmines.store.records.replays import open_record

WARNING = "One more miss and you lose."
SCREENS = {
    "laptop": LAPTOP | {"viewport": {"width": 1366, "height": 650}},
    "phone on its side": PHONE | {"viewport": {"width": 844, "height": 390}},
    "small phone": PHONE | {"viewport": {"width": 360, "height": 640}},
}
#: Whether the element's top and bottom show, uncovered and not scrolled away.
IS_IN_SIGHT = """(element) => {
  const {left, width, top, bottom} = element.getBoundingClientRect();
  const found = [top + 2, bottom - 2].map((y) => document.elementFromPoint(left + width / 2, y));
  return found.every((each) => element.contains(each));
}"""


def test_a_fatal_chord_shows_the_field_flags_and_odds_of_the_decision(server, relay, visit, rival):
    bo, room = rival(SMALL)
    ann = begin(visit(relay.address, room), bo)
    ann.click_square(MIDDLE)
    ann.wait_until("duel.counts.size")
    counts, hidden, grid = opened(ann), set(mines(server)), Grid(9, 9)
    chances = odds(Position(grid, counts, len(hidden)))
    number, mine, wrong = next(
        (number, mine, wrong)
        for number in counts
        for mine in hidden.intersection(grid.neighbours(number))
        for wrong in {*grid.neighbours(number)} - hidden - {*counts}
        if 0 < chances[mine] < 1
    )
    flags = hidden.intersection(grid.neighbours(number)) - {mine} | {wrong}
    for square in flags:
        ann.click_square(square, "right")
    ann.click_square(number)
    for _ in ("live", "reloaded"):
        ann.wait_for_text(f"The risk there was {round(100 * chances[mine])}%.")
        assert opened(ann) == counts and f"Red flags: {len(flags)} (1 wrong)" in ann.text
        ann.click("Odds")
        ann.page.wait_for_timeout(600)
        # Across the fatal square there is only the black figure on white.
        row = [ann.colour_at((mine[0] + step / 20, mine[1])) for step in range(-8, 9)]
        assert {tuple(colour[:3]) for colour in row} == {(0, 0, 0), (255, 255, 255)}
        ann.page.reload()


def test_both_misses_are_told_and_the_deciding_turn_is_called(server, relay, visit, rival):
    bo, room = rival(SMALL)
    ann = begin(visit(relay.address, room), bo)
    server.now += 120_001
    ann.wait_for_text("You and Bo both missed a turn.")
    assert WARNING not in ann.text
    server.now += 120_001
    ann.wait_for_text(WARNING)
    ann.page.reload()
    ann.wait_for_text(WARNING)
    ann.click_square(MIDDLE)
    ann.wait_until("duel.counts.size")
    assert WARNING not in ann.text


def test_the_result_outlasts_a_newcomer_of_the_same_name(relay, visit, rival, tmp_path):
    bo, room = rival(SMALL)
    ann = begin(visit(relay.address, room), bo)
    bo.link.surrender()
    ann.wait_until("duel.over")
    bo.close()
    ann.wait_for_text("Bo has left.")
    other = accept(visit(relay.address, room), "Ann")
    for _ in ("live", "reloaded"):
        ann.wait_for_text("Ann 2 has joined.")
        assert "You win. Bo surrendered." in ann.text and "Green flags" not in ann.text
        with ann.page.expect_download() as download:
            ann.click("Save the replay")
        download.value.save_as(tmp_path / "duel.xtm")
        assert open_record(tmp_path / "duel.xtm").notes["name-a"] == "Bo"
        ann.page.reload()
    assert "surrendered" not in other.text
    ann.wait_until("duel.over")
    for each in (ann, other):
        each.click("Ready")
    other.wait_until("duel.isPlaying")
    other.click("Surrender", "Surrender")
    other.wait_for_text("Ann wins. Ann 2 surrendered.")


@pytest.mark.parametrize("screen", SCREENS)
def test_the_newest_line_and_the_field_stay_in_sight_with_the_result(server, visit, rival, screen):
    bo, room = rival(Terms(32, 20, 17, True, seconds=120))
    ann = begin(visit(server.address, room, SCREENS[screen]), bo)
    if screen == "small phone":
        ann.tap("Chat")
    for number in range(12):
        bo.link.chat(f"line {number}")
    bo.link.dig((16, 10))
    ann.wait_until("duel.counts.size")
    bo.link.flag((0, 0), True)
    bo.link.dig(mines(server)[-1])
    ann.wait_for_text("The risk there was")

    def check(*labels):
        ann.ask("new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))")
        parts = [
            ann.page.get_by_text("Bo: line 11"),
            *map(ann.page.locator, ("#field", "#verdict")),
        ]
        for part in (*parts, *map(ann.button, labels)):
            assert part.evaluate(IS_IN_SIGHT), part
        assert not ann.ask("camera.isZoomed") and ann.ask("camera.side") >= 9

    check("Rematch", "Menu")
    ann.click("Change terms")
    set_terms(ann, Width=20)
    ann.click("Propose")
    ann.wait_for_text("New terms")
    check("Withdraw", "Menu")
    assert ann.page.locator("#result .terms").evaluate(IS_IN_SIGHT)
    if screen == "small phone":
        ann.tap("Chat")
        check("Withdraw", "Menu")
