"""Promotion: the points are counted up, and the man climbs the ladder of ranks."""

from collections.abc import Callable
from functools import partial

from xtmines.core.text import counted
from xtmines.modes.campaign.rules.edition import AIDS
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.ranks import GOD
from xtmines.modes.campaign.rules.scoring import Tally
from xtmines.modes.campaign.screens.classic.preview import NextField
from xtmines.modes.campaign.screens.field.buttons import TIPS
from xtmines.modes.campaign.screens.field.readouts import paint_ladder
from xtmines.modes.campaign.screens.results.ascension import Ascension
from xtmines.modes.campaign.screens.results.medal import MedalView
from xtmines.platform.input import KeyPress
from xtmines.ui.screen import Screen
from xtmines.ui.sounds import Sounds
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action, Control
from xtmines.ui.toolkit.geometry import Rect, between
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.timers import Timers
from xtmines.ui.toolkit.widgets import BUTTON_HEIGHT, Button

#: Seconds: between lines of the tally, for the hop up the ladder, and for counting the points.
_LINE = 0.16
_HOP = 0.6
_COUNT = 0.7
#: The height of the row of paid aids.
_SWITCHES = 30


class Ceremony(Screen):
    """The dialog between a crossing and the next rank."""

    is_overlay = True

    def __init__(
        self,
        sounds: Sounds,
        timers: Timers,
        game: Campaign,
        medal: MedalView,
        preview: NextField | None,
        switch: Callable[[str], object],
        go_on: Action,
        debrief: Button,
        race: str,
        *,
        is_still: bool,
    ) -> None:
        """`go_on` leads to the next rank or to the end. `race` says who won one, or is ""."""
        self._debrief = debrief
        self._sounds, self._timers = sounds, timers
        self._game, self._medal = game, medal
        self._switch = switch
        self._then = go_on
        self._tally = game.tallies[-1]
        self._lines = self._tally.itemised()
        self._new_rank = game.next_rank.name if game.next_rank else GOD
        self._preview = preview
        if self._tally.par:
            self._lines.insert(0, (_steps_and_par(self._tally), ""))
        if race:
            self._lines.insert(0, ("The race", race))
        self._began = timers.now
        self.focus = "on"
        sounds.play("promotion")
        self._is_still = is_still
        if not self._is_still:
            for index in range(len(self._lines)):
                sounds.play("count", _LINE * (index + 1))

    def on_key(self, press: KeyPress, action: str) -> bool:
        if action in AIDS:
            self._switch(action)
        elif action == "debrief" and self._debrief.action:
            self._debrief.action()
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
        if elapsed < _LINE * len(self._lines) + _COUNT:
            canvas.repaint_in(0)
        width = 780 if self._game.rules.has_medals else 580
        height = (self._preview or NextField).dialog_height
        room = widgets.dialog(canvas, f"Promoted to {self._new_rank}", width, height)
        steps, room = room.cut_top(104, 12)
        buttons, room = room.cut_bottom(BUTTON_HEIGHT, 10)
        to_come = self._preview.height + _SWITCHES if self._preview else 0
        coming, room = room.cut_bottom(to_come, 8)
        self._paint_climb(canvas, steps, min(1, elapsed / _HOP))
        if self._game.rules.has_medals:
            medal, room = room.cut_right(220, 10)
            widgets.well(canvas, medal)
            since = None if self._is_still else elapsed - _LINE * len(self._lines)
            self._medal.paint(canvas, medal.centred(medal.width - 20, 190), since)
        self._paint_tally(canvas, room, elapsed)
        if self._new_rank == GOD:
            ascend = Button("Ascend", self.close, is_primary=True, name="on")
            widgets.button_row(canvas, buttons, [self._debrief, ascend])
            return
        self._paint_coming(canvas, coming)
        study = Button("Study the field", self.close, "See the bombs and any wrong marks. [Esc]")
        go_on = Button("Next rank", self._go_on, is_primary=True, name="on")
        widgets.button_row(canvas, buttons, [study, self._debrief, go_on])

    def _paint_climb(self, canvas: Canvas, rect: Rect, part: float) -> None:
        above, rungs = rect.cut_top(60)
        places = rungs.columns(len(self._game.rules.ladder), 6)
        old = self._tally.rank
        rank = self._new_rank if part >= 0.5 else old.name
        paint_ladder(canvas, places, rank)
        x, _ = between(places[old.number - 1].centre, places[old.number].centre, part)
        lift = 14 * 4 * part * (1 - part)
        canvas.icon(f"man/{rank}/cheer", (x, above.bottom - 26 - lift), 3)

    def _paint_tally(self, canvas: Canvas, rect: Rect, elapsed: float) -> None:
        widgets.well(canvas, rect)
        total, rect = rect.inset(14, 8).cut_bottom(54, 4)
        rows = rect.rows(len(self._lines))
        for index, (row, (what, amount)) in enumerate(zip(rows, self._lines, strict=True)):
            if elapsed >= _LINE * (index + 1):
                canvas.text(what, row, colour=canvas.colours.text_dim)
                canvas.text(amount, row, Style.BOLD, align=Align.RIGHT)
        part = max(0, min(1, (elapsed - _LINE * len(self._lines)) / _COUNT))
        points = round(self._tally.points * part)
        canvas.fill(total.cut_top(1)[0], canvas.colours.edge)
        above, below = total.inset(0, 2).moved(0, 3).rows(2)
        canvas.heading("Points", above, align=Align.LEFT)
        canvas.heading(str(points), above, align=Align.RIGHT)
        bonus = self._tally.bonus
        canvas.heading("Score", below, colour=canvas.colours.text, align=Align.LEFT)
        score = self._game.score - self._tally.points + points
        canvas.heading(str(score), below, colour=canvas.colours.text, align=Align.RIGHT)
        if bonus and part == 1:
            text = f"This crossing earns {bonus}!"
            canvas.text(text, below, Style.BOLD, canvas.colours.good, Align.CENTRE)
            least = self._game.rules.bonus_score
            tip = f"Every crossing as lieutenant or higher does, once the score is {least} or more."
            canvas.controls.append(Control("bonus", below, tip=tip))

    def _paint_coming(self, canvas: Canvas, rect: Rect) -> None:
        game = self._game
        if self._preview is None:
            return
        switches, words = rect.cut_bottom(_SWITCHES)
        self._preview.paint(canvas, words)
        for place, aid in zip(switches.columns(2, 10), ("extended", "sanity"), strict=True):
            is_allowed = aid != "extended" or game.may_extend
            action = partial(self._switch, aid) if is_allowed else None
            note = f"−{game.rules.prices[aid]}%" if is_allowed else "from lieutenant"
            label = f"{AIDS[aid]} ({note})"
            widgets.checkbox(canvas, place, label, aid in game.aids, action, TIPS[aid])


def _steps_and_par(tally: Tally) -> str:
    steps = counted(tally.steps, "step")
    if not tally.counts_every_step:
        return f"{steps}, not counting what automark walked"
    rescues = " with no rescue" if tally.comrades else ""
    return f"{steps}. Par is {tally.par}: what a careful bot takes{rescues}"
