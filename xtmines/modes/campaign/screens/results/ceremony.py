"""Promotion: the points are counted up, and the man climbs the ladder of ranks."""

from collections.abc import Callable
from functools import partial

from xtmines.modes.campaign.rules.edition import AIDS
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.ranks import GOD
from xtmines.modes.campaign.screens.classic.preview import NextField
from xtmines.modes.campaign.screens.debrief.button import debrief_button
from xtmines.modes.campaign.screens.field.buttons import TIPS
from xtmines.modes.campaign.screens.field.readouts import paint_ladder
from xtmines.modes.campaign.screens.results.ascension import Ascension
from xtmines.modes.campaign.screens.results.medal import MedalView
from xtmines.modes.campaign.screens.results.study import study_button
from xtmines.modes.campaign.screens.results.sums import Count
from xtmines.platform.input import KeyPress
from xtmines.ui.preferences import Preferences
from xtmines.ui.screen import Screen
from xtmines.ui.sounds import Sounds
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect, between
from xtmines.ui.toolkit.timers import Timers
from xtmines.ui.toolkit.widgets import Button

#: Seconds, for the hop up the ladder.
_HOP = 0.6
#: In the regular layout: the height of the count, and the width of the medal beside it.
_COUNT_HEIGHT, _MEDAL_WIDTH = 220.0, 220.0
#: The least width of a column in the compact layout.
_COLUMN = 340


class Ceremony(Screen):
    """The dialog between a crossing and the next rank."""

    is_overlay = True

    def __init__(
        self,
        preferences: Preferences,
        sounds: Sounds,
        timers: Timers,
        game: Campaign,
        medal: MedalView,
        preview: NextField | None,
        switch: Callable[[str], object],
        go_on: Action,
        debrief: Action,
        race: str,
    ) -> None:
        """`go_on` leads to the next rank or to the end. `race` says who won one, or is ""."""
        self._preferences = preferences
        self._debrief = debrief
        self._sounds, self._timers = sounds, timers
        self._game, self._medal = game, medal
        self._switch = switch
        self._then = go_on
        self._tally = game.tallies[-1]
        self._count = Count(game, race)
        self._new_rank = game.next_rank.name if game.next_rank else GOD
        self._preview = preview
        self._began = timers.now
        self.focus = "on"
        sounds.play("promotion")
        self._is_still = preferences.settings.reduced_motion
        if not self._is_still:
            for beat in self._count.beats:
                sounds.play("count", beat)

    def on_key(self, press: KeyPress, action: str) -> bool:
        if action in AIDS:
            self._switch(action)
        elif action == "debrief":
            self._debrief()
        return action in (*AIDS, "debrief")

    def close(self) -> None:
        super().close()
        if self._new_rank == GOD:
            self.stack.push(
                Ascension(
                    self._sounds, self._timers, self._game, self._then, is_still=self._is_still
                )
            )

    def _go_on(self) -> None:
        self.close()
        self._then()

    def paint(self, canvas: Canvas) -> None:
        elapsed = float("inf") if self._is_still else canvas.now - self._began
        if elapsed < self._count.end:
            canvas.repaint_in(0)
        width = 830 if canvas.is_compact else 780 if self._game.rules.has_medals else 580
        title = f"Promoted to {self._new_rank}"
        with scrolling.dialog(canvas, title, width, self._buttons()) as flow:
            if canvas.is_compact:
                self._fill_compact(flow, elapsed)
            else:
                self._fill_regular(flow, elapsed)

    def _buttons(self) -> list[Button]:
        debrief = debrief_button(self._preferences, self._debrief)
        if self._new_rank == GOD:
            return [debrief, Button("Ascend", self.close, is_primary=True, name="on")]
        go_on = Button("Next rank", self._go_on, is_primary=True, name="on")
        return [study_button(self._preferences, self.close), debrief, go_on]

    def _fill_regular(self, flow: Flow, elapsed: float) -> None:
        canvas = flow.canvas
        self._fill_climb(flow, elapsed)
        room, height = flow.take(0, 0), _COUNT_HEIGHT
        if self._game.rules.has_medals:
            place, room = room.cut_right(_MEDAL_WIDTH, 10)
            medal = Flow(canvas, place)
            with medal.card(_tall_well) as card:
                self._fill_medal(card, elapsed, is_stacked=True)
            height = max(height, medal.height)
        self._count.paint(canvas, flow.take(height).cut_left(room.width)[0], elapsed)
        self._fill_preview(flow)
        self._fill_aids(flow)

    def _fill_compact(self, flow: Flow, elapsed: float) -> None:
        """The honours, and then the sum. The next field goes under whichever leaves it room."""
        has_medal, has_columns = self._game.rules.has_medals, flow.width >= 2 * _COLUMN + flow.gap
        for index, column in enumerate(flow.cells(2, _COLUMN)):
            if index:
                self._count.fill(column, elapsed)
                continue
            self._fill_climb(column, elapsed)
            if has_medal:
                with column.card(widgets.well, 6) as card:
                    self._fill_medal(card, elapsed, is_stacked=False)
            if has_columns:
                self._fill_preview(column)
                if not has_medal:
                    self._fill_aids(column)
        if not has_columns:
            self._fill_preview(flow)
        if has_medal or not has_columns:
            self._fill_aids(flow)

    def _fill_climb(self, flow: Flow, elapsed: float) -> None:
        canvas, part = flow.canvas, min(1, elapsed / _HOP)
        rungs, gap = len(self._game.rules.ladder), 2 if canvas.is_compact else 6
        zoom = 2 if canvas.is_compact and canvas.area.height < 480 else 3
        above = flow.take(20 * zoom, 0)
        places = flow.take(min(44, flow.width / rungs)).columns(rungs, gap)
        old = self._tally.rank
        rank = self._new_rank if part >= 0.5 else old.name
        paint_ladder(canvas, places, rank)
        x, _ = between(places[old.number - 1].centre, places[old.number].centre, part)
        lift = 18 * zoom * part * (1 - part)
        canvas.icon(f"man/{rank}/cheer", (x, above.bottom - 2 - 8 * zoom - lift), zoom)

    def _fill_medal(self, flow: Flow, elapsed: float, *, is_stacked: bool) -> None:
        since = None if self._is_still else elapsed - self._count.beats[-1]
        self._medal.fill(flow, since, is_stacked=is_stacked)

    def _fill_preview(self, flow: Flow) -> None:
        if self._preview:
            self._preview.fill(flow)

    def _fill_aids(self, flow: Flow) -> None:
        canvas, game, aids = flow.canvas, self._game, ("extended", "sanity")
        if self._preview is None:
            return
        for cell, aid in zip(flow.cells(len(aids), 260), aids, strict=True):
            is_allowed = aid != "extended" or game.may_extend
            action = partial(self._switch, aid) if is_allowed else None
            price = f"−{game.rules.prices[aid]}%" if is_allowed else "from lieutenant"
            label, is_on = f"{AIDS[aid]} ({price})", aid in game.aids
            if canvas.is_compact:
                cell.checkbox(label, is_on, action, TIPS[aid])
            else:
                widgets.checkbox(canvas, cell.take(28), label, is_on, action, TIPS[aid])


def _tall_well(canvas: Canvas, rect: Rect) -> None:
    widgets.well(canvas, rect._replace(height=max(rect.height, _COUNT_HEIGHT)))
