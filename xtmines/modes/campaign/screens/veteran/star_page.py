"""The veteran's page of New campaign: what is new in it, and a start at each number of stars."""

from collections.abc import Callable
from functools import partial

from xtmines.core.errors import Problem
from xtmines.core.setup import Setup
from xtmines.core.text import counted
from xtmines.modes.campaign.files.career import StarredCareer, read_career
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.ranks import GOD
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.campaign.rules.veteran.stars import MOST_STARS, STARS
from xtmines.modes.campaign.screens.classic.rank_page import RankPage
from xtmines.modes.campaign.screens.lessons.offer import open_veteran_lessons
from xtmines.modes.campaign.screens.veteran.briefs import STOPS, times
from xtmines.modes.campaign.screens.veteran.star_ladder import hardship, paint_stars
from xtmines.platform.frame import Colour
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import Button

_TALLEST_ROW = 64


def stars_won(rules: CampaignRules) -> int:
    """The most at which the player has become god. Raises `Problem`."""
    career = read_career(rules.career)
    return min(MOST_STARS, career.stars_won) if isinstance(career, StarredCareer) else 0


class StarPage(RankPage):
    """Becoming god at one number of stars opens the next."""

    def __init__(
        self, services: Services, rules: CampaignRules, begin: Callable[[Setup], object]
    ) -> None:
        super().__init__(services, rules, begin)
        self._won, self._knows_the_tour = 0, False
        try:
            self._won = stars_won(rules)
            self._knows_the_tour = read_career(TOUR.career).highest_rank == GOD
        except Problem as problem:
            services.notices.add(str(problem))
        self.focus = counted(min(MOST_STARS, self._won + 1), "star")

    def buttons(self) -> list[Button]:
        lessons = partial(open_veteran_lessons, self._services)
        return [Button("Lessons", lessons, "Half a minute for each clue and piece.", "icon/boot")]

    def _footnote(self, canvas: Canvas) -> tuple[str, Style, Colour | None]:
        if self._knows_the_tour or self._won:
            text = "Every run starts as grunt. Become god to win its star and open the next."
            return text, Style.BODY, None
        text = "Play the tour of duty first: it teaches what a veteran is expected to know."
        return text, Style.BOLD, canvas.colours.warning

    def paint_footnote(self, canvas: Canvas, rect: Rect) -> None:
        text, style, ink = self._footnote(canvas)
        canvas.text(text, rect, style, ink, Align.CENTRE)

    @property
    def _news(self) -> dict[str, tuple[str, ...]]:
        """With the icons for each."""
        return {
            "New clues: searchlights, plots and marsh, on tighter ground.": (
                "icon/searchlight",
                "icon/plot",
                "icon/marsh",
            ),
            "New kit: carry three pieces, and use each once.": tuple(
                piece.icon for piece in self._rules.pieces
            ),
            "New choices: a battle and a thing at each promotion.": (
                "icon/harder",
                "icon/life",
                "icon/proved",
            ),
        }

    def paint_cards(self, canvas: Canvas, rect: Rect) -> None:
        rect = rect.centred(rect.width, min(rect.height, 104 + MOST_STARS * (_TALLEST_ROW + 6)))
        above, rows = rect.cut_top(96, 8)
        news = self._news.items()
        for place, (text, icons) in zip(above.columns(len(news), 8), news, strict=True):
            widgets.well(canvas, place)
            top, words = place.inset(8, 6).cut_top(38)
            cells = top.centred(37 * len(icons), top.height).columns(len(icons))
            for cell, icon in zip(cells, icons, strict=True):
                canvas.icon(icon, cell.centre, 2)
            canvas.paragraph(text, words, align=Align.CENTRE)
        for place, stars in zip(rows.rows(MOST_STARS, 6), STARS, strict=True):
            self._paint_star(canvas, place, stars)

    def list_cards(self, flow: Flow) -> None:
        canvas = flow.canvas
        flow.text(*self._footnote(canvas))
        for stars in STARS:
            height = canvas.height_of(hardship(stars), flow.width - 24) + 36
            self._paint_star(canvas, flow.take(height), stars)
        for text, icons in self._news.items():
            with flow.beside(24, 24) as (picture, words):
                canvas.icon(icons[0], picture.centre, 1.5)
                words.text(text)
        flow.note(STOPS)

    def _begin_at(self, stars: int) -> None:
        self._start(campaign_setup(rules=self._rules.with_stars(stars)))

    def _paint_star(self, canvas: Canvas, rect: Rect, stars: int) -> None:
        star, name, is_next = STARS[stars], counted(stars, "star"), stars == self._won + 1
        action = partial(self._begin_at, stars) if stars <= self._won + 1 else None
        spec = Button(name, action, STOPS * ("stop" in star.hardship))
        ink = widgets.blank_button(canvas, rect, spec)
        if is_next:
            canvas.outline(rect, canvas.colours.accent, 2)
        room, title = rect.inset(12, 0), f"{name}: points {times(star.pay)}"
        if canvas.is_compact:
            room, below = rect.inset(12, 6).cut_top(22)
            icons, above = room.cut_left(16 * MOST_STARS, 8)
            title = f"Points {times(star.pay)}"
        else:
            icons, room = room.cut_left(26 * MOST_STARS, 14)
            above, below = room.centred(room.width, 38).rows(2)
        paint_stars(canvas, icons, stars)
        canvas.text(title, above, Style.BOLD, ink)
        canvas.paragraph(hardship(stars), below, colour=ink)
        state = "Won" if stars <= self._won else "Start" if is_next else "Locked"
        colour = canvas.colours.text_dim if action is None else canvas.colours.text
        canvas.heading(state, room, 2, colour, Align.RIGHT)
