"""One of the two battles that a promotion offers."""

from math import prod

from xtmines.core.orders import VeteranOrder
from xtmines.core.text import counted
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.promotion import Battle
from xtmines.modes.campaign.screens.veteran.briefs import STOPS, hardness, times
from xtmines.modes.campaign.screens.veteran.ground_map import GroundMap
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import Button

_LINE = 16


def paint_option(canvas: Canvas, rect: Rect, spec: Button, *, is_chosen: bool) -> None:
    """The face of a card that can be chosen. A tick tells that it is, besides the colour."""
    widgets.button(canvas, rect, spec)
    if is_chosen:
        canvas.outline(rect, canvas.colours.accent, 3)
    if spec.action:
        box = "icon/on" if is_chosen else "icon/off"
        canvas.icon(box, (rect.right - 17, rect.y + 17), 1.25)


def _paid(subtotal: int, battle: Battle, rank: int, rules: CampaignRules) -> int:
    percents = [factor.percent for factor in rules.factors(battle)]
    return subtotal * rank * prod(percents) // prod(100 for _ in percents)


class BattleCard:
    """Its ground, what lies there, how hard it is and what it pays."""

    def __init__(self, battle: Battle, order: VeteranOrder, rules: CampaignRules) -> None:
        self.battle, self.order = battle, order
        self._ground = GroundMap(order, rules.ranks[order.rank - 1].name)
        self.has_fog = self._ground.has_fog
        weights = rules.weights
        most = weights.crossing + weights.all_proved + weights.whole_clock
        #: With every step proved, the whole clock and a full pack.
        self._worth = _paid(
            most + weights.piece_left * rules.most_pieces, battle, order.rank, rules
        )
        self._for_rescues = _paid(
            weights.comrade * self._ground.comrades, battle, order.rank, rules
        )

    def paint(self, canvas: Canvas, rect: Rect, choose: Action, *, is_chosen: bool) -> None:
        battle = self.battle
        paint_option(canvas, rect, Button("", choose, STOPS, name=battle.name), is_chosen=is_chosen)
        head, room = rect.inset(10, 6).cut_top(22)
        canvas.heading(battle.title, head, 2, canvas.colours.text, Align.LEFT)
        self._paint_pay(canvas, head.cut_right(24)[1])
        idea, room = room.cut_top(_LINE, 3)
        canvas.text(self._ground.brief.idea, idea, Style.SMALL)
        facts, picture = room.cut_bottom(3 * _LINE, 3)
        self._ground.paint(canvas, picture)
        if self._for_rescues:
            self._paint_rescues(canvas, picture)
        stops, features = facts.cut_top(_LINE)
        canvas.text(hardness(self.order), stops, Style.BOLD)
        self._paint_features(canvas, features)

    def _paint_pay(self, canvas: Canvas, rect: Rect) -> None:
        is_hard = self.battle.is_hard
        text = f"Safer: up to {self._worth} points"
        if is_hard:
            text = f"Harder {times(self.battle.pay)}: up to {self._worth}"
        plate = rect.cut_right(canvas.width_of(text, Style.BOLD) + 12 + 20 * is_hard)[0]
        widgets.well(canvas, plate)
        ink = canvas.colours.warning if is_hard else canvas.colours.good
        canvas.text(text, plate.inset(6, 0), Style.BOLD, ink, Align.RIGHT)
        if is_hard:
            canvas.icon("icon/harder", (plate.x + 13, plate.centre[1]))

    def _paint_rescues(self, canvas: Canvas, picture: Rect) -> None:
        """Apart from the battle's own worth, so that the two battles' figures compare."""
        text = f"+{self._for_rescues} for {counted(self._ground.comrades, 'comrade')}"
        plate = picture.cut_top(_LINE + 4)[0].cut_right(canvas.width_of(text, Style.BOLD) + 12)[0]
        widgets.well(canvas, plate)
        canvas.text(text, plate.inset(6, 0), Style.BOLD, canvas.colours.good, Align.RIGHT)

    def _paint_features(self, canvas: Canvas, rect: Rect) -> None:
        line, spare = rect.rows(2)
        for feature in self._ground.features:
            width = canvas.width_of(feature.label, Style.SMALL) + 19
            if width > line.width:
                line = spare
            place, line = line.cut_left(width, 10)
            icon, words = place.cut_left(16, 3)
            canvas.icon(feature.icon, icon.centre)
            canvas.text(feature.label, words, Style.SMALL)
