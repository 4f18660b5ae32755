"""The veteran's lessons and help in the window, and how a briefing offers the lessons."""

import pytest

from tests.screens.helpers import cross, from_the_title
from tests.screens.layout import resize
from tests.screens.monkey import Monkey
from tests.screens.test_boot_camp import obey
from tests.screens.test_veteran import A_LOOK, briefed, go_on, offered, promoted  # noqa: F401
from xtmines.core.moves import USE
from xtmines.modes.campaign.bot import next_moves
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.modes.campaign.screens.lessons.lesson_screen import LessonScreen
from xtmines.modes.campaign.screens.lessons.offer import lesson_on, veteran_lessons
from xtmines.modes.campaign.screens.veteran.briefing import VeteranBriefing
from xtmines.store.preferences import memory

pytestmark = pytest.mark.usefixtures("seeded")

CLOUDS = ("--battle", "clouds", "--seed", 1)


def in_lesson(play, name):
    player = from_the_title(play, "Veteran lessons")
    player.click(str(veteran_lessons().index(lesson_on(name)) + 1))
    return player


def by_mouse(player, step):
    if step.until.verb == "aiming":
        player.click("kit_1")
    elif step.until.verb == USE:
        for square in step.ring:
            player.click(square)
    else:
        obey(player, step)


def steer(player, square):
    controls = player.on(LessonScreen).input
    if not controls.cursor:
        player.press("Tab")
    across, down = (goal - here for goal, here in zip(square, controls.cursor, strict=True))
    for key in ["Right"] * across + ["Left"] * -across + ["Down"] * down + ["Up"] * -down:
        player.press(key)
        player.wait(0.1)  # Two together would be a diagonal.


def by_keys(player, step):
    keys = player.app.preferences.settings.keys
    if step.until.verb == "aiming":
        player.press("1")
    elif step.until.verb == "bomb":
        steer(player, step.until.square)
        player.press(keys["bomb_here"][0])
    elif step.until.verb != "crossed":
        for square in step.ring:
            steer(player, square)
            player.press("Return")
    while step.until.verb == "crossed" and not player.game.ending:
        for move in next_moves(player.game.situation(), player.game.field.man):
            steer(player, move.square)
            player.press("Return" if move.verb == "step" else keys["bomb_here"][0])


@pytest.mark.parametrize("follow", [by_mouse, by_keys])
@pytest.mark.parametrize("lesson", veteran_lessons(), ids=lambda lesson: lesson.title)
def test_doing_as_told_passes_a_lesson(play, lesson, follow):
    player = in_lesson(play, lesson.teaches[0])
    for step in lesson.steps:
        player.wait_for_text(player.app.preferences.with_keys(step.text)[:6])
        player.wait(0.4)
        assert player.on(LessonScreen).step == step
        assert player.clipped == []
        follow(player, step)
    player.wait_for_text("Well done!")
    assert (player.clipped, player.game.deaths) == ([], [])


@pytest.mark.parametrize(
    ("name", "squares"),
    [
        ("mortar", [(10, 3)]),
        ("tripod", [(3, 2), (4, 3)]),
        ("planks", [(4, 4), (4, 4)]),
    ],
)
def test_a_piece_that_is_wasted_can_be_had_back(play, name, squares):
    player = in_lesson(play, name)
    player.press("1")
    for square in squares:
        player.click(square)
        player.wait(A_LOOK)
    player.wait_for_text("a piece works only once")
    player.click("new_game")
    assert [piece.name for piece in player.game.kit] == [name]


def test_a_wrong_first_pick_is_caught_before_the_piece_is_spent(play):
    player = in_lesson(play, "planks")
    player.press("1")
    player.click((4, 4))
    assert "Not there, soldier" in player.text
    player.press("Escape", "g")
    assert "lay both" in player.text


def test_the_sergeant_keeps_up_with_a_mortar_fired_early_at_another_part_of_the_belt(play):
    player = in_lesson(play, "mortar")
    player.press("1")
    player.click((8, 0))
    player.wait_for_text("The belt is gone")


def test_a_man_who_has_walked_up_to_the_mortars_target_is_told_to_start_again(play):
    player = in_lesson(play, "mortar")
    for x in (4, 5, 6, 7, 2):
        player.click((x, 2))
    player.press("1")
    assert "he has walked too near" in player.text


def new(player):
    return [lesson.title for lesson in player.on(VeteranBriefing).offer.new]


def test_a_first_battle_leads_through_two_lessons_and_keeps_the_rest_for_later(play):
    player = briefed(play, *CLOUDS)
    first, second, *rest = new(player)
    assert rest and "new" in player.texts and Monkey(player, 0).faults() == []
    player.wait(A_LOOK)
    player.press("Return")
    for title in (first, second):
        assert player.on(LessonScreen).lesson.title == title
        cross(player)
        player.click("on")
    assert (player.screen, player.game.is_clock_running) == (CampaignScreen, False)
    player.stop()
    assert new(briefed(play, *CLOUDS)) == rest


def test_lessons_that_were_passed_by_are_not_offered_again_but_stay_a_click_away(play):
    go_on(briefed(play, *CLOUDS)).stop()
    player = briefed(play, *CLOUDS)
    assert "lesson" not in player.enabled_controls and "new" not in player.texts
    name = player.on(VeteranBriefing).ground.features[0].name
    player.wait(A_LOOK)
    player.click(name)
    assert name in player.on(LessonScreen).lesson.teaches
    player.click("Leave")
    player.press("Return")
    assert player.screen is CampaignScreen


def test_what_the_tour_has_taught_is_not_offered(play):
    memory.remember({"briefed_grunt": "yes", "briefed_king": "yes"})
    player = briefed(play, "--battle", "blizzard", "--seed", 1)
    assert "fog" in player.enabled_controls
    assert new(player) and {"Fog", "Belts and crates"}.isdisjoint(new(player))


def test_a_piece_is_offered_first_when_it_is_first_taken(play, offered):  # noqa: F811
    player = promoted(go_on(briefed(play, *CLOUDS)))
    player.click("town")
    player.click("mortar")
    go_on(player).wait(A_LOOK)
    assert new(player)[0] == "The mortar"
    player.click("lesson")
    assert player.on(LessonScreen).lesson.title == "The mortar"
    player.click("Leave")
    assert "The mortar" not in new(player)


def test_a_lesson_in_mid_battle_stops_the_clock_and_spends_nothing(play):
    player = go_on(briefed(play, *CLOUDS))
    player.wait(A_LOOK)
    game = player.on(CampaignScreen).game
    player.click(min(game.field.ticks - game.field.walked))
    assert game.is_clock_running
    player.press("Escape")
    before = game.milliseconds_left, list(game.kit)
    player.click("Briefing")
    player.wait(A_LOOK)
    player.click("piece 1")
    player.press("1")
    player.click((5, 3))
    player.wait(30)
    assert game.is_clock_running and (game.milliseconds_left, game.kit) == before


def test_f1_opens_the_veterans_help_and_every_page_fits(play):
    player = go_on(briefed(play, *CLOUDS))
    player.press("F1")
    for page in ("The run", "Clues", "Kit", "Points", "Walking", "Ground", "Improving", "Keys"):
        player.click(page)
        assert player.clipped == []
    player.click("Help for the tour")
    player.click("Help for Veteran")
    assert "One of two battles" in player.text


def test_only_the_two_weightiest_things_are_marked_as_new(play):
    player = briefed(play, *CLOUDS)
    assert len(new(player)) > 2 and new(player)[0] == "Marsh"
    assert player.texts.count("new") == 2


@pytest.mark.parametrize("window", [(1366, 768), (390, 844), (844, 390)])
def test_to_battle_stays_where_it_is_when_no_lesson_is_offered(play, window):
    player = briefed(play, *CLOUDS)
    resize(player, *window)

    def way_on():
        return next(control.rect for control in player.canvas.controls if control.name == "on")

    before = way_on()
    player.wait(A_LOOK)
    player.click("lesson")
    player.do(lambda app: app.stack.top.close())
    player.wait(A_LOOK)
    assert "lesson" not in player.controls and way_on().contains(before.centre)
