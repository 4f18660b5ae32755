"""The ending: the angel rises through the gates, and is god."""

import math

from xtmines.core.game import SECOND
from xtmines.core.text import counted, minutes
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.screens.field.readouts import against_par
from xtmines.ui.screen import Screen
from xtmines.ui.sounds import Sounds
from xtmines.ui.toolkit import scrolling
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.timers import Timers
from xtmines.ui.toolkit.widgets import Button

#: Seconds: for the rise, for each old self to join the parade, and for the sparkles to die down.
_RISE = 2.2
_PARADE = 0.18
_SPARKLE = 4.0
_SPARKLES = 14
_ZOOM = 4.5
#: A window lower than this has the words beside the sky, if two columns fit.
_LOW, _COLUMN, _WIDEST = 560, 330, 940


class Ascension(Screen):
    """The scene that follows the last crossing."""

    def __init__(
        self, sounds: Sounds, timers: Timers, game: Campaign, then: Action, *, is_still: bool
    ) -> None:
        self._is_still = is_still
        self._game = game
        self._then = then
        self._began = timers.now
        sounds.play("god")

    def close(self) -> None:
        super().close()
        self._then()

    def paint(self, canvas: Canvas) -> None:
        elapsed = math.inf if self._is_still else canvas.now - self._began
        if elapsed < _RISE + _SPARKLE:
            canvas.repaint_in(0)
        area, (width, height) = canvas.area, canvas.theme.size_of("scene/heaven")
        is_low = area.height < _LOW and area.width > 2 * _COLUMN + 32
        room = area.centred(min(area.width - 24, _WIDEST if is_low else width * _ZOOM), area.height)
        label = "Your road" if self._game.rules.has_choices else "High scores"
        go_on = Button(label, self.close, is_primary=True)
        with scrolling.centred(canvas, room.inset(0, 8), [go_on], 240) as flow:
            for index, cell in enumerate(flow.cells(2, _COLUMN if is_low else flow.width)):
                if index:
                    self._fill_words(cell, elapsed)
                    continue
                sky = cell.take(cell.width * height / width, 14)
                canvas.sprite("scene/heaven", sky)
                canvas.outline(sky.inset(-2), canvas.colours.accent, 2)
                self._paint_rise(canvas, sky, elapsed, sky.width / width / _ZOOM)

    def _fill_words(self, flow: Flow, elapsed: float) -> None:
        canvas, selves = flow.canvas, [tally.rank.name for tally in self._game.tallies]
        step = min(60, flow.width / len(selves))
        zoom = 3 if step >= 48 else 2
        title, parade = flow.take(50), flow.take(18 * zoom)
        words = flow.take(canvas.height_of(self._epitaph(), flow.width))
        if elapsed >= _RISE:
            canvas.heading("You are god", title, 6)
            canvas.paragraph(self._epitaph(), words, align=Align.CENTRE)
        places = parade.centred(step * len(selves), parade.height).columns(len(selves))
        for index, (place, rank) in enumerate(zip(places, selves, strict=True)):
            if elapsed >= index * _PARADE:
                pose = "cheer" if elapsed >= _RISE else "up-0"
                canvas.icon(f"man/{rank}/{pose}", place.centre, zoom)

    def _paint_rise(self, canvas: Canvas, sky: Rect, elapsed: float, size: float) -> None:
        """`size` is 1 where the sky has all the room that it wants."""
        part = min(1, elapsed / _RISE)
        x, throne = sky.centre
        y, zoom = throne + (sky.height / 2 - 50 * size) * (1 - part) ** 2, (4 + 3 * part) * size
        canvas.icon("fx/cloud", (x, y + 8 * zoom), zoom / 2)
        canvas.icon("man/god/cheer" if part == 1 else "man/angel/cheer", (x, y), zoom)
        if _RISE <= elapsed < _RISE + _SPARKLE:
            since = elapsed - _RISE
            for index in range(_SPARKLES):
                angle = index * math.tau / _SPARKLES + since / 2
                reach = size * (70 + 70 * ((since / 1.3 + index / 3) % 1))
                place = (x + 1.6 * reach * math.cos(angle), y + reach * math.sin(angle))
                canvas.icon(f"fx/sparkle-{int(since * 8 + index) % 3}", place, 3 * size)

    def _epitaph(self) -> str:
        game = self._game
        seconds = sum(tally.milliseconds for tally in game.tallies) // SECOND
        deaths = counted(len(game.deaths), "death") if game.deaths else "not one death"
        feat = game.rules.feat(len(game.tallies))
        has_par = any(tally.par for tally in game.tallies)
        return (
            f"You set out as {game.start_rank.name} and {feat} "
            f"in {minutes(seconds)}, with {deaths} and {counted(game.score, 'point')}.\n"
            f"{self._record_against_par() if has_par else ''}"
            "From up here you can see every bomb. It is not half as much fun."
        )

    def _record_against_par(self) -> str:
        tallies = self._game.tallies
        comrades = counted(sum(tally.comrades for tally in tallies), "comrade")
        bombs = counted(sum(tally.bombs_set_off for tally in tallies), "bomb")
        taken = sum(tally.steps for tally in tallies)
        steps = f"{counted(taken, 'step')} besides automark's"
        if all(tally.counts_every_step for tally in tallies):
            steps = against_par(taken, sum(tally.par or 0 for tally in tallies))
            steps += " (par has no rescues)" * any(tally.comrades for tally in tallies)
        return f"You rescued {comrades}, set off {bombs} and took {steps}.\n"
