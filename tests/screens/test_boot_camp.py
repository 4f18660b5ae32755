from driver.verbs import MIDDLE, RIGHT

from tests.screens.helpers import cross
from xtmines.app.menus.title import Title
from xtmines.modes.campaign.screens.lessons.course import lessons
from xtmines.modes.campaign.screens.lessons.lesson_screen import LessonScreen
from xtmines.modes.campaign.screens.tour.briefing import Briefing


def obey(player, step):
    until = step.until
    match until.verb:
        case "at" | "thrown":
            player.click(step.ring[0])
        case "walked":
            player.click(step.ring[0], MIDDLE)
        case "bomb":
            player.click(step.suspects[0], RIGHT)
        case "pencil":
            player.point_at(until.square)
            player.press("v")
        case "aiming" | "hinted" | "aid":
            player.click(until.word or {"aiming": "grenade", "hinted": "hint"}[until.verb])
        case "crossed":
            cross(player)


def test_doing_as_told_passes_every_lesson_and_leads_into_the_tour(play):
    player = play()
    player.app.preferences.change_settings(strict_controls=True)  # Boot camp overrules it.
    player.click("Start boot camp")
    for lesson in lessons():
        for step in lesson.steps:
            player.wait_for_text(player.app.preferences.with_keys(step.text)[:30])
            obey(player, step)
        player.wait_for_text("Well done!")
        assert player.game.deaths == []
        player.click("on")
    assert player.screen is Briefing
    player.click("on")
    assert player.game.rules.name == "tour"
    assert (player.game.rank_name, player.game.setup.is_practice) == ("grunt", False)


def test_it_is_offered_once_and_can_be_skipped_or_left_by_keys(play):
    player = play()
    assert "Start boot camp" in player.text
    player.press("Return", "Escape", "Down", "Down", "Return")
    assert player.on(LessonScreen).number == 1
    player.press("Escape", "Down", "Down", "Down", "Return")
    assert player.screen is Title
    player.stop()
    assert play().screen is Title


def test_a_death_in_a_lesson_offers_it_again(play):
    player = play()
    player.click("Start boot camp")
    player.click("2")
    player.click((2, 2))
    player.wait_for_text("A bomb got him")
    player.wait(0.5)
    player.press("Return")
    assert (player.on(LessonScreen).number, player.game.deaths) == (1, [])


def test_a_man_who_strays_is_called_back_and_told_nothing_untrue(play):
    player = play()
    player.click("Start boot camp")
    player.press("Right", "Down", "Right")
    assert "his count is 1" in player.text
    player.press("Left")
    assert "Bring him back" in player.text and "his count is 1" not in player.text
    player.click((2, 1))
    assert "his count is 1" in player.text


def test_the_last_lesson_leads_to_a_hint_with_a_proof(play):
    player = play()
    player.click("Start boot camp")
    player.click("6")
    assert "−5%" in player.text
    player.press("e", "s", "question")
    while "That was free" in player.text:
        player.click(player.coach.advice.square)
        player.wait(0.5)
        player.press("question")
    assert "Why?" in player.texts


def test_a_lesson_shows_only_the_buttons_that_it_teaches(play):
    player = play()
    player.click("Start boot camp")
    assert "Hint" in player.text
    assert not any(word in player.text for word in ("Score", "Time", "Grenade", "Sanity"))
    player.click("5")
    assert "3 left" in player.text and "Sanity" not in player.text
