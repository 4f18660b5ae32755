"""A veteran's promotion: what the crossing earned, and the choice of a battle and a thing."""

from functools import partial
from typing import cast

from xtmines.core.moves import Move
from xtmines.core.orders import VeteranOrder
from xtmines.modes.campaign.rules.edition import AIDS
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.promotion import BATTLE, TAKE, Promotion
from xtmines.modes.campaign.rules.scoring import Tally
from xtmines.modes.campaign.screens.classic.presentation import Onward
from xtmines.modes.campaign.screens.field.buttons import aid_switch
from xtmines.modes.campaign.screens.field.readouts import paint_ladder
from xtmines.modes.campaign.screens.veteran.battle_card import BattleCard
from xtmines.modes.campaign.screens.veteran.haste import Haste
from xtmines.modes.campaign.screens.veteran.outfit import paint_offers, paint_outfit
from xtmines.platform.input import KeyPress
from xtmines.ui.play.play import Play
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action, Control
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_LARGEST = (1040, 700)
#: Seconds for counting the points up.
_COUNT = 0.7
_RUNG = 30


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
        self._haste = Haste(services.timers)
        self._began = services.timers.now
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
        self.focus = self._next_focus

    def on_key(self, press: KeyPress, action: str) -> bool:
        if action in AIDS:
            self._play.commands.actions[action]()
        elif action == "debrief" and self._onward.debrief.action:
            self._onward.debrief.action()
        return action in (*AIDS, "debrief")

    def paint(self, canvas: Canvas) -> None:
        room = canvas.area.centred(*map(min, canvas.area[2:], _LARGEST)).inset(10, 8)
        title, room = room.cut_top(_RUNG, 4)
        tally, room = room.cut_top(42, 6)
        buttons, room = room.cut_bottom(BUTTON_HEIGHT, 6)
        outfit, room = room.cut_bottom(36, 6)
        offers, room = room.cut_bottom(82, 6)
        self._paint_title(canvas, title)
        self._paint_tally(canvas, tally)
        for place, card in zip(room.columns(len(self._cards), 8), self._cards, strict=True):
            name = card.battle.name
            is_chosen = self._promotion.chosen.get(BATTLE) == name
            card.paint(canvas, place, self._chooser(BATTLE, name), is_chosen=is_chosen)
        has_fog = any(card.has_fog for card in self._cards)
        paint_offers(canvas, offers, self._promotion, self._chooser, has_fog=has_fog)
        paint_outfit(canvas, outfit, self._promotion, self._chooser)
        last, others = buttons.cut_right(220, widgets.GAP)
        study = Button("Study the field", self.close, "See the bombs and any wrong marks. [Esc]")
        aids = [aid_switch(self._play, aid) for aid in ("extended", "sanity")]
        widgets.button_row(canvas, others, [study, self._onward.debrief, *aids])
        widgets.button(canvas, last, self._way_on())

    def _way_on(self) -> Button:
        chosen = self._promotion.chosen
        if BATTLE not in chosen:
            return Button("Choose a battle", None, name="on")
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
        canvas.heading(f"Promoted to {rank}", words, 3, align=Align.LEFT)
        paint_ladder(canvas, ladder.columns(ranks), rank)

    def _paint_tally(self, canvas: Canvas, rect: Rect) -> None:
        game, colours = self._game, canvas.colours
        tally, part = game.tallies[-1], 1.0
        if not self._services.preferences.settings.reduced_motion:
            part = min(1, (canvas.now - self._began) / _COUNT)
        if part < 1:
            canvas.repaint_in(0)
        points = round(tally.points * part)
        widgets.well(canvas, rect)
        whole_sum = "\n".join(f"{words}: {figure}" for words, figure in tally.itemised())
        canvas.controls.append(Control("points", rect, tip=whole_sum))
        room = rect.inset(10, 3)
        for label, figure, ink in (
            ("Points", f"+{points}", colours.accent),
            ("Score", str(game.score - tally.points + points), colours.text),
        ):
            place, room = room.cut_left(88, 6)
            above, below = place.rows(2)
            canvas.text(label, above, Style.SMALL, colours.text_dim)
            canvas.heading(figure, below, 2, ink, Align.LEFT)
        above, below = room.rows(2)
        self._paint_proof(canvas, above)
        if self._onward.race:
            canvas.text(f"The race: {self._onward.race}", above, Style.SMALL, align=Align.RIGHT)
        canvas.text(_sum_in_short(tally), below, Style.SMALL, colours.text_dim, may_shorten=True)

    def _paint_proof(self, canvas: Canvas, rect: Rect) -> None:
        tally = self._game.tallies[-1]
        icon, words = rect.cut_left(16, 5)
        if tally.is_all_proved:
            canvas.icon("icon/proved", icon.centre)
            canvas.text("Every step proved", words, Style.BOLD, canvas.colours.good)
        else:
            canvas.icon("tile/question", icon.centre)
            text = "A step was a guess: the debrief shows it"
            canvas.text(text, words, Style.BOLD, canvas.colours.warning)


def _sum_in_short(tally: Tally) -> str:
    weights = tally.weights
    terms = {
        "flag": weights.crossing,
        "proof": weights.all_proved * tally.is_all_proved,
        "time": weights.whole_clock * tally.seconds_left // tally.clock,
        "kit": weights.piece_left * tally.pieces_left,
        "comrades": weights.comrade * tally.comrades,
        "deaths": weights.death * tally.deaths,
    }
    added = " ".join(f"{'+' if n > 0 else '−'} {what} {abs(n)}" for what, n in terms.items() if n)
    factors = [f"× rank {tally.rank.number}"]
    factors += [f"× {words.split()[-1]} {percent / 100:g}" for words, percent in tally.factors]
    aids = f", less {tally.penalty}%" * bool(tally.penalty)
    return f"({added.removeprefix('+ ')}) {' '.join(factors)}{aids}"
