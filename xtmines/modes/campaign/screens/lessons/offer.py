"""Which of a veteran's lessons a briefing offers, and what is remembered of them."""

from collections.abc import Iterable, Sequence
from functools import cache

from xtmines.modes.campaign.rules.kit.piece import Piece
from xtmines.modes.campaign.rules.veteran.edition import VETERAN
from xtmines.modes.campaign.screens.lessons.course import Course, Lesson, lessons
from xtmines.modes.campaign.screens.lessons.lesson_screen import LessonScreen
from xtmines.ui.dialogs import nothing
from xtmines.ui.services import Services
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.widgets import Button

#: A first battle may have six things that are new. More than a minute of them would be a wall.
_MOST_IN_A_ROW = 2


@cache
def veteran_lessons() -> list[Lesson]:
    return lessons("veteran/lessons.toml", VETERAN)


def lesson_on(name: str) -> Lesson:
    """That of a kind of ground or a piece."""
    return next(lesson for lesson in veteran_lessons() if name in lesson.teaches)


def open_veteran_lessons(services: Services) -> None:
    _open(services, veteran_lessons(), "Done", nothing)


def _open(services: Services, chosen: Sequence[Lesson], way_out: str, finish: Action) -> None:
    course = Course("Veteran lessons", chosen, way_out, finish, VETERAN.help_file)
    services.stack.push(LessonScreen(services, course))


class LessonOffer:
    """The lessons for one battle. Those that a short course leaves out stay new for the next."""

    def __init__(self, services: Services, ground: Iterable[str], kit: Iterable[Piece]) -> None:
        self._services = services
        # A piece that he has just chosen comes first. The grenades that he was given come last.
        carried = [piece.name for piece in kit]
        names = sorted((*carried, *ground), key=lambda name: name == VETERAN.supply.name)
        met = {lesson.title: lesson for lesson in map(lesson_on, names)}
        self._met = list(met.values())
        # One name for each lesson of the short course, so that a glance takes them in.
        self._stressed = [
            next(name for name in names if name in lesson.teaches)
            for lesson in self.new[:_MOST_IN_A_ROW]
        ]

    def is_stressed(self, name: str) -> bool:
        """Whether a briefing marks that ground or piece as new."""
        return name in self._stressed and lesson_on(name) in self.new

    @property
    def new(self) -> list[Lesson]:
        memory = self._services.preferences.memory
        return [lesson for lesson in self._met if lesson.memory_key not in memory]

    def button(self, take: Action) -> Button:
        """For the short course. `take` calls `take_course`."""
        course = self.new[:_MOST_IN_A_ROW]
        titles = " and ".join(lesson.title.lower() for lesson in course)
        return Button(
            "Try it in a lesson" if len(course) == 1 else "Two short lessons",
            take,
            "Half a minute each, on a tiny field with no clock. It costs you nothing.",
            detail=titles,
            is_primary=True,
            name="lesson",
        )

    def take_course(self, way_out: str, finish: Action) -> None:
        _open(self._services, self.new[:_MOST_IN_A_ROW], way_out, finish)

    def take_one(self, name: str) -> None:
        _open(self._services, [lesson_on(name)], "Back", nothing)

    def decline(self) -> None:
        """Whoever passes the lessons by is not asked about these again."""
        self._services.preferences.remember(**{lesson.memory_key: "yes" for lesson in self.new})
