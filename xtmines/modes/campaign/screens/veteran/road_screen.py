"""The end of a veteran's run: its road, what to try otherwise, and the next star."""

from contextlib import suppress
from functools import partial

from xtmines.core.errors import Problem
from xtmines.core.events import Ending
from xtmines.core.text import counted
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.veteran.stars import MOST_STARS, STARS
from xtmines.modes.campaign.screens.classic.presentation import WaysOn
from xtmines.modes.campaign.screens.debrief.button import debrief_button, open_debrief
from xtmines.modes.campaign.screens.scores.final_table import placing, result, show_final_table
from xtmines.modes.campaign.screens.veteran.briefs import times
from xtmines.modes.campaign.screens.veteran.haste import Haste
from xtmines.modes.campaign.screens.veteran.hindsight import Regret, regrets
from xtmines.modes.campaign.screens.veteran.road_table import paint_road
from xtmines.modes.campaign.screens.veteran.star_page import paint_stars, stars_won
from xtmines.platform.input import KeyPress
from xtmines.store.scores.results import Receipt
from xtmines.ui.play.play import Play
from xtmines.ui.play.sharing import code_button
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_LARGEST = (940, 700)
_REGRETS_SHOWN = 3
_LINE = 24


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
        self._regrets = regrets(game)[:_REGRETS_SHOWN]
        self._placing = "Entering the score…"
        self._haste = Haste(services.timers)
        self._open_debrief = partial(open_debrief, services, play.match.record)
        self.focus = "again"
        if self._earns_star:
            services.sounds.play("star")
        if play.autosave:
            play.autosave.submit(self._on_entered)

    def _on_entered(self, receipt: Receipt) -> None:
        self._placing = placing(self._game, receipt)

    def on_key(self, press: KeyPress, action: str) -> bool:
        if action == "debrief":
            self._open_debrief()
        return action == "debrief"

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
        game = self._game
        room = canvas.area.centred(*map(min, canvas.area[2:], _LARGEST)).inset(14, 10)
        title, room = room.cut_top(28, 2)
        canvas.heading("The road to god" if self._is_won else "The end of the road", title, 3)
        line, room = room.cut_top(20, 6)
        canvas.text(f"{result(game)} {self._placing}".strip(), line, align=Align.CENTRE)
        below, room = room.cut_bottom(2 * BUTTON_HEIGHT + widgets.GAP, 8)
        stars, room = room.cut_bottom(44, 6)
        if self._regrets:
            advice, room = room.cut_bottom(_LINE * (len(self._regrets) + 1) + 8, 6)
            _paint_regrets(canvas, advice, self._regrets)
        paint_road(canvas, room, game)
        self._paint_next_star(canvas, stars)
        self._paint_buttons(canvas, below)

    def _paint_next_star(self, canvas: Canvas, rect: Rect) -> None:
        widgets.well(canvas, rect, canvas.colours.accent if self._earns_star else None)
        icons, words = rect.inset(10, 3).cut_left(26 * MOST_STARS, 12)
        paint_stars(canvas, icons, self._won)
        above, below = words.rows(2)
        head, text = self._star_news()
        canvas.text(head, above, Style.BOLD)
        canvas.text(text, below, Style.SMALL)

    def _star_news(self) -> tuple[str, str]:
        won, stars = self._won, self._game.rules.stars
        head = f"Become god at {counted(won + 1, 'star')} to win the next star"
        if self._earns_star:
            head = f"You are god at {counted(stars, 'star')}!"
        elif won == MOST_STARS:
            head = "You have won every star"
        coming = max(2, won + 1)
        if coming > MOST_STARS:
            return head, "Only your own best score is left to beat."
        star = STARS[coming]
        return head, f"At {coming} stars: {star.hardship.lower()}. Points {times(star.pay)}."

    def _paint_buttons(self, canvas: Canvas, rect: Rect) -> None:
        services, ways_on = self._services, self._ways_on
        place, others = rect.cut_right(210, widgets.GAP)
        above, below = others.rows(2, widgets.GAP)
        study = Button("Study the field", self.close, "See the bombs and any wrong marks. [Esc]")
        debrief = debrief_button(services.preferences, self._open_debrief)
        widgets.button_row(canvas, above, [study, debrief, ways_on.again])
        code = code_button(services, self._play.match)
        widgets.button_row(
            canvas, below, [Button("High scores", self._show_table), code, ways_on.home]
        )
        again = Button(
            "Another run",
            self._haste.guard(self._run_again),
            icon="icon/veteran",
            detail=f"at {counted(self._next_stars, 'star')}",
            is_primary=True,
            name="again",
        )
        widgets.button(canvas, place, again)


def _paint_regrets(canvas: Canvas, rect: Rect, found: list[Regret]) -> None:
    widgets.panel(canvas, rect)
    head, *rows = rect.inset(10, 4).rows(len(found) + 1)
    canvas.heading("Next time", head, align=Align.LEFT)
    for row, regret in zip(rows, found, strict=True):
        icon, words = row.cut_left(20, 8)
        canvas.icon(regret.icon, icon.centre, 1.25)
        canvas.paragraph(regret.text, words)
