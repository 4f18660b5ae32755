"""One of the two battles that a promotion offers."""

from math import prod

from xtmines.core.orders import VeteranOrder
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.kit.piece import Piece
from xtmines.modes.campaign.rules.promotion import Battle
from xtmines.modes.campaign.screens.veteran.briefs import STOPS, hardness, times
from xtmines.modes.campaign.screens.veteran.ground_map import GroundMap
from xtmines.platform.frame import Colour
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import Button

_LINE = 16
#: Of the words beside the map, on an upright phone.
_BESIDE = 152


def paint_option(canvas: Canvas, rect: Rect, spec: Button, *, is_chosen: bool) -> None:
    """The face of a card that can be chosen. A tick tells that it is, besides the colour."""
    widgets.button(canvas, rect, spec)
    if is_chosen:
        canvas.outline(rect, canvas.colours.accent, 3)
    canvas.icon("icon/on" if is_chosen else "icon/off", (rect.right - 17, rect.y + 17), 1.25)


def _paid(subtotal: int, battle: Battle, rank: int, rules: CampaignRules) -> int:
    percents = [factor.percent for factor in rules.factors(battle)]
    return subtotal * rank * prod(percents) // prod(100 for _ in percents)


class BattleCard:
    """Its ground, what lies there, how hard it is and what it pays."""

    def __init__(self, battle: Battle, order: VeteranOrder, rules: CampaignRules) -> None:
        self.battle, self.order = battle, order
        self.ground = GroundMap(order, rules.ranks[order.rank - 1].name)
        weights = rules.weights
        rescues = weights.comrade * self.ground.comrades
        most = weights.crossing + weights.all_proved + weights.whole_clock + rescues
        #: With every step proved, the whole clock, a full pack and every comrade.
        self.worth = _paid(most + weights.piece_left * rules.most_pieces, battle, order.rank, rules)
        self._for_rescues = _paid(rescues, battle, order.rank, rules)
        #: Where `paint` last left room for the map.
        self._picture = Rect(0, 0, 0, 0)

    @property
    def _kind(self) -> str:
        return f"Harder {times(self.battle.pay)}" if self.battle.is_hard else "Safer"

    @property
    def _rescues(self) -> str:
        return f"(comrades: {self._for_rescues})" * bool(self._for_rescues)

    def paint(
        self, canvas: Canvas, rect: Rect, choose: Action, lives: int, *, is_chosen: bool
    ) -> None:
        """All but the map, which `paint_map` adds once it is known what is pointed at."""
        spec = Button("", choose, STOPS, name=self.battle.name)
        paint_option(canvas, rect, spec, is_chosen=is_chosen)
        if canvas.is_compact:
            self._paint_compact(canvas, rect.inset(4, 6), lives)
        else:
            self._paint_regular(canvas, rect.inset(10, 6), lives)

    def paint_map(self, canvas: Canvas, piece: Piece | None) -> None:
        self.ground.paint(canvas, self._picture, piece)

    def _paint_regular(self, canvas: Canvas, room: Rect, lives: int) -> None:
        head, room = room.cut_top(22)
        canvas.heading(self.battle.title, head, 2, canvas.colours.text, Align.LEFT)
        self._paint_pay(canvas, head.cut_right(24)[1])
        idea, room = room.cut_top(_LINE, 3)
        canvas.text(self.ground.brief.idea, idea, Style.SMALL)
        facts, self._picture = room.cut_bottom(3 * _LINE, 3)
        risks, features = facts.cut_top(_LINE)
        canvas.text(hardness(self.order), risks, Style.BOLD)
        death, ink = self._death(canvas, lives)
        canvas.text(death, risks, Style.BOLD, ink, Align.RIGHT)
        self._paint_features(canvas, features)

    def _paint_compact(self, canvas: Canvas, room: Rect, lives: int) -> None:
        colours = canvas.colours
        if canvas.is_narrow:
            room, self._picture = room.cut_right(_BESIDE, 4)
        whole = room
        head, room = (room if canvas.is_narrow else room.inset(4, 0)).cut_top(22, 2)
        canvas.heading(self.battle.title, head.cut_right(26)[1], 2, colours.text, Align.LEFT)
        ink = colours.warning if self.battle.is_hard else colours.good
        pay = f"{self._kind}: up to {self.worth}"
        stops = hardness(self.order).removeprefix("About ")
        death, death_ink = self._death(canvas, lives)
        flow = Flow(canvas, room, 0)
        is_one_line = canvas.width_of(pay, Style.BOLD) <= room.width
        flow.text(pay if is_one_line else pay.replace(" up", "\nup"), Style.BOLD, ink)
        flow.text(self._rescues, colour=ink)
        flow.text(stops)
        flow.text(death, colour=death_ink)
        if not canvas.is_narrow:
            # Both maps lie level, whichever card has a line more.
            words = max(flow.height, 4 * canvas.line_height())
            self._picture = whole.cut_top(head.height + words, 4)[1]

    def _death(self, canvas: Canvas, lives: int) -> tuple[str, Colour]:
        is_fatal = lives <= self.battle.toll
        ink = canvas.colours.warning if is_fatal else canvas.colours.text
        return f"A death {self.battle.death_in_words(lives)}", ink

    def _paint_pay(self, canvas: Canvas, rect: Rect) -> None:
        is_hard, text = self.battle.is_hard, f"{self._kind}: up to {self.worth}"
        plate = rect.cut_right(canvas.width_of(text, Style.BOLD) + 12 + 20 * is_hard)[0]
        widgets.well(canvas, plate)
        ink = canvas.colours.warning if is_hard else canvas.colours.good
        canvas.text(text, plate.inset(6, 0), Style.BOLD, ink, Align.RIGHT)
        if is_hard:
            canvas.icon("icon/harder", (plate.x + 13, plate.centre[1]))

    def _paint_features(self, canvas: Canvas, rect: Rect) -> None:
        line, spare = rect.rows(2)
        for feature in self.ground.features:
            worth = f" ({self._for_rescues} points)" * (feature.name == "comrades")
            width = canvas.width_of(feature.label + worth, Style.SMALL) + 19
            if width > line.width:
                line = spare
            place, line = line.cut_left(width, 8)
            icon, words = place.cut_left(16, 3)
            canvas.icon(feature.icon, icon.centre)
            canvas.text(feature.label + worth, words, Style.SMALL)
