"""A veteran's promotion: what the crossing earned, and the choice of a battle and a thing."""

from functools import partial
from typing import cast

from xtmines.core.moves import Move
from xtmines.core.orders import VeteranOrder
from xtmines.modes.campaign.rules.edition import AIDS
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.promotion import BATTLE, DROP, TAKE, Promotion
from xtmines.modes.campaign.screens.classic.presentation import Onward
from xtmines.modes.campaign.screens.field.buttons import TIPS, aid_switch
from xtmines.modes.campaign.screens.field.readouts import paint_ladder
from xtmines.modes.campaign.screens.results.study import study_button
from xtmines.modes.campaign.screens.veteran.battle_card import BattleCard
from xtmines.modes.campaign.screens.veteran.briefs import STOPS, kit_trade
from xtmines.modes.campaign.screens.veteran.earnings import Earnings
from xtmines.modes.campaign.screens.veteran.finale import fill_banner, stakes
from xtmines.modes.campaign.screens.veteran.haste import Haste
from xtmines.modes.campaign.screens.veteran.outfit import Outfit, Slot
from xtmines.platform.input import KeyPress
from xtmines.ui.play.play import Play
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action, control_at
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.sizing import TARGET
from xtmines.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_LARGEST = (1040, 700)
_RUNG = 30
_PAID_AIDS = ("extended", "sanity")
#: On an upright phone: a battle's card at its shortest and tallest, and all else that he chooses.
_CARD, _REST = (146, 220), 384


def orders_on_offer(game: Campaign) -> list[VeteranOrder]:
    rank, battles = game.next_rank, game.promotion.offers.battles if game.promotion else ()
    return [cast("VeteranOrder", game.order_of(rank, battle)) for battle in battles if rank]


class PromotionScreen(Screen):
    """Each choice is a move, so it is saved at once, and may be changed until the battle begins."""

    def __init__(
        self, services: Services, play: Play[Campaign], promotion: Promotion, onward: Onward
    ) -> None:
        self._services, self._play, self._game = services, play, play.game
        self._promotion, self._onward = promotion, onward
        offers = zip(promotion.offers.battles, orders_on_offer(play.game), strict=True)
        self._cards = [BattleCard(*offer, play.game.rules) for offer in offers]
        self._outfit = Outfit(promotion, partial(self._chooser, TAKE), self._picker)
        #: The card or the place in the pack whose ground is lit while none is pointed at.
        self._lit = promotion.chosen.get(TAKE)
        self._haste = Haste(services.timers)
        began = None if services.preferences.settings.reduced_motion else services.timers.now
        self._earnings = Earnings(play.game, onward.race, began)
        self.focus = self._next_focus
        services.sounds.play("promotion")

    def on_top(self) -> None:
        self._haste = Haste(self._services.timers)

    @property
    def _next_focus(self) -> str:
        chosen, offers = self._promotion.chosen, self._promotion.offers
        if BATTLE not in chosen:
            return offers.battles[0].name
        return "on" if TAKE in chosen else offers.things[0]

    def _chooser(self, verb: str, name: str) -> Action:
        return self._haste.guard(partial(self._choose, verb, name))

    def _choose(self, verb: str, name: str) -> None:
        if self._promotion.chosen.get(verb) != name:
            self._play.attempt(Move(verb, word=name))
            self._services.sounds.play("offer")
            if verb == BATTLE and (order := self._game.order_for(Move("next"))):
                self._play.deal_ahead(order)
        self._lit = self._lit if verb == BATTLE else self._promotion.chosen.get(TAKE)
        self.focus = self._next_focus

    def _picker(self, slot: Slot) -> Action:
        if self._outfit.may_swap and slot.old:
            return self._chooser(DROP, slot.old.name)
        return partial(self._light, slot.name)

    def _light(self, control: str) -> None:
        self._lit = self.focus = control

    def on_key(self, press: KeyPress, action: str) -> bool:
        if action in AIDS:
            self._play.commands.actions[action]()
        elif action == "debrief" and self._onward.debrief.action:
            self._onward.debrief.action()
        return action in (*AIDS, "debrief")

    @property
    def _title(self) -> str:
        return f"Promoted to {self._game.rank_reached}"

    @property
    def _stakes(self) -> str:
        return stakes(self._game.setup, self._game.next_rank)

    @property
    def _news(self) -> str:
        game = self._game
        if game.may_extend and not game.level.rank.is_officer:
            price = game.rules.prices["extended"]
            return f"New: Extended automark walks on from each 0, for {price}% of your points."
        return ""

    def paint(self, canvas: Canvas) -> None:
        if canvas.is_narrow:
            self._paint_upright(canvas)
        elif canvas.is_compact:
            self._paint_sideways(canvas)
        else:
            self._paint_regular(canvas)

    def _paint_regular(self, canvas: Canvas) -> None:
        room = canvas.area.centred(*map(min, canvas.area[2:], _LARGEST)).inset(10, 8)
        title, room = room.cut_top(_RUNG, 4)
        tally, room = room.cut_top(42, 4)
        banner = Flow(canvas, room, 4)
        fill_banner(banner, self._stakes)
        room = room.cut_top(banner.y - room.y)[1]
        if self._news:
            news, room = room.cut_top(16, 4)
            canvas.text(self._news, news, Style.BOLD, canvas.colours.accent, Align.CENTRE)
        buttons, room = room.cut_bottom(BUTTON_HEIGHT, 4)
        trade, room = room.cut_bottom(16, 2)
        pack, room = room.cut_bottom(36, 6)
        offers, room = room.cut_bottom(98 if room.width < 900 else 82, 6)
        self._paint_title(canvas, title)
        self._earnings.paint(canvas, tally)
        self._paint_battles(canvas, room.columns(len(self._cards), 8))
        self._outfit.paint_offers(canvas, offers)
        self._outfit.paint_pack(canvas, pack)
        dim = canvas.colours.text_dim
        canvas.text(kit_trade(self._game.rules), trade, Style.SMALL, dim, Align.CENTRE)
        self._paint_maps(canvas)
        last, others = buttons.cut_right(220, widgets.GAP)
        aids = [aid_switch(self._play, aid) for aid in _PAID_AIDS]
        widgets.button_row(canvas, others, [*self._ways_back(), *aids])
        widgets.button(canvas, last, self._way_on())

    def _paint_upright(self, canvas: Canvas) -> None:
        last, room = canvas.area.inset(12, 8).cut_bottom(TARGET, 10)
        with scrolling.pane(canvas, room) as flow:
            flow.gap = widgets.GAP
            canvas.heading(self._title, flow.take(20, 2), 2)
            self._earnings.paint_line(canvas, flow.take(18))
            fill_banner(flow, self._stakes)
            flow.text(self._news, Style.BOLD, canvas.colours.accent)
            height = max(_CARD[0], min(_CARD[1], (room.height - flow.height - _REST) / 2))
            self._paint_battles(canvas, [flow.take(height) for _ in self._cards])
            self._list_the_rest(flow)
            self._paint_maps(canvas)
        widgets.button(canvas, last, self._way_on())

    def _paint_sideways(self, canvas: Canvas) -> None:
        """The maps stay in view while the rest scrolls."""
        left, right = canvas.area.inset(10, 8).columns((62, 38), 10)
        head, cards = left.cut_top(38, 4)
        title, line = head.rows(2)
        canvas.heading(self._title, title, 2, align=Align.LEFT)
        self._earnings.paint_line(canvas, line.cut_left(min(line.width, 360))[0])
        self._paint_battles(canvas, cards.columns(len(self._cards), widgets.GAP))
        last, room = right.cut_bottom(TARGET, 10)
        with scrolling.pane(canvas, room) as flow:
            flow.gap = widgets.GAP
            fill_banner(flow, self._stakes)
            flow.text(self._news, Style.BOLD, canvas.colours.accent)
            self._list_the_rest(flow)
        self._paint_maps(canvas)
        widgets.button(canvas, last, self._way_on())

    def _list_the_rest(self, flow: Flow) -> None:
        game = self._game
        self._outfit.list_offers(flow)
        self._outfit.list_pack(flow)
        flow.note(kit_trade(game.rules))
        for card in self._cards:
            features = ", ".join(feature.label for feature in card.ground.features)
            flow.text(card.battle.title, Style.BOLD, gap=0)
            flow.text(f"{card.ground.brief.idea} It has {features}.")
        flow.note(STOPS)
        self._earnings.list_sum(flow)
        for aid in _PAID_AIDS:
            label = f"{AIDS[aid]} (−{game.rules.prices[aid]}%)"
            flow.checkbox(label, aid in game.aids, aid_switch(self._play, aid).action, TIPS[aid])
        flow.buttons(self._ways_back())

    def _paint_battles(self, canvas: Canvas, places: list[Rect]) -> None:
        for place, card in zip(places, self._cards, strict=True):
            name, lives = card.battle.name, self._promotion.lives
            is_chosen = self._promotion.chosen.get(BATTLE) == name
            card.paint(canvas, place, self._chooser(BATTLE, name), lives, is_chosen=is_chosen)

    def _paint_maps(self, canvas: Canvas) -> None:
        """After the things, since they light the ground of the one that is pointed at."""
        pointed = control_at(canvas.controls, canvas.pointer)
        names = (pointed and pointed.name, canvas.focused, self._lit)
        piece = next(filter(None, map(self._outfit.piece_at, names)), None)
        for card in self._cards:
            card.paint_map(canvas, piece)

    def _ways_back(self) -> list[Button]:
        study = study_button(self._services.preferences, self.close)
        return [study, self._onward.debrief]

    def _way_on(self) -> Button:
        chosen = self._promotion.chosen
        if BATTLE not in chosen:
            return Button(f"Choose {'the last' if self._stakes else 'a'} battle", None, name="on")
        if TAKE not in chosen:
            return Button("Take one thing", None, name="on")
        go_on = self._haste.guard(self._onward.go_on)
        label = f"To battle: {self._promotion.battle.title}"
        return Button(label, go_on, is_primary=True, name="on")

    def _paint_title(self, canvas: Canvas, rect: Rect) -> None:
        rank, ranks = self._game.rank_reached, len(self._game.rules.ladder)
        ladder, words = rect.cut_right(_RUNG * ranks, 8)
        man, words = words.cut_left(32, 8)
        canvas.icon(f"man/{rank}/cheer", man.centre, 2)
        canvas.heading(self._title, words, 3, align=Align.LEFT)
        paint_ladder(canvas, ladder.columns(ranks), rank)
