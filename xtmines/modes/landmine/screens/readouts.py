"""How Landmine looks and what it reads out, in play and in replays."""

from xtmines.core.orders import fairness_meaning
from xtmines.core.text import counted
from xtmines.modes.landmine.files.statistics import Totals
from xtmines.modes.landmine.rules import Landmine
from xtmines.ui.field.looks import Looks
from xtmines.ui.panel.status import Readout
from xtmines.ui.presenter import Presenter
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style


def looks(game: Landmine) -> Looks:
    return Looks("landmine")


def readouts(game: Landmine) -> list[Readout]:
    leg = "icon/leg" if game.legs == game.rules.legs else "icon/leg-lost"
    return [
        Readout("Size", str(game.grid), "tile/goal"),
        Readout(
            f"Mines, {'fair' if game.is_fair else 'wild'}",
            str(game.mines_left),
            "icon/bomb",
            tip=fairness_meaning(is_fair=game.is_fair),
        ),
        Readout("Steps", str(game.steps), "icon/boot"),
        Readout("Legs", str(game.legs), leg, is_urgent=game.legs < game.rules.legs),
    ]


def statistics(totals: Totals) -> list[Readout]:
    figures = {
        "Wins on two legs": str(totals.wins_on_two_legs),
        "Wins on one leg": str(totals.wins_on_one_leg),
        "Losses": str(totals.losses),
        "Average legs": f"{totals.average_legs:.2f}" if totals.games else "-",
        "Average steps": f"{totals.average_steps:.1f}" if totals.games else "-",
    }
    return [Readout(label, figure, "") for label, figure in figures.items()]


def paint_statistics(canvas: Canvas, rect: Rect, game: Landmine, totals: Totals) -> None:
    figures = statistics(totals)
    widgets.panel(canvas, rect)
    title, *rows = rect.inset(12, 8).rows(1 + len(figures))
    board = f"{game.grid} with {counted(game.mines, 'mine')}"
    canvas.text(board, title, Style.BOLD, canvas.colours.accent)
    for row, (label, figure, *_) in zip(rows, figures, strict=True):
        canvas.text(label, row, colour=canvas.colours.text_dim)
        canvas.text(figure, row, Style.BOLD, align=Align.RIGHT)


PRESENTER = Presenter(looks, readouts)
