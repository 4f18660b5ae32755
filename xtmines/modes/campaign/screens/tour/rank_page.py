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
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.theme import faded, load_theme
from xtmines.ui.toolkit.widgets import Button

_HOW = "Each crossing promotes you and opens the next battle. Start at any open one."
#: Of a card in the compact layout: its least width, its picture's width, and its margin.
_CARD, _PICTURE, _MARGIN = 330, 104, 7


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
        canvas.text(_HOW, rect, align=Align.CENTRE)

    def list_cards(self, flow: Flow) -> None:
        ranks = self._rules.ranks
        flow.text(self._rules.blurb, align=Align.CENTRE)
        for cell, rank in zip(flow.cells(len(ranks), _CARD), ranks, strict=True):
            self._list_card(cell, rank)
        flow.note(_HOW, Align.CENTRE)

    def _list_card(self, flow: Flow, rank: Rank) -> None:
        canvas, is_open = flow.canvas, rank.name in self._open
        ink = None if is_open else canvas.colours.text_dim
        with (
            flow.card(partial(self._paint_button, rank=rank), _MARGIN) as card,
            card.beside(_PICTURE, 66) as (picture, words),
        ):
            self._paint_picture(canvas, picture, rank)
            insignia, name = words.take(26).cut_left(24, 6)
            canvas.icon(f"insignia/{rank.name}", insignia.centre, 1.5)
            canvas.heading(rank.battle, name, 2, ink, Align.LEFT)
            words.text(self._line(rank), colour=ink, gap=0)
            if is_open:
                words.text(f"As {rank.name}, points × {rank.number}")

    def paint_card(self, canvas: Canvas, rect: Rect, rank: Rank) -> None:
        self._paint_button(canvas, rect, rank)
        words, picture = rect.inset(7, 6).cut_bottom(38, 4)
        self._paint_picture(canvas, picture, rank)
        ink = None if rank.name in self._open else canvas.colours.text_dim
        insignia, words = words.inset(4, 0).cut_left(28, 8)
        canvas.sprite(f"insignia/{rank.name}", insignia.centred(28, 28))
        name, idea = words.rows(2)
        canvas.heading(rank.battle, name, 2, ink, Align.LEFT)
        canvas.text(self._line(rank), idea, Style.SMALL, ink)

    def _line(self, rank: Rank) -> str:
        return brief_of(rank).idea if rank.name in self._open else f"Locked: reach {rank.name}"

    def _paint_button(self, canvas: Canvas, rect: Rect, rank: Rank) -> None:
        spec = Button(rank.name, None, f"It opens when you are promoted to {rank.name}.")
        if rank.name in self._open:
            tip = f"Start as {rank.name}. Points × {rank.number}."
            spec = Button(rank.name, partial(self._begin, rank), tip)
        widgets.blank_button(canvas, rect, spec)

    def _paint_picture(self, canvas: Canvas, rect: Rect, rank: Rank) -> None:
        if rank in self._thumbnails and canvas.shows(rect):
            shown = self._thumbnails[rank].paint(canvas, rect)
            if rank.name not in self._open:
                canvas.fill(shown, faded(canvas.colours.backdrop, 0.55))
