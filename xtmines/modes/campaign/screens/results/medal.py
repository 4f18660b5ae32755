"""The medal of a crossing, as the promotion and the end of a mission show it."""

import math
from functools import partial

from xtmines.core.match import Match
from xtmines.core.record import Record
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.medals import GOLD, medal_for, what_is_next
from xtmines.platform.frame import WHITE
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.theme import faded
from xtmines.ui.toolkit.worker import Worker

#: Seconds: for the medal to land, and for gold to sparkle.
_LANDING = 0.35
_SPARKLE = 2.5
_SPARKLES = 5
_SPRITE_SIDE = 16


class MedalView:
    """For the last crossing of a tour. The worker finds out whether a gold one was flawless."""

    def __init__(self, worker: Worker, match: Match[Campaign]) -> None:
        self._game = game = match.game
        self._is_flawless = False
        if (tally := game.level.tally) and medal_for(tally) == GOLD:
            worker.submit(partial(_is_flawless, match.record.copy()), self._take_verdict)

    def _take_verdict(self, is_flawless: bool) -> None:
        self._is_flawless = is_flawless

    def paint(self, canvas: Canvas, rect: Rect, elapsed: float | None) -> None:
        """Beside its words or above them. With no `elapsed`, still."""
        tally, is_won = self._game.tallies[-1], not self._game.setup.is_practice
        medal, is_wide = medal_for(tally), rect.width > 2 * rect.height
        icon, words = rect.cut_left(rect.height, 14) if is_wide else rect.cut_top(86, 6)
        zoom, align = icon.height // _SPRITE_SIDE, Align.LEFT if is_wide else Align.CENTRE
        part = 1.0 if elapsed is None else max(0, min(1, elapsed / _LANDING))
        tint = faded(WHITE, part if is_won else 0.4 * part)
        canvas.icon(f"medal/{medal}", icon.centre, zoom * (1 + (1 - part) ** 2), tint)
        if elapsed is not None and elapsed < _SPARKLE:
            canvas.repaint_in(0 if part < 1 else 1 / 8)
            if medal == GOLD and is_won and part == 1:
                _paint_sparkles(canvas, icon, int(elapsed * 8))
        if part:
            above, below = words.cut_top(28)
            title, ink = f"{medal} medal", None
            if not is_won:
                title, ink = f"Worth {medal}", canvas.colours.text_dim
            canvas.heading(title, above, 3 if is_wide else 2, ink, align)
            text = what_is_next(tally, is_flawless=self._is_flawless)
            text += "" if is_won else " Practice wins no medal."
            canvas.paragraph(text, below, align=align)


def _is_flawless(record: Record) -> bool:
    # On the worker: the coach would hold up a campaign's first frame.
    from xtmines.modes.campaign.review.crossing import is_flawless

    return is_flawless(record)


def _paint_sparkles(canvas: Canvas, rect: Rect, beat: int) -> None:
    x, y = rect.centre
    for index in range(_SPARKLES):
        angle, reach = index * math.tau / _SPARKLES + beat // 3, rect.height / 2
        place = (x + reach * math.cos(angle), y + reach * math.sin(angle))
        canvas.icon(f"fx/sparkle-{(beat + index) % 3}", place, 1.5)
