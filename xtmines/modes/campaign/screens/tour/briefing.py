"""Before a battle of the tour: its idea in a picture and two sentences, and its lesson."""

from xtmines.core.orders import Order
from xtmines.core.setup import Setup
from xtmines.modes.campaign.files.missions import named_day
from xtmines.modes.campaign.rules.editions import edition_of
from xtmines.modes.campaign.rules.mission import mission_day
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.modes.campaign.screens.field.readouts import PAR, paint_ladder
from xtmines.modes.campaign.screens.friends.to_beat import to_beat
from xtmines.modes.campaign.screens.lead_in import LeadIn
from xtmines.modes.campaign.screens.lessons.course import Course, briefed_key
from xtmines.modes.campaign.screens.lessons.lesson_screen import LessonScreen
from xtmines.modes.campaign.screens.scenery.battle import battle_scenery
from xtmines.modes.campaign.screens.tour.briefs import brief_of, is_briefed, tour_lessons
from xtmines.modes.campaign.screens.tour.diorama import Diorama
from xtmines.ui.dialogs import nothing
from xtmines.ui.services import Services
from xtmines.ui.toolkit import scrolling
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import Button

_RUNG = 38
_WORDS_WIDTH = 660
#: The ladder, the title, the words and the buttons, with their gaps and the margins.
_AROUND_THE_PICTURE = 250
_FOOTNOTE, _TO_BEAT = 42, 26
_WIDEST_PICTURE = 936
#: A window lower than this has the words beside the picture, if it is wide enough for both.
_LOW, _WIDE = 560, 700
#: An upright window this tall has room for the man's portrait.
_TALL = 720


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
        self._to_beat = to_beat(self._day) if self._day else ""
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
        area, choices = canvas.area, self._choices()
        room = area.centred(min(_WIDEST_PICTURE, area.width - 24), area.height - 16)
        with scrolling.centred(canvas, room, choices, 200) as flow:
            if area.height < _LOW and area.width >= _WIDE:
                left, right = (Flow(canvas, half) for half in flow.take(0, 0).columns((3, 2), 16))
                self.diorama.fill(left, area.height)
                self._fill_title(right)
                right.text(self._brief.words, align=Align.CENTRE)
                flow.take(max(left.height, right.height))
                flow.note(PAR * self._explains_par, Align.CENTRE)
                return
            if canvas.is_narrow and area.height >= _TALL:
                canvas.icon(f"man/{self.rank.name}/down-0", flow.take(96, 12).centre, 6)
            self._fill_title(flow)
            spare = area.height - _AROUND_THE_PICTURE - _FOOTNOTE * self._explains_par
            spare -= _TO_BEAT * bool(self._to_beat)
            self.diorama.fill(flow, max(180, spare))
            self._fill_words(flow)

    @property
    def _explains_par(self) -> bool:
        """Any of these may be the player's first battle."""
        return self._is_single or self.rank.number == 1

    def _fill_title(self, flow: Flow) -> None:
        self._paint_rank(flow.canvas, flow.take(_RUNG))
        flow.canvas.heading(self.rank.battle, flow.take(40, 2), 5)
        text = f"{self._occasion}, as {self.rank.name}"
        flow.text(text, colour=flow.canvas.colours.text_dim, align=Align.CENTRE, gap=12)
        flow.text(self._to_beat, Style.BOLD, flow.canvas.colours.accent, Align.CENTRE)

    def _fill_words(self, flow: Flow) -> None:
        canvas = flow.canvas
        room = flow.take(0, 0).centred(min(flow.width, _WORDS_WIDTH), 0)
        words = Flow(canvas, room)
        words.text(self._brief.words, align=Align.CENTRE)
        words.note(PAR * self._explains_par, Align.CENTRE)
        flow.take(words.height)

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
            step = min(_RUNG + 6, row.width / ranks)
            side = min(_RUNG, step - 2)
            rungs = row.centred(step * ranks, side).columns(ranks, step - side)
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
