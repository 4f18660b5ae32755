"""Before a battle of the tour: its idea in a picture and two sentences, and its lesson."""

from xtmines.core.orders import Order
from xtmines.core.setup import Setup
from xtmines.modes.campaign.files.missions import named_day
from xtmines.modes.campaign.rules.editions import edition_of
from xtmines.modes.campaign.rules.mission import mission_day
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.modes.campaign.screens.field.readouts import PAR, paint_ladder
from xtmines.modes.campaign.screens.lead_in import LeadIn
from xtmines.modes.campaign.screens.lessons.course import Course, briefed_key
from xtmines.modes.campaign.screens.lessons.lesson_screen import LessonScreen
from xtmines.modes.campaign.screens.scenery.battle import battle_scenery
from xtmines.modes.campaign.screens.tour.briefs import brief_of, is_briefed, tour_lessons
from xtmines.modes.campaign.screens.tour.diorama import Diorama
from xtmines.ui.dialogs import nothing
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import Button

_RUNG = 38
_WORDS_WIDTH = 660
#: The ladder, the title, the words and the buttons, with their gaps.
_AROUND_THE_PICTURE = 244
_FOOTNOTE = 40
_WIDEST_PICTURE = 936


class Briefing(LeadIn):
    """Tells of a battle while its field is being dealt."""

    def __init__(
        self,
        services: Services,
        setup: Setup,
        rank: Rank,
        order: Order | None = None,
        then: Action = nothing,
    ) -> None:
        super().__init__(services, order, battle_scenery(rank.name), then)
        self.rank = rank
        self._day = mission_day(setup)
        self._edition = edition_of(setup)
        self._is_single = setup.switch("single")
        self._brief = brief_of(rank)
        self.diorama = Diorama(
            self._brief, services.preferences, services.sounds, services.timers, services.worker
        )
        self.parts = (self.diorama,)
        self.focus = "lesson" if self._is_new else "on"

    @property
    def _is_new(self) -> bool:
        return not is_briefed(self._services.preferences, self.rank)

    def _note_as_known(self) -> None:
        self._services.preferences.remember(**{briefed_key(self.rank.name): "yes"})
        self.focus = "on"

    def _go_on(self) -> None:
        self._note_as_known()
        super()._go_on()

    def _take_lesson(self) -> None:
        self._note_as_known()
        self._is_waiting = False
        lesson = tour_lessons()[self.rank.number - 1]
        course = Course(self.rank.battle, [lesson], self._way_on, self._go_on)
        self.stack.push(LessonScreen(self._services, course))

    def paint(self, canvas: Canvas) -> None:
        grid, area = self.diorama.view.board.grid, canvas.area
        width = min(_WIDEST_PICTURE, area.width - 32)
        height = width * grid.height / grid.width
        # Any of these may be the player's first battle.
        footnote = _FOOTNOTE if self._is_single or self.rank.number == 1 else 0
        whole = area.centred(width, min(area.height - 20, height + _AROUND_THE_PICTURE + footnote))
        ladder, room = whole.cut_top(_RUNG, 10)
        self._paint_rank(canvas, ladder)
        title, room = room.cut_top(38, 2)
        canvas.heading(self.rank.battle, title, 5)
        count, room = room.cut_top(20, 12)
        text = f"{self._occasion}, as {self.rank.name}"
        canvas.text(text, count, colour=canvas.colours.text_dim, align=Align.CENTRE)
        buttons, room = room.cut_bottom(44, 8)
        if footnote:
            note, room = room.cut_bottom(footnote)
            note = note.centred(_WORDS_WIDTH, note.height).moved(0, -6)
            canvas.paragraph(PAR, note, Style.SMALL, canvas.colours.text_dim, Align.CENTRE)
        words, picture = room.cut_bottom(62, 10)
        self.diorama.paint(canvas, picture)
        words = words.centred(_WORDS_WIDTH, words.height)
        canvas.paragraph(self._brief.words, words, align=Align.CENTRE)
        choices = self._choices()
        widgets.button_row(canvas, buttons.centred(200 * len(choices), buttons.height), choices)

    @property
    def _occasion(self) -> str:
        if self._day:
            return f"The mission of {named_day(self._day)}"
        if self._is_single:
            return "One battle"
        return f"Battle {self.rank.number} of {len(self._edition.ranks)}"

    def _paint_rank(self, canvas: Canvas, row: Rect) -> None:
        """A single battle has no ladder to climb."""
        if self._is_single:
            canvas.sprite(f"insignia/{self.rank.name}", row.centred(_RUNG - 8, _RUNG - 8))
        else:
            ranks = len(self._edition.ladder)
            rungs = row.centred((_RUNG + 6) * ranks, _RUNG).columns(ranks, 6)
            paint_ladder(canvas, rungs, self.rank.name)

    def _choices(self) -> list[Button]:
        lesson = Button(
            "Try it in a lesson",
            self._take_lesson,
            "A tiny field with no clock. It costs you nothing.",
            detail="half a minute",
            is_primary=self._is_new,
            name="lesson",
        )
        label = "Laying the field…" if self._is_waiting else self._way_on
        go_on = Button(label, self._go_on, is_primary=not self._is_new, name="on")
        return [lesson, go_on] if self._has_begun else [Button("Back", self.close), lesson, go_on]
