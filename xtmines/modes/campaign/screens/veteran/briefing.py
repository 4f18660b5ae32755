"""Before a veteran's battle: its whole ground, and what lies there, while the bombs are sown."""

from collections.abc import Sequence
from functools import partial

from xtmines.core.orders import VeteranOrder
from xtmines.core.text import counted
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.kit.piece import Piece
from xtmines.modes.campaign.screens.field.readouts import paint_ladder
from xtmines.modes.campaign.screens.lead_in import LeadIn
from xtmines.modes.campaign.screens.lessons.offer import LessonOffer, lesson_on
from xtmines.modes.campaign.screens.scenery.battle import battle_scenery
from xtmines.modes.campaign.screens.veteran.briefs import STOPS, hardness, times
from xtmines.modes.campaign.screens.veteran.ground_map import GroundMap, home_of
from xtmines.modes.campaign.screens.veteran.haste import Haste
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action, Control
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import Button

_LARGEST = (1000, 700)
_RUNG = 34
_LEGEND = 236
#: Seconds for each of the dots that show the sowing going on.
_DOT = 0.25


class VeteranBriefing(LeadIn):
    """Names the place and its clues."""

    def __init__(
        self,
        services: Services,
        rules: CampaignRules,
        order: VeteranOrder,
        kit: Sequence[Piece],
        then: Action,
        *,
        has_begun: bool = False,
    ) -> None:
        self._rules, self._order = rules, order
        self._rank = rules.ranks[order.rank - 1]
        self.battle = rules.battle_named(order.battle, is_hard=order.is_hard)
        self.ground = GroundMap(order, self._rank.name)
        self.kit = tuple(kit)
        self._haste = Haste(services.timers)
        self.offer = LessonOffer(services, (each.name for each in self.ground.features), kit)
        #: Whether the lessons are put to him: once, and not in the middle of a battle.
        self._is_asking = bool(self.offer.new) and not has_begun
        self.focus = "lesson" if self._is_asking else "on"
        super().__init__(
            services, None if has_begun else order, battle_scenery(home_of(order)), then
        )

    def _take_lessons(self) -> None:
        self._is_asking, self._is_waiting, self.focus = False, False, "on"
        self.offer.take_course(self._way_on, self._go_on)

    def _take_lesson(self, name: str) -> None:
        self._is_asking, self._is_waiting, self.focus = False, False, "on"
        self.offer.take_one(name)

    def _set_out(self) -> None:
        if self._is_asking:
            self._is_asking = False
            self.offer.decline()
        self._go_on()

    def _lesson_button(self, name: str, control: str, tip: str = "") -> Button:
        take = self._haste.guard(partial(self._take_lesson, name))
        return Button(
            "", take, f"{tip} Choose it for a lesson of half a minute.".strip(), name=control
        )

    def paint(self, canvas: Canvas) -> None:
        room = canvas.area.centred(*map(min, canvas.area[2:], _LARGEST)).inset(14, 12)
        ladder, room = room.cut_top(_RUNG, 8)
        ranks = len(self._rules.ladder)
        rungs = ladder.centred((_RUNG + 6) * ranks, _RUNG).columns(ranks, 6)
        paint_ladder(canvas, rungs, self._rank.name)
        self._paint_kit(canvas, ladder.cut_right(_RUNG * len(self.kit))[0])
        title, room = room.cut_top(38, 2)
        canvas.heading(self.battle.title, title, 5)
        line, room = room.cut_top(20, 10)
        canvas.text(self._occasion, line, colour=canvas.colours.text_dim, align=Align.CENTRE)
        canvas.controls.append(Control("stops", line, tip=STOPS))
        below, room = room.cut_bottom(44, 8)
        if self._rank.number == 1:
            bonus = self._rules.weights.all_proved
            proof = f"Logic pays more than speed: a crossing with no guess earns {bonus} more."
            notes, room = room.cut_bottom(32)
            for note, text in zip(notes.rows(2), (STOPS, proof), strict=True):
                canvas.text(text, note, Style.SMALL, canvas.colours.text_dim, Align.CENTRE)
        words, room = room.cut_bottom(44, 8)
        canvas.paragraph(
            self.ground.brief.words, words.centred(640, words.height), align=Align.CENTRE
        )
        legend, picture = room.cut_right(_LEGEND, 12)
        self.ground.paint(canvas, picture)
        canvas.notice_area = words  # In its usual corner, a notice would hide the pack.
        self._paint_legend(canvas, legend)
        choices = self._choices(canvas)
        widgets.button_row(canvas, below.centred(220 * len(choices), below.height), choices)

    @property
    def _occasion(self) -> str:
        harder = f" The harder battle: points {times(self.battle.pay)}." * self.battle.is_hard
        stars = counted(self._rules.stars, "star")
        return f"As {self._rank.name}, at {stars}. {hardness(self._order)}.{harder}"

    def _paint_kit(self, canvas: Canvas, rect: Rect) -> None:
        for index, (place, piece) in enumerate(
            zip(rect.columns(len(self.kit)), self.kit, strict=True)
        ):
            tip = f"{piece.noun.capitalize()}: {piece.tip}"
            spec = self._lesson_button(piece.name, f"piece {index + 1}", tip)
            widgets.button(canvas, place.inset(1), spec)
            canvas.icon(piece.icon, place.centre, 1.5)

    def _paint_legend(self, canvas: Canvas, rect: Rect) -> None:
        features, width = self.ground.features, rect.width - 56
        heights = [22 + canvas.height_of(each.rule, width, Style.SMALL) for each in features]
        rect = rect.centred(rect.width, min(rect.height, sum(heights) + 6 * len(heights) + 8))
        widgets.well(canvas, rect)
        for row, feature in zip(rect.inset(8, 4).rows(heights), features, strict=True):
            spec = self._lesson_button(feature.name, feature.name)
            canvas.controls.append(Control(spec.name, row, spec.action, tip=spec.tip))
            icon, words = row.cut_left(32, 8)
            canvas.icon(feature.icon, icon.centre, 2)
            tall = canvas.height_of(feature.rule, width, Style.SMALL)
            name, rule = words.centred(width, 16 + tall).cut_top(16)
            canvas.text(feature.label.capitalize(), name, Style.BOLD)
            if lesson_on(feature.name) in self.offer.new:
                canvas.text("new", name, Style.BOLD, canvas.colours.accent, Align.RIGHT)
            canvas.paragraph(feature.rule, rule, Style.SMALL)

    def _choices(self, canvas: Canvas) -> list[Button]:
        go_on = Button(
            self._way_on,
            self._haste.guard(self._set_out),
            is_primary=not self._is_asking,
            name="on",
        )
        if self._is_waiting:
            go_on = go_on._replace(
                label="Sowing the bombs", detail="•" * (canvas.beat(_DOT) % 5 + 1)
            )
        lesson = [self.offer.button(self._haste.guard(self._take_lessons))] * self._is_asking
        return [go_on] if self._has_begun else [Button("Back", self.close), *lesson, go_on]
