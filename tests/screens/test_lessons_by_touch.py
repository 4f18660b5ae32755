"""Every lesson and help page under a finger, on a phone."""

import re
import tomllib

import pytest
from driver import pupil, questions

from tests.screens.layout import faults, phone_faults, resize
from xtmines.core.resources import DATA
from xtmines.core.text import for_input
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.campaign.screens.lessons.course import Course, lessons
from xtmines.modes.campaign.screens.lessons.lesson_screen import LessonScreen
from xtmines.modes.campaign.screens.lessons.offer import veteran_lessons
from xtmines.modes.campaign.screens.tour.briefs import tour_lessons
from xtmines.ui.dialogs import nothing

UPRIGHT, LYING = (390, 844), (844, 390)
LESSONS = [*lessons(), *lessons("first-lessons.toml", TOUR), *tour_lessons(), *veteran_lessons()]
NOT_FOR_A_FINGER = re.compile(
    r"click|mouse|pointer|point (at|and)|cursor|wheel|arrows|\bkeys?\b|drag him|\{\w+\}"
    r"|\b(ctrl|shift|esc|backspace|f\d)\b|press enter",
    re.IGNORECASE,
)


@pytest.fixture
def phone(play):
    player = play()
    resize(player, *UPRIGHT)
    player.tap("Skip")
    return player


def open_course(player, *chosen):
    course = Course("Lessons", chosen, "Done", nothing)
    player.do(lambda app: app.stack.push(LessonScreen(app.services, course)))


@pytest.mark.parametrize("window", [UPRIGHT, LYING], ids=["upright", "lying"])
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_doing_as_told_with_a_finger_passes_a_lesson(phone, lesson, window):
    resize(phone, *window)
    open_course(phone, lesson, lesson)
    for step in lesson.steps:
        phone.wait_for_text(for_input(step.text, is_touch=True))
        phone.wait(0.5)
        assert faults(phone.app) == [] and not phone.canvas.overflowing
        flag = [phone.game.field.layout.flag] * (step.until.verb == "crossed")
        for square in step.ring + step.suspects + step.because + step.shows + flag:
            assert phone.ask(questions.drag_to_show, square) is None
        pupil.obey(phone, step)
    phone.wait_for_text("Well done!")
    assert (faults(phone.app), phone.game.deaths) == ([], [])
    phone.tap("on")
    assert phone.on(LessonScreen).number == 1


def test_a_death_a_lit_mark_and_the_list_of_lessons_fit_every_small_window(phone):
    open_course(phone, *LESSONS[1:3], *veteran_lessons())
    assert phone_faults(phone) == {}
    phone.tap((2, 2))
    phone.wait_for_text("A bomb got him")
    phone.wait(3)
    assert phone_faults(phone) == {}
    for target in ("on", "Mark", (2, 2), (2, 1)):
        phone.tap(target)
    assert phone.game.field.man == (2, 1)
    phone.tap("menu")
    phone.tap("Choose a lesson")
    assert phone_faults(phone) == {}
    phone.tap("14. Planks")
    assert phone.on(LessonScreen).lesson.title == "Planks"


def texts_in(value, key=""):
    if isinstance(value, dict):
        return [text for name, inner in value.items() for text in texts_in(inner, name)]
    if isinstance(value, list):
        return [text for inner in value for text in texts_in(inner, key)]
    return [value] * (isinstance(value, str) and key not in ("picture", "field"))


def test_no_lesson_briefing_or_help_speaks_to_a_finger_of_a_mouse_or_keys():
    files = [*DATA.rglob("*lessons.toml"), *DATA.rglob("briefings.toml"), *DATA.glob("help/*")]
    texts = [text for file in files for text in texts_in(tomllib.loads(file.read_text("utf-8")))]
    worded = (for_input(text, is_touch=True) for text in texts)
    # These are about other programs.
    of_play = (text for text in worded if not re.search("written anew|RAWVF|Tsai", text))
    assert [text for text in of_play if NOT_FOR_A_FINGER.search(text) or "|" in text] == []


def test_the_help_on_keys_is_on_touch_for_a_finger(phone):
    phone.do(lambda app: app.services.navigator.open_help("campaign"))
    phone.tap("Crossing")
    phone.tap("Touch")
    assert "A tap steps" in phone.text and "Keys" not in phone.texts


def test_a_long_help_has_one_row_to_turn_its_pages_upright(phone):
    phone.do(lambda app: app.services.navigator.open_help("campaign", book="tour.toml"))
    assert "Crossing, 1 of 11" in phone.text and "Friends" not in phone.controls
    phone.tap("Previous")
    phone.tap("Next")
    phone.tap("Next")
    phone.tap("Gestures")
    assert phone_faults(phone) == {}
    phone.tap("Friends")
    assert "Friends, 7 of 11" in phone.text
