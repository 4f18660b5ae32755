"""The ghost on the field."""

from itertools import accumulate

from xtmines.core.game import SECOND
from xtmines.modes.campaign.review.ghost import Run, squares_to_flag
from xtmines.modes.campaign.rules.game import Campaign, State
from xtmines.modes.campaign.screens.race import words
from xtmines.platform.frame import WHITE
from xtmines.ui.field.brush import Brush
from xtmines.ui.field.man import facing
from xtmines.ui.toolkit.geometry import between
from xtmines.ui.toolkit.theme import faded

#: Milliseconds for a step, and for each pose of the legs.
_GLIDE, _STRIDE = 160, 60
_SIZE = 1.125
#: Over a number, so that it can still be read; and once his game has ended short of the flag.
_FAINT = faded(WHITE, 0.55)


class Runner:
    """Paints one run in the level's own time, and knows who is ahead."""

    def __init__(self, run: Run, game: Campaign) -> None:
        self.run = run
        self._game = game
        self._to_flag = squares_to_flag(run.layout)
        self._far = run.layout.grid.area
        distances = (self._to_flag.get(square, self._far) for _, square in run.prints)
        #: The nearest that he has been, by each of his prints.
        self._nearest = list(accumulate(distances, min))
        self._own_nearest = min(self._to_flag.get(s, self._far) for s in game.field.walked)

    @property
    def _now(self) -> int:
        """He waits for the player's first move."""
        level = self._game.level
        return -1 if level.started_at is None else level.milliseconds

    def follow(self) -> None:
        """The player has moved."""
        distance = self._to_flag.get(self._game.field.man, self._far)
        self._own_nearest = min(self._own_nearest, distance)

    @property
    def standing(self) -> str:
        run, now = self.run, self._now
        if self._game.state is not State.PLAYING:
            return words.outcome_of(run).lower()
        if now < 0:
            return "starts when you do"
        if now >= run.milliseconds:
            return words.outcome_of(run).lower()
        return words.lead(self._nearest[run.index_at(now)] - self._own_nearest)

    def paint(self, brush: Brush, *, is_ticking: bool, is_still: bool) -> None:
        run, now = self.run, self._now
        index = run.index_at(now)
        since, here = run.prints[index]
        before = run.prints[max(0, index - 1)].square
        pose = f"{facing(before, here) if index else 'down'}-0"
        place, wait = between(here, here, 0), run.milliseconds - now
        if index + 1 < len(run.prints):
            at, there = run.prints[index + 1]
            glide = 0 if is_still or now < 0 else min(_GLIDE, at - since)
            wait = at - glide - now
            if wait < 0:
                place = between(here, there, -wait / glide)
                pose = f"{facing(here, there)}-{1 + now // _STRIDE % 2}"
        has_stopped = now >= run.milliseconds
        is_faint = brush.board.counts.get(here) or (has_stopped and not run.is_crossed)
        brush.sprite(f"man/runner/{pose}", [place], _FAINT if is_faint else WHITE, _SIZE)
        if is_ticking and not has_stopped:
            brush.canvas.repaint_in(max(0, wait) / SECOND)
