"""Ways into boot camp and the demo."""

from functools import partial

from xtmines.dealer import deal
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.campaign.screens.demo import Demo
from xtmines.modes.campaign.screens.launch.campaign import begin
from xtmines.modes.campaign.screens.lessons.course import Course, Lesson, lessons
from xtmines.modes.campaign.screens.lessons.lesson_screen import LessonScreen
from xtmines.modes.campaign.screens.lessons.newcomer import TRAINED
from xtmines.ui.services import Services


def open_demo(services: Services) -> None:
    setup, stack = campaign_setup(rules=TOUR), services.stack
    show = stack.unless_moved_on(lambda _: stack.push(Demo(services, setup)))
    services.worker.submit(partial(deal, TOUR.order(TOUR.ranks[0], setup.seed)), show)


def open_boot_camp(services: Services) -> None:
    start_tour = partial(begin, services, campaign_setup(rules=TOUR))
    camp = lessons()

    def on_passed(lesson: Lesson) -> None:
        """Only the aids come after the grenade."""
        if lesson in camp[-2:]:
            services.preferences.remember(**{TRAINED: "yes"})

    course = Course("Boot camp", camp, "Start the tour", start_tour, on_passed=on_passed)
    services.stack.push(LessonScreen(services, course))
