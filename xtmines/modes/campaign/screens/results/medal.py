"""The medal of a crossing, as the promotion and the end of a mission show it."""

import math
from functools import partial

from xtmines.core.match import Match
from xtmines.core.record import Record
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.medals import GOLD, medal_for, what_is_next
from xtmines.platform.frame import WHITE, Colour
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.theme import faded
from xtmines.ui.toolkit.worker import Worker

#: Seconds: for the medal to land, and for gold to sparkle.
_LANDING = 0.35
_SPARKLE = 2.5
_SPARKLES = 5
#: Of the picture, beside its words and above them.
_BESIDE, _ABOVE = 68, 88
#: A verdict narrower than this has a smaller title.
_NARROW = 260


class MedalView:
    """For the last crossing of a tour. The worker finds out whether a gold one was flawless."""

    def __init__(self, worker: Worker, match: Match[Campaign]) -> None:
        self._game = game = match.game
        self._is_flawless = False
        if (tally := game.level.tally) and medal_for(tally) == GOLD:
            worker.submit(partial(_is_flawless, match.record.copy()), self._take_verdict)

    def _take_verdict(self, is_flawless: bool) -> None:
        self._is_flawless = is_flawless

    def fill(self, flow: Flow, elapsed: float | None, *, is_stacked: bool) -> None:
        """With no `elapsed`, still."""
        canvas, tally = flow.canvas, self._game.tallies[-1]
        medal, is_won = medal_for(tally), not self._game.setup.is_practice
        part = 1.0 if elapsed is None else max(0, min(1, elapsed / _LANDING))
        title, ink = f"{medal} medal", canvas.colours.accent
        text = what_is_next(tally, is_flawless=self._is_flawless)
        if not is_won:
            title, ink = f"Worth {medal}", canvas.colours.text_dim
            text += " Practice wins no medal."
        icon = fill_verdict(flow, title, text, ink, is_stacked=is_stacked, is_shown=part > 0)
        tint = faded(WHITE, part if is_won else 0.4 * part)
        canvas.icon(f"medal/{medal}", icon.centre, zoom_for(icon) * (1 + (1 - part) ** 2), tint)
        if elapsed is not None and elapsed < _SPARKLE:
            canvas.repaint_in(0 if part < 1 else 1 / 8)
            if medal == GOLD and is_won and part == 1:
                _paint_sparkles(canvas, icon, int(elapsed * 8))


def fill_verdict(
    flow: Flow, title: str, text: str, ink: Colour, *, is_stacked: bool, is_shown: bool = True
) -> Rect:
    """Returns the place for a picture, above the words or beside them. Unshown, they keep room."""

    zoom = 2 if flow.width < _NARROW else 3

    def write(words: Flow, align: Align) -> None:
        words.canvas.heading(title * is_shown, words.take(28, 4), zoom, ink, align)
        place = words.take(words.canvas.height_of(text, words.width))
        words.canvas.paragraph(text * is_shown, place, align=align)

    if is_stacked:
        picture = flow.take(_ABOVE, 4)
        write(flow, Align.CENTRE)
        return picture
    with flow.beside(_BESIDE, _BESIDE) as (picture, words):
        words.take(4)
        write(words, Align.LEFT)
    return picture


def zoom_for(picture: Rect) -> float:
    """Of a sprite of 16 pixels."""
    return picture.height // 16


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
