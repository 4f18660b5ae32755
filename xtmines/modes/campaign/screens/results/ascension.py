"""The ending: the angel rises through the gates, and is god."""

import math

from xtmines.core.game import SECOND
from xtmines.core.text import counted, minutes
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.screens.field.readouts import against_par
from xtmines.ui.screen import Screen
from xtmines.ui.sounds import Sounds
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.timers import Timers
from xtmines.ui.toolkit.widgets import BUTTON_HEIGHT, Button

#: Seconds: for the rise, for each old self to join the parade, and for the sparkles to die down.
_RISE = 2.2
_PARADE = 0.18
_SPARKLE = 4.0
_SPARKLES = 14
_ZOOM = 4.5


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
        width, height = canvas.theme.size_of("scene/heaven")
        sky, room = canvas.area.centred(width * _ZOOM, 570).cut_top(height * _ZOOM, 14)
        canvas.sprite("scene/heaven", sky)
        canvas.outline(sky.inset(-2), canvas.colours.accent, 2)
        self._paint_rise(canvas, sky, elapsed)
        title, parade, words, below = room.rows((44, 56, 62, BUTTON_HEIGHT), 10)
        if elapsed >= _RISE:
            canvas.heading("You are god", title, 6)
            canvas.paragraph(self._epitaph(), words, align=Align.CENTRE)
        selves = [tally.rank.name for tally in self._game.tallies]
        places = parade.centred(60 * len(selves), parade.height).columns(len(selves))
        for index, (place, rank) in enumerate(zip(places, selves, strict=True)):
            if elapsed >= index * _PARADE:
                pose = "cheer" if elapsed >= _RISE else "up-0"
                canvas.icon(f"man/{rank}/{pose}", place.centre, 3)
        label = "Your road" if self._game.rules.has_choices else "High scores"
        go_on = Button(label, self.close, is_primary=True)
        widgets.button(canvas, below.centred(240, BUTTON_HEIGHT), go_on)

    def _paint_rise(self, canvas: Canvas, sky: Rect, elapsed: float) -> None:
        part = min(1, elapsed / _RISE)
        x, throne = sky.centre
        y = throne + (sky.height / 2 - 50) * (1 - part) ** 2
        canvas.icon("fx/cloud", (x, y + 8 * (4 + 3 * part)), 2 + 1.5 * part)
        canvas.icon("man/god/cheer" if part == 1 else "man/angel/cheer", (x, y), 4 + 3 * part)
        if _RISE <= elapsed < _RISE + _SPARKLE:
            since = elapsed - _RISE
            for index in range(_SPARKLES):
                angle = index * math.tau / _SPARKLES + since / 2
                reach = 70 + 70 * ((since / 1.3 + index / 3) % 1)
                place = (x + 1.6 * reach * math.cos(angle), y + reach * math.sin(angle))
                canvas.icon(f"fx/sparkle-{int(since * 8 + index) % 3}", place, 3)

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
