"""What the shared screens ask of the campaign."""

from xtmines.core.grid import Square
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.campaign.screens.field.readouts import PRESENTER
from xtmines.modes.campaign.screens.launch.campaign import go_on
from xtmines.modes.campaign.screens.launch.race import begin_race
from xtmines.modes.campaign.screens.lessons.offer import lesson_on
from xtmines.modes.campaign.screens.tour.thumbnail import Thumbnail
from xtmines.ui.help import PaintScene
from xtmines.ui.services import ModeScreens


def _help_scene(name: str, middle: Square) -> PaintScene:
    """From a rank's briefing, or else from the lesson on a clue."""
    if name in TOUR.ladder:
        return Thumbnail(TOUR.rank_named(name), middle).paint
    lesson = lesson_on(name)
    return Thumbnail(TOUR.rank_named(lesson.rank), middle, lesson.begin().game.board()).paint


DESCRIPTOR = ModeScreens(
    PRESENTER,
    help_file="tour.toml",
    help_scene=_help_scene,
    resume=go_on,
    race=begin_race,
)
