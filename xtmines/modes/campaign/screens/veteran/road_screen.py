"""The end of a veteran's run: its road, what to try otherwise, and the next star."""

from contextlib import suppress
from functools import partial

from xtmines.core.errors import Problem
from xtmines.core.events import Ending
from xtmines.core.text import counted
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.veteran.stars import MOST_STARS
from xtmines.modes.campaign.screens.classic.presentation import WaysOn
from xtmines.modes.campaign.screens.debrief.button import debrief_button, open_debrief
from xtmines.modes.campaign.screens.results.study import study_button
from xtmines.modes.campaign.screens.scores.final_table import placing, result, show_final_table
from xtmines.modes.campaign.screens.veteran.haste import Haste
from xtmines.modes.campaign.screens.veteran.hindsight import Regret, last_mistake, regrets
from xtmines.modes.campaign.screens.veteran.road_table import list_road
from xtmines.modes.campaign.screens.veteran.star_ladder import list_ladder, lure
from xtmines.modes.campaign.screens.veteran.star_page import stars_won
from xtmines.platform.input import KeyPress
from xtmines.store.scores.results import Receipt
from xtmines.ui.play.play import Play
from xtmines.ui.play.sharing import code_button
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_LARGEST = (940, 700)
#: Besides the last mistake.
_CHOICES_SHOWN = 2


class RoadScreen(Screen):
    """Hands the score in, and offers another run."""

    def __init__(self, services: Services, play: Play[Campaign], ways_on: WaysOn) -> None:
        self._services, self._play, self._ways_on = services, play, ways_on
        self._game = game = play.game
        self._is_won = game.ending is Ending.WON
        self._earns_star = self._is_won and not game.setup.is_practice
        self._won = game.rules.stars * self._earns_star
        with suppress(Problem):  # Handing the score in tells of that.
            self._won = max(self._won, stars_won(game.rules))
        self._regrets: list[Regret] = []
        if not game.level.tally:
            self._regrets = regrets(game)[:_CHOICES_SHOWN]
            death = game.deaths[-1] if game.deaths else None
            services.worker.submit(partial(last_mistake, game.ending, death), self._regrets.append)
        self._placing = ""
        self._haste = Haste(services.timers)
        self._open_debrief = partial(open_debrief, services, play.match.record)
        self.focus = "again"
        if self._earns_star:
            services.sounds.play("star")

    def hand_in(self) -> None:
        """The score, once the player has a name."""
        if self._play.autosave:
            self._placing = "Entering the score…"
            self._play.autosave.submit(self._on_entered)

    def _on_entered(self, receipt: Receipt) -> None:
        self._placing = placing(self._game, receipt)

    def on_key(self, press: KeyPress, action: str) -> bool:
        if action == "debrief":
            self._open_debrief()
        elif action == "why" and self._game.ending is Ending.BLOWN_UP:
            self._show_why()
        return action in ("debrief", "why")

    def _show_why(self) -> None:
        self.close()
        self._play.panel.turn(1)

    @property
    def _next_stars(self) -> int:
        """Practice may be at any stars, but a run that counts only at those that are open."""
        return min(MOST_STARS, self._won + 1, self._game.rules.stars + self._earns_star)

    def _run_again(self) -> None:
        self._ways_on.begin(campaign_setup(rules=self._game.rules.with_stars(self._next_stars)))

    def _show_table(self) -> None:
        """In this screen's place, so that the table's way back leads to the field."""
        self.close()
        ways_on = self._ways_on
        road = Button("Your road", self._come_back)
        show_final_table(self._services, self._play, [road, ways_on.new, ways_on.home])

    def _come_back(self) -> None:
        self.stack.replace(self.stack.top, self)

    def paint(self, canvas: Canvas) -> None:
        title = "The road to god" if self._is_won else "The end of the road"
        if canvas.is_compact:
            room = widgets.page(canvas, title, [self._ways_on.home, self._another_run()])
        else:
            room = canvas.area.centred(*map(min, canvas.area[2:], _LARGEST)).inset(14, 10)
            head, room = room.cut_top(28, 4)
            canvas.heading(title, head, 3)
            below, room = room.cut_bottom(2 * BUTTON_HEIGHT + widgets.GAP, 8)
            self._paint_buttons(canvas, below)
        with scrolling.pane(canvas, room) as flow:
            flow.gap = widgets.GAP
            stars = counted(self._game.rules.stars, "star")
            words = f"At {stars}. {result(self._game)} {self._placing}"
            flow.text(words.strip(), align=Align.CENTRE)
            if self._regrets:
                _list_regrets(flow, self._regrets)
            if canvas.is_compact and not self._is_won:
                flow.buttons(self._looks_back())
            self._list_stars(flow)
            list_road(flow, self._game, room.height - flow.height - flow.gap)
            if canvas.is_compact:
                flow.buttons([*self._looks_back() * self._is_won, *self._sharing()])

    def _list_stars(self, flow: Flow) -> None:
        won, game = self._won, self._game
        head = f"Become god at {counted(won + 1, 'star')} to win the next star"
        if self._earns_star:
            head = f"You are god at {counted(game.rules.stars, 'star')}!"
        elif won == MOST_STARS:
            head = "You have won every star"
        edge = flow.canvas.colours.accent if self._earns_star else None
        with flow.card(partial(widgets.well, edge=edge)) as card:
            card.text(head, Style.BOLD, gap=2)
            card.text(lure(won, game.rules.stars, game.score), Style.SMALL)
            list_ladder(card, won)

    def _looks_back(self) -> list[Button]:
        why = Button("Why?", self._show_why, "The field before the blast, and what it proved.")
        return [
            *[why] * (self._game.ending is Ending.BLOWN_UP),
            study_button(self._services.preferences, self.close),
            debrief_button(self._services.preferences, self._open_debrief),
            self._ways_on.again,
        ]

    def _sharing(self) -> list[Button]:
        code = code_button(self._services, self._play.match)
        return [Button("High scores", self._show_table), code]

    def _another_run(self) -> Button:
        return Button(
            "Another run",
            self._haste.guard(self._run_again),
            icon="icon/veteran",
            detail=f"at {counted(self._next_stars, 'star')}",
            is_primary=True,
            name="again",
        )

    def _paint_buttons(self, canvas: Canvas, rect: Rect) -> None:
        place, others = rect.cut_right(210, widgets.GAP)
        above, below = others.rows(2, widgets.GAP)
        widgets.button_row(canvas, above, self._looks_back())
        widgets.button_row(canvas, below, [*self._sharing(), self._ways_on.home])
        widgets.button(canvas, place, self._another_run())


def _list_regrets(flow: Flow, found: list[Regret]) -> None:
    with flow.card() as card:
        card.gap = 3
        card.heading("Next time")
        for regret in found:
            with card.beside(20, 19) as (icon, words):
                flow.canvas.icon(regret.icon, icon.centre, 1.25)
                words.text(regret.text)
