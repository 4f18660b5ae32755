"""Ways into boot camp and the demo."""

from functools import partial

from xtmines.dealer import deal
from xtmines.modes.campaign.rules.game import campaign_setup
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.campaign.screens.launch.campaign import begin
from xtmines.modes.campaign.screens.lessons.course import Course, lessons
from xtmines.ui.dialogs import Question, nothing
from xtmines.ui.services import Services
from xtmines.ui.toolkit.widgets import Button


def open_demo(services: Services) -> None:
    # The bot would hold up the title screen.
    from xtmines.modes.campaign.screens.demo import Demo

    setup, stack = campaign_setup(rules=TOUR), services.stack
    show = stack.unless_moved_on(lambda _: stack.push(Demo(services, setup)))
    services.worker.submit(partial(deal, TOUR.order(TOUR.ranks[0], setup.seed)), show)


def open_boot_camp(services: Services) -> None:
    # The lessons would hold up the title screen.
    from xtmines.modes.campaign.screens.lessons.lesson_screen import LessonScreen

    start_tour = partial(begin, services, campaign_setup(rules=TOUR))
    course = Course("Boot camp", lessons(), "Start the tour", start_tour)
    services.stack.push(LessonScreen(services, course))


def offer_boot_camp(services: Services) -> None:
    """At the first start only."""
    if "boot_camp_offered" in services.preferences.memory:
        return
    services.preferences.remember(boot_camp_offered="yes")
    buttons = [
        Button("Start boot camp", partial(open_boot_camp, services), is_primary=True),
        Button("Skip", nothing),
    ]
    text = "Six tiny lessons teach the game in about three minutes. You can also take them later."
    services.stack.push(Question("Welcome, recruit", text, buttons))
