"""The short course for someone whose first field is a mission or a challenge code."""

from collections.abc import Callable
from functools import partial

from xtmines.core.errors import Problem
from xtmines.formats.codes import Challenge
from xtmines.modes.campaign.rules.mission import mission_day
from xtmines.modes.campaign.screens.lessons.course import Course, Lesson, briefed_key
from xtmines.modes.campaign.screens.lessons.lesson_screen import LessonScreen
from xtmines.modes.campaign.screens.lessons.newcomer import TRAINED, TRAINING_FOR
from xtmines.modes.campaign.screens.lessons.syllabus import syllabus
from xtmines.ui.services import Services


def train(services: Services, challenge: Challenge, then: Callable[[], object]) -> None:
    """From the first lesson that is still new. `then` opens the field, and raises `Problem`."""

    def plan() -> list[Lesson]:
        return syllabus(challenge.setup, challenge.start().record.deals[0].layout)

    show = services.stack.unless_moved_on(partial(_open, services, challenge, then))
    services.worker.submit(plan, show)


def _open(
    services: Services, challenge: Challenge, then: Callable[[], object], lessons: list[Lesson]
) -> None:
    preferences, setup = services.preferences, challenge.setup

    def go_on() -> None:
        preferences.remember(**{TRAINED: "yes", TRAINING_FOR: ""})
        if mission_day(setup):  # Its briefing need not press one more lesson on him.
            preferences.remember(**{briefed_key(setup.word("rank")): "yes"})
        try:
            then()
        except Problem as problem:
            services.notices.add(str(problem))

    new = [n for n, lesson in enumerate(lessons) if _key(lesson) not in preferences.memory]
    if not new:
        go_on()
        return
    course = Course(
        "Training",
        lessons,
        "To the mission" if mission_day(setup) else "To the field",
        go_on,
        on_passed=lambda lesson: preferences.remember(**{_key(lesson): "yes"}),
        skip_all=go_on,
        on_left=partial(preferences.remember, **{TRAINING_FOR: ""}),
    )
    preferences.remember(boot_camp_offered="yes", **{TRAINING_FOR: challenge.code})
    services.stack.go_home()
    services.stack.push(LessonScreen(services, course, new[0]))


def _key(lesson: Lesson) -> str:
    return f"passed_{lesson.title}"
