"""Before a veteran's battle: its whole ground, and what lies there, while the bombs are sown."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from xtmines.core.orders import VeteranOrder
from xtmines.core.text import counted
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.kit.piece import Piece
from xtmines.modes.campaign.screens.field.readouts import paint_ladder
from xtmines.modes.campaign.screens.lead_in import LeadIn
from xtmines.modes.campaign.screens.lessons.offer import LessonOffer
from xtmines.modes.campaign.screens.scenery.battle import battle_scenery
from xtmines.modes.campaign.screens.veteran.briefs import (
    STOPS,
    by_importance,
    hardness,
    kit_trade,
    piece_in_short,
    times,
)
from xtmines.modes.campaign.screens.veteran.finale import fill_banner, paint_gilt_frame
from xtmines.modes.campaign.screens.veteran.ground_map import GroundMap, home_of
from xtmines.modes.campaign.screens.veteran.haste import Haste
from xtmines.ui.services import Services
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action, Control
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import Button

_LARGEST = (1000, 700)
_RUNG = 34
_LEGEND = 236
_BUTTON = 220
#: A field's height to its width.
_MAP_SHAPE = 25 / 40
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
        lives: int,
        then: Action,
        *,
        stakes: str = "",
        has_begun: bool = False,
    ) -> None:
        """Only the last battle has `stakes`."""
        self._stakes = stakes
        self._rules, self._order, self._lives = rules, order, lives
        self._rank = rules.ranks[order.rank - 1]
        self.battle = rules.battle_named(order.battle, is_hard=order.is_hard)
        self.ground = GroundMap(order, self._rank.name)
        self.kit = tuple(kit)
        self._haste = Haste(services.timers)
        features = by_importance(self.ground.features)
        self.offer = LessonOffer(services, (each.name for each in features), kit)
        self._features = sorted(features, key=lambda each: not self.offer.is_stressed(each.name))
        lines = [(each.name, each.label, each.icon, each.rule) for each in self._features]
        for piece, count in Counter(kit).items():
            label = f"{count} {piece.plural}" if count > 1 else piece.noun
            lines.append((piece.name, label, piece.icon, piece_in_short(piece.name)))
        #: For a phone's list of the ground and the kit.
        self._lines = sorted(lines, key=lambda line: not self.offer.is_stressed(line[0]))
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
        if canvas.is_compact:
            self._paint_compact(canvas)
        else:
            self._paint_regular(canvas)

    def _paint_compact(self, canvas: Canvas) -> None:
        room = widgets.page(canvas, self.battle.title, self._choices(canvas))
        if not canvas.is_narrow:
            picture, room = room.columns((55, 45), 10)
            self._paint_map(canvas, picture)
        with scrolling.pane(canvas, room) as flow:
            flow.gap = widgets.GAP
            fill_banner(flow, self._stakes)
            flow.text(self._occasion, Style.BOLD)
            if canvas.is_narrow:
                self._paint_map(canvas, flow.take(flow.width * _MAP_SHAPE))
            flow.text(self.ground.brief.words)
            for line in self._lines:
                self._list_lesson(flow, *line)
            flow.note("Choose any of these for a lesson of half a minute.")
            for note in self._notes:
                flow.note(note)

    def _paint_map(self, canvas: Canvas, area: Rect) -> None:
        self.ground.paint(canvas, area.inset(6 * bool(self._stakes)))
        if self._stakes:
            paint_gilt_frame(canvas, self.ground.rect)

    def _list_lesson(self, flow: Flow, name: str, label: str, icon: str, rule: str) -> None:
        label = label.capitalize() + " (new)" * self.offer.is_stressed(name)
        spec = self._lesson_button(name, name)
        flow.described(spec._replace(label=label, icon=icon, detail=rule))

    @property
    def _notes(self) -> tuple[str, ...]:
        bonus = self._rules.weights.all_proved
        proof = f"Logic pays more than speed: a crossing with no guess earns {bonus} more."
        return STOPS, proof, kit_trade(self._rules)

    def _paint_regular(self, canvas: Canvas) -> None:
        room = canvas.area.centred(*map(min, canvas.area[2:], _LARGEST)).inset(14, 12)
        ladder, room = room.cut_top(_RUNG, 8)
        ranks = len(self._rules.ladder)
        rungs = ladder.centred((_RUNG + 6) * ranks, _RUNG).columns(ranks, 6)
        paint_ladder(canvas, rungs, self._rank.name)
        self._paint_kit(canvas, ladder.cut_right(_RUNG * len(self.kit))[0])
        banner = Flow(canvas, room)
        fill_banner(banner, self._stakes)
        room = room.cut_top(banner.y - room.y)[1]
        title, room = room.cut_top(38, 2)
        canvas.heading(self.battle.title, title, 5)
        line, room = room.cut_top(canvas.height_of(self._occasion, room.width), 10)
        canvas.paragraph(self._occasion, line, colour=canvas.colours.text_dim, align=Align.CENTRE)
        canvas.controls.append(Control("stops", line, tip=STOPS))
        below, room = room.cut_bottom(44, 8)
        if self._rank.number == 1:
            notes, room = room.cut_bottom(16 * len(self._notes))
            for note, text in zip(notes.rows(len(self._notes)), self._notes, strict=True):
                canvas.text(text, note, Style.SMALL, canvas.colours.text_dim, Align.CENTRE)
        words, room = room.cut_bottom(44, 8)
        canvas.paragraph(
            self.ground.brief.words, words.centred(640, words.height), align=Align.CENTRE
        )
        legend, picture = room.cut_right(_LEGEND, 12)
        self._paint_map(canvas, picture)
        canvas.notice_area = words  # In its usual corner, a notice would hide the pack.
        self._paint_legend(canvas, legend)
        self._paint_choices(canvas, below)

    def _paint_choices(self, canvas: Canvas, row: Rect) -> None:
        """Each has its own place, whether or not a lesson is offered."""
        *others, go_on = self._choices(canvas)
        last, row = row.cut_right(_BUTTON, widgets.GAP)
        widgets.button(canvas, last, go_on)
        for cut, spec in zip((row.cut_left, row.cut_right), others, strict=False):
            widgets.button(canvas, cut(_BUTTON)[0], spec)

    @property
    def _occasion(self) -> str:
        harder = f" The harder battle: points {times(self.battle.pay)}." * self.battle.is_hard
        stars = counted(self._rules.stars, "star")
        who = f"As {self._rank.name}, at {stars}"
        death = f"A death {self.battle.death_in_words(self._lives)}."
        return f"{who}. {hardness(self._order)}.{harder} {death}"

    def _paint_kit(self, canvas: Canvas, rect: Rect) -> None:
        for index, (place, piece) in enumerate(
            zip(rect.columns(len(self.kit)), self.kit, strict=True)
        ):
            tip = f"{piece.noun.capitalize()}: {piece.tip} {piece.caution}".strip()
            spec = self._lesson_button(piece.name, f"piece {index + 1}", tip)
            widgets.button(canvas, place.inset(1), spec)
            canvas.icon(piece.icon, place.centre, 1.5)

    def _paint_legend(self, canvas: Canvas, rect: Rect) -> None:
        features, width = self._features, rect.width - 56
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
            ink = canvas.colours.text_dim
            if self.offer.is_stressed(feature.name):
                ink = canvas.colours.text
                canvas.text("new", name, Style.BOLD, canvas.colours.accent, Align.RIGHT)
                canvas.fill(row.cut_left(3)[0].moved(-7, 0), canvas.colours.accent)
            canvas.paragraph(feature.rule, rule, Style.SMALL, ink)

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
