"""The tour's page of the screen on which a starting rank is chosen."""

from collections.abc import Callable
from functools import partial

from xtmines.core.errors import Problem
from xtmines.core.setup import Setup
from xtmines.modes.campaign.files.career import CampaignCareer, read_career
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.modes.campaign.screens.classic.rank_page import RankPage
from xtmines.modes.campaign.screens.lessons.course import Course
from xtmines.modes.campaign.screens.lessons.lesson_screen import LessonScreen
from xtmines.modes.campaign.screens.tour.briefs import brief_of, tour_lessons
from xtmines.modes.campaign.screens.tour.thumbnail import Thumbnail
from xtmines.ui.dialogs import nothing
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.theme import faded, load_theme
from xtmines.ui.toolkit.widgets import Button


class BattlePage(RankPage):
    """A picture of each battle. Those that the career has not reached are locked."""

    def __init__(
        self, services: Services, rules: CampaignRules, begin: Callable[[Setup], object]
    ) -> None:
        super().__init__(services, rules, begin)
        self._thumbnails: dict[Rank, Thumbnail] = {}
        self._open = CampaignCareer().open_ranks(rules.ladder)
        try:
            self._open = read_career(rules.career).open_ranks(rules.ladder)
        except Problem as problem:
            services.notices.add(str(problem))
        theme = load_theme(services.preferences.settings.theme)
        for rank in rules.ranks:
            keep = partial(self._thumbnails.__setitem__, rank)
            services.worker.submit(partial(Thumbnail.laid_ahead, rank, theme), keep)

    def _open_lessons(self) -> None:
        lessons = [lesson for lesson in tour_lessons() if lesson.rank in self._open]
        course = Course("Lessons", lessons, "Done", nothing)
        self._services.stack.push(LessonScreen(self._services, course))

    def buttons(self) -> list[Button]:
        tip = "Half a minute for each battle that you have reached."
        return [Button("Lessons", self._open_lessons, tip, "icon/boot")]

    def paint_footnote(self, canvas: Canvas, rect: Rect) -> None:
        text = "Each crossing promotes you and opens the next battle. Start at any open one."
        canvas.text(text, rect, align=Align.CENTRE)

    def paint_card(self, canvas: Canvas, rect: Rect, rank: Rank) -> None:
        colours, is_open = canvas.colours, rank.name in self._open
        tip = f"Start as {rank.name}. Points × {rank.number}."
        if not is_open:
            tip = f"It opens when you are promoted to {rank.name}."
        action = partial(self._begin, rank) if is_open else None
        widgets.button(canvas, rect, Button("", action, tip, name=rank.name))
        words, picture = rect.inset(7, 6).cut_bottom(38, 4)
        if rank in self._thumbnails:
            shown = self._thumbnails[rank].paint(canvas, picture)
            if not is_open:
                canvas.fill(shown, faded(colours.backdrop, 0.55))
        ink = None if is_open else colours.text_dim
        insignia, words = words.inset(4, 0).cut_left(28, 8)
        canvas.sprite(f"insignia/{rank.name}", insignia.centred(28, 28))
        name, idea = words.rows(2)
        canvas.heading(rank.battle, name, 2, ink, Align.LEFT)
        line = brief_of(rank).idea if is_open else f"Locked: reach {rank.name}"
        canvas.text(line, idea, Style.SMALL, ink)
