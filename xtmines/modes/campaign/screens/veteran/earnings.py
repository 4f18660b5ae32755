"""What a promotion says of the crossing that earned it."""

from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.scoring import Tally
from xtmines.platform.frame import Colour
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Control
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style

#: Seconds for counting the points up.
_COUNT = 0.7


class Earnings:
    """The points, counted up from `began`, and their sum. `race` says who won one, or is ""."""

    def __init__(self, game: Campaign, race: str, began: float | None) -> None:
        self._tally, self._score, self._began = game.tallies[-1], game.score, began
        self._race = race and f"The race: {race}"

    def _figures(self, canvas: Canvas) -> tuple[str, str]:
        part = 1 if self._began is None else min(1, (canvas.now - self._began) / _COUNT)
        if part < 1:
            canvas.repaint_in(0)
        points = round(self._tally.points * part)
        return f"+{points}", str(self._score - self._tally.points + points)

    def _proof(self, canvas: Canvas) -> tuple[str, Colour]:
        if self._tally.is_all_proved:
            return "Every step proved", canvas.colours.good
        return "A step was a guess", canvas.colours.warning

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        tally, colours = self._tally, canvas.colours
        widgets.well(canvas, rect)
        whole_sum = "\n".join(f"{words}: {figure}" for words, figure in tally.itemised())
        canvas.controls.append(Control("points", rect, tip=whole_sum))
        room = rect.inset(10, 3)
        points, score = self._figures(canvas)
        for label, figure, ink in (
            ("Points", points, colours.accent),
            ("Score", score, colours.text),
        ):
            place, room = room.cut_left(88, 6)
            above, below = place.rows(2)
            canvas.text(label, above, Style.SMALL, colours.text_dim)
            canvas.heading(figure, below, 2, ink, Align.LEFT)
        above, below = room.rows(2)
        icon, words = above.cut_left(16, 5)
        canvas.icon("icon/proved" if tally.is_all_proved else "tile/question", icon.centre)
        proof, ink = self._proof(canvas)
        where = ": the debrief shows it" * (not tally.is_all_proved)
        canvas.text(proof + where, words, Style.BOLD, ink)
        canvas.text(self._race, above, Style.SMALL, align=Align.RIGHT)
        canvas.text(_sum_in_short(tally), below, Style.SMALL, colours.text_dim, may_shorten=True)

    def paint_line(self, canvas: Canvas, rect: Rect) -> None:
        points, score = self._figures(canvas)
        canvas.text(f"{points}, score {score}", rect, Style.BOLD)
        proof, ink = self._proof(canvas)
        canvas.text(proof, rect, colour=ink, align=Align.RIGHT)

    def list_sum(self, flow: Flow) -> None:
        canvas = flow.canvas
        with flow.card(widgets.well) as card:
            card.text(self._race)
            for words, figure in (*self._tally.itemised(), ("Points", str(self._tally.points))):
                row = card.take(canvas.height_of(words, card.width - 56), 2)
                canvas.paragraph(words, row.cut_right(56)[1], colour=canvas.colours.text_dim)
                canvas.text(figure, row, Style.BOLD, align=Align.RIGHT)


def _sum_in_short(tally: Tally) -> str:
    weights = tally.weights
    terms = {
        "flag": weights.crossing,
        "proof": weights.all_proved * tally.is_all_proved,
        "time": weights.whole_clock * tally.seconds_left // tally.clock,
        "kit": weights.piece_left * tally.pieces_left,
        "comrades": weights.comrade * tally.comrades,
        "deaths": weights.death * tally.deaths,
    }
    shown = {what: n for what, n in terms.items() if n or what == "proof"}
    added = " ".join(f"{'−' if n < 0 else '+'} {what} {abs(n)}" for what, n in shown.items())
    factors = [f"× rank {tally.rank.number}"]
    factors += [f"× {words.split()[-1]} {percent / 100:g}" for words, percent in tally.factors]
    aids = f", less {tally.penalty}%" * bool(tally.penalty)
    return f"({added.removeprefix('+ ')}) {' '.join(factors)}{aids}"
