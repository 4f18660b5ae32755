"""The end of a game of one field: its medal and its figures."""

from collections.abc import Sequence
from functools import partial

from xtmines.core.text import counted
from xtmines.modes.campaign.files.missions import (
    result_of,
)
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.screens.debrief.button import debrief_button, open_debrief
from xtmines.modes.campaign.screens.field.readouts import progress
from xtmines.modes.campaign.screens.results.medal import MedalView
from xtmines.platform.input import KeyPress
from xtmines.store.scores.results import Receipt
from xtmines.ui.dialogs import FRAME_HEIGHT, with_name
from xtmines.ui.panel.status import Readout, paint_readouts
from xtmines.ui.play.play import Play
from xtmines.ui.play.sharing import code_button
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import BUTTON_HEIGHT, Button

#: From the top: the field's name, the medal and the figures.
_HEIGHTS = (20, 84, 44)
_LINE = 17
_GAP = 10


class Report(Screen):
    """The dialog that submits a single field, and tells how it went."""

    is_overlay = True
    _crossed_title = "Field crossed"
    _failed_title = "Not crossed"
    _consolation = "Study the field to see what the numbers said."
    #: The height of a row above the buttons, for `_paint_extra`. 0 for none.
    _extra_height = 0

    @classmethod
    def show(
        cls, services: Services, play: Play[Campaign], ways_on: Sequence[Button], race: str
    ) -> None:
        """A game that may place asks for the player's name first. `race` says who won one."""

        def push() -> None:
            services.stack.push(cls(services, play, ways_on, race))

        game = play.game
        if game.score and not game.setup.is_practice:
            news = f"{cls._crossed_title}, with {counted(game.score, 'point')}."
            with_name(services.stack, services.preferences, push, news)
        else:
            push()

    def __init__(
        self, services: Services, play: Play[Campaign], ways_on: Sequence[Button], race: str
    ) -> None:
        self._services = services
        self._match, self._game = play.match, play.game
        self._medal = MedalView(services.worker, play.match)
        self._ways_on = ways_on
        self._result = result_of(play.game)
        terms = [
            line for tally in play.game.tallies for line in tally.itemised() if line[1] != "+0"
        ]
        #: How the points add up, two terms to a row.
        self._sums = [terms[at : at + 2] for at in range(0, len(terms), 2)]
        #: Only practice has a race, and only a game that counts has a place.
        self._placing = race
        self._open_debrief = partial(open_debrief, services, play.match.record)
        self._began = services.timers.now
        self.focus = "copy"
        if play.game.tallies:
            services.sounds.play("promotion")
        if play.autosave:
            play.autosave.submit(self._on_entered)

    def _on_entered(self, receipt: Receipt) -> None:
        """The game has been handed in."""

    def on_key(self, press: KeyPress, action: str) -> bool:
        if action == "debrief":
            self._open_debrief()
        return action == "debrief"

    @property
    def _facts(self) -> list[str]:
        """They name the field."""
        rank = self._game.level.rank
        return [rank.battle or self._game.rules.title, f"as {rank.name}"]

    def paint(self, canvas: Canvas) -> None:
        heights = [
            *_HEIGHTS,
            _LINE * len(self._sums) + 24,
            *filter(None, [self._extra_height]),
            BUTTON_HEIGHT,
            BUTTON_HEIGHT,
        ]
        height = FRAME_HEIGHT + sum(heights) + _GAP * (len(heights) - 1)
        canvas.notice_area = None  # Under the field, a notice would cover the buttons.
        game = self._game
        title = self._crossed_title if game.tallies else self._failed_title
        room = widgets.dialog(canvas, title, 620, height)
        name, medal, figures, words, *extra, above, below = room.rows(heights, _GAP)
        dim = canvas.colours.text_dim
        canvas.text(", ".join(self._facts), name, colour=dim, align=Align.CENTRE)
        self._paint_verdict(canvas, medal)
        time = Readout("Time", self._result.time, "icon/clock")
        points = Readout("Points", str(game.score), "icon/score")
        paint_readouts(canvas, figures, [time, *progress(game), points])
        place, terms = words.cut_bottom(20)
        self._paint_sum(canvas, terms.cut_top(_LINE * len(self._sums))[0])
        canvas.text(self._placing, place, Style.BOLD, align=Align.CENTRE, may_shorten=True)
        if extra:
            self._paint_extra(canvas, extra[0])
        share = self._share_button()._replace(is_primary=True, name="copy")
        debrief = debrief_button(self._services.preferences, self._open_debrief)
        widgets.button_row(canvas, above, [share, *self._table_buttons(), debrief])
        study = Button("Study the field", self.close, "See the bombs and any wrong marks. [Esc]")
        widgets.button_row(canvas, below, [study, *self._ways_on])

    def _paint_verdict(self, canvas: Canvas, rect: Rect) -> None:
        game, result = self._game, self._result
        widgets.well(canvas, rect)
        rect = rect.inset(14, 8)
        if game.tallies and game.rules.has_medals:
            is_still = self._services.preferences.settings.reduced_motion
            self._medal.paint(canvas, rect, None if is_still else canvas.now - self._began)
            return
        icon, words = rect.cut_left(rect.height, 14)
        canvas.icon(f"man/{game.rank_name}/cheer" if game.tallies else "icon/skull", icon.centre, 4)
        above, below = words.rows(2)
        verdict, text = result.verdict, self._consolation
        if game.tallies:
            verdict, text = "At the flag", "Pass the code on, and see who is quicker."
        canvas.heading(verdict, above, 3, align=Align.LEFT)
        canvas.text(text, below)

    def _paint_sum(self, canvas: Canvas, rect: Rect) -> None:
        for row, pair in zip(rect.inset(8, 0).rows(len(self._sums)), self._sums, strict=True):
            for place, (words, figure) in zip(row.columns(2, 28), pair, strict=False):
                canvas.text(words, place, Style.SMALL, canvas.colours.text_dim)
                canvas.text(figure, place, Style.SMALL, align=Align.RIGHT)

    def _paint_extra(self, canvas: Canvas, rect: Rect) -> None:
        """The row of `_extra_height`."""

    def _share_button(self) -> Button:
        return code_button(self._services, self._match)

    def _table_buttons(self) -> list[Button]:
        return []
