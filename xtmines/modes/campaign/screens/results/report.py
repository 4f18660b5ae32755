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
from xtmines.modes.campaign.screens.results.medal import MedalView, fill_verdict, zoom_for
from xtmines.modes.campaign.screens.results.study import study_button
from xtmines.modes.campaign.screens.results.sums import paint_term, term_height
from xtmines.platform.input import KeyPress
from xtmines.store.scores.results import Receipt
from xtmines.ui.dialogs import with_name
from xtmines.ui.panel.status import Readout, paint_readouts
from xtmines.ui.play.play import Play
from xtmines.ui.play.sharing import code_button
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import Button

#: In the compact layout: the least width of a column, and the height of a figure's tile.
_COLUMN, _TILE = 340, 52
#: An upright window this tall has room for the medal above its words.
_TALL = 760


class Report(Screen):
    """The dialog that submits a single field, and tells how it went."""

    is_overlay = True
    _crossed_title = "Field crossed"
    _failed_title = "Not crossed"
    _consolation = "Study the field to see what the numbers said."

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
        self._terms = [
            line for tally in play.game.tallies for line in tally.itemised() if line[1] != "+0"
        ]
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
        preferences = self._services.preferences
        canvas.notice_area = None  # Under the field, a notice would cover the buttons.
        title = self._crossed_title if self._game.tallies else self._failed_title
        share = self._share_button()._replace(is_primary=True, name="copy")
        looks = [*self._table_buttons(), debrief_button(preferences, self._open_debrief)]
        *ways, home = study_button(preferences, self.close), *self._ways_on
        if canvas.is_compact:
            with scrolling.dialog(canvas, title, 830, [share, home]) as flow:
                self._fill_compact(flow, looks, ways)
            return
        with scrolling.dialog(canvas, title, 620) as flow:
            flow.gap = 10
            self._fill_verdict(flow)
            paint_readouts(canvas, flow.take(44), self._figures)
            self._fill_sum(flow)
            canvas.text(
                self._placing, flow.take(20), Style.BOLD, None, Align.CENTRE, may_shorten=True
            )
            self._fill_extra(flow)
            flow.buttons([share, *looks])
            flow.buttons([*ways, home])

    def _fill_compact(self, flow: Flow, looks: list[Button], ways: list[Button]) -> None:
        """First what a player would show to a friend, and last the small print."""
        is_sum_beside, beside = False, 0.0
        for index, column in enumerate(flow.cells(2, _COLUMN)):
            if index:
                column.text(self._placing, Style.BOLD, align=Align.CENTRE)
                if self._game.score and not (self._placing or self._game.setup.is_practice):
                    column.take(flow.canvas.line_height())  # Or the buttons move when it comes.
                self._fill_extra(column)
                column.buttons(looks)
                column.buttons(ways)
                if column.x > flow.x and column.height + _TILE < beside:
                    self._fill_terms(column)
                    is_sum_beside = True
                continue
            self._fill_verdict(column)
            figures = self._figures
            for row in filter(None, (figures[:2], figures[2:])):
                for place, figure in zip(column.grid(len(row), 0, _TILE), row, strict=True):
                    _paint_tile(flow.canvas, place, figure)
            beside = column.height
        if not is_sum_beside:
            self._fill_terms(flow)
        for figure in self._figures * bool(self._terms):
            flow.note(figure.tip)

    def _fill_terms(self, flow: Flow) -> None:
        if self._terms:
            flow.text("How the points add up", Style.BOLD, gap=2)
            self._fill_sum(flow)

    @property
    def _figures(self) -> list[Readout]:
        time = Readout("Time", self._result.time, "icon/clock")
        return [time, *progress(self._game), Readout("Points", str(self._game.score), "icon/score")]

    def _fill_verdict(self, flow: Flow) -> None:
        canvas, game = flow.canvas, self._game
        flow.text(", ".join(self._facts), colour=canvas.colours.text_dim, align=Align.CENTRE)
        is_stacked = canvas.is_narrow and canvas.area.height >= _TALL
        with flow.card(widgets.well, 8) as card:
            if game.tallies and game.rules.has_medals:
                is_still = self._services.preferences.settings.reduced_motion
                elapsed = None if is_still else canvas.now - self._began
                self._medal.fill(card, elapsed, is_stacked=is_stacked)
                return
            verdict, text, sprite = self._result.verdict, self._consolation, "icon/skull"
            if game.tallies:
                verdict, text = "At the flag", "Pass the code on, and see who is quicker."
                sprite = f"man/{game.rank_name}/cheer"
            picture = fill_verdict(
                card, verdict, text, canvas.colours.accent, is_stacked=is_stacked
            )
            canvas.icon(sprite, picture.centre, zoom_for(picture))

    def _fill_sum(self, flow: Flow) -> None:
        """Two terms to a row, where they fit."""
        canvas, margin = flow.canvas, 0 if flow.canvas.is_narrow else 8
        terms = Flow(canvas, flow.take(0, 0), 0)
        cells = terms.cells(len(self._terms), _COLUMN if canvas.is_compact else 280)
        for cell, term in zip(cells, self._terms, strict=True):
            height = term_height(canvas, cell.width - 2 * margin, term, Style.SMALL)
            paint_term(canvas, cell.take(height + 1).inset(margin, 0), term, Style.SMALL)
        flow.take(terms.height, 6)

    def _fill_extra(self, flow: Flow) -> None:
        """What comes before the buttons."""

    def _share_button(self) -> Button:
        return code_button(self._services, self._match)

    def _table_buttons(self) -> list[Button]:
        return []


def _paint_tile(canvas: Canvas, rect: Rect, figure: Readout) -> None:
    widgets.well(canvas, rect)
    icon, words = rect.inset(6, 5).cut_left(32, 8)
    canvas.icon(figure.icon, icon.centre, 2)
    label, value = words.rows((17, 25))
    canvas.text(figure.label, label, Style.SMALL, canvas.colours.text_dim)
    canvas.heading(figure.value, value, 3, canvas.colours.text, Align.LEFT)
