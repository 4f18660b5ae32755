"""How a crossing's points add up: the terms of the sum, and a promotion's count of them."""

from xtmines.core.text import counted
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.scoring import Tally
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Control
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style

#: Its words, and its figure.
Term = tuple[str, str]

#: Seconds: between the terms, and for counting the points.
_BEAT = 0.16
_COUNT = 0.7
_TOTAL = 54
_MARGINS = (14, 8)


def _room_for_words(canvas: Canvas, width: float, figure: str) -> float:
    return width - canvas.width_of(figure, Style.BOLD) - 10 * bool(figure)


def term_height(canvas: Canvas, width: float, term: Term, style: Style) -> float:
    return canvas.height_of(term[0], _room_for_words(canvas, width, term[1]), style)


def paint_term(canvas: Canvas, rect: Rect, term: Term, style: Style) -> None:
    words, figure = term
    room = rect.cut_left(_room_for_words(canvas, rect.width, figure))[0]
    room = room.centred(room.width, term_height(canvas, rect.width, term, style))
    canvas.paragraph(words, room, style, canvas.colours.text_dim)
    canvas.text(figure, rect, Style.BOLD if style is Style.BODY else style, align=Align.RIGHT)


class Count:
    """The last crossing's terms come one by one, and then its points are counted up."""

    def __init__(self, game: Campaign, race: str) -> None:
        """`race` says who won one, or is ""."""
        self._game = game
        self._tally = tally = game.tallies[-1]
        self._race = race
        self._terms = [(_steps_and_par(tally), "")] if tally.par else []
        self._terms += tally.itemised()
        #: Seconds: when each term comes, and when all is still.
        self.beats = [_BEAT * number for number in range(1, len(self._terms) + 1)]
        self.end = self.beats[-1] + _COUNT

    @property
    def _bonus(self) -> tuple[str, str]:
        """The news, and the rule behind it."""
        least = self._game.rules.bonus_score
        return (
            f"This crossing earns {self._tally.bonus}!",
            f"Every crossing as lieutenant or higher does, once the score is {least} or more.",
        )

    def fill(self, flow: Flow, elapsed: float) -> None:
        """As tall as it needs, with the bonus and its rule below."""
        canvas = flow.canvas
        height = sum(self._heights(canvas, flow.width)) + _TOTAL + 4 + 2 * _MARGINS[1]
        self.paint(canvas, flow.take(height), elapsed)
        if self._tally.bonus:
            news, rule = self._bonus
            flow.text(news, Style.BOLD, canvas.colours.good, Align.CENTRE, gap=0)
            flow.note(rule, Align.CENTRE)

    def _heights(self, canvas: Canvas, width: float) -> list[float]:
        width -= 2 * _MARGINS[0]
        race = [canvas.line_height() + 2] * bool(self._race)
        return race + [term_height(canvas, width, term, Style.BODY) + 2 for term in self._terms]

    def paint(self, canvas: Canvas, rect: Rect, elapsed: float) -> None:
        widgets.well(canvas, rect)
        total, room = rect.inset(*_MARGINS).cut_bottom(_TOTAL, 4)
        rows = room.rows(self._heights(canvas, rect.width))
        if self._race and canvas.is_compact:
            canvas.text(self._race, rows.pop(0), Style.BOLD)
        elif self._race:
            paint_term(canvas, rows.pop(0), ("The race", self._race), Style.BODY)
        for row, term, beat in zip(rows, self._terms, self.beats, strict=True):
            if elapsed >= beat:
                paint_term(canvas, row, term, Style.BODY)
        self._paint_total(canvas, total, max(0, min(1, (elapsed - self.beats[-1]) / _COUNT)))

    def _paint_total(self, canvas: Canvas, rect: Rect, part: float) -> None:
        colours, points = canvas.colours, round(self._tally.points * part)
        canvas.fill(rect.cut_top(1)[0], colours.edge)
        above, below = rect.inset(0, 2).moved(0, 3).rows(2)
        canvas.heading("Points", above, align=Align.LEFT)
        canvas.heading(str(points), above, align=Align.RIGHT)
        canvas.heading("Score", below, colour=colours.text, align=Align.LEFT)
        score = self._game.score - self._tally.points + points
        canvas.heading(str(score), below, colour=colours.text, align=Align.RIGHT)
        if self._tally.bonus and part == 1 and not canvas.is_compact:
            news, rule = self._bonus
            canvas.text(news, below, Style.BOLD, colours.good, Align.CENTRE)
            canvas.controls.append(Control("bonus", below, tip=rule))


def _steps_and_par(tally: Tally) -> str:
    steps = counted(tally.steps, "step")
    if not tally.counts_every_step:
        return f"{steps}, not counting what automark walked"
    rescues = " with no rescue" if tally.comrades else ""
    return f"{steps}. Par is {tally.par}: what a careful bot takes{rescues}"
