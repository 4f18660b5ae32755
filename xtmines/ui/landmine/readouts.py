"""How Landmine looks and what it reads out, in play and in replays."""

from xtmines.games.fairness import meaning
from xtmines.games.landmine import Landmine
from xtmines.store.landmine.statistics import Totals
from xtmines.text import counted
from xtmines.ui.field.looks import Looks
from xtmines.ui.kit import widgets
from xtmines.ui.kit.canvas import Align, Canvas
from xtmines.ui.kit.geometry import Rect
from xtmines.ui.kit.lettering import Style
from xtmines.ui.play.status import Readout
from xtmines.ui.replay.presenter import Presenter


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
            tip=meaning(is_fair=game.is_fair),
        ),
        Readout("Steps", str(game.steps), "icon/boot"),
        Readout("Legs", str(game.legs), leg, is_urgent=game.legs < game.rules.legs),
    ]


def paint_statistics(canvas: Canvas, rect: Rect, game: Landmine, totals: Totals) -> None:
    figures = {
        "Wins on two legs": str(totals.wins_on_two_legs),
        "Wins on one leg": str(totals.wins_on_one_leg),
        "Losses": str(totals.losses),
        "Average legs": f"{totals.average_legs:.2f}" if totals.games else "-",
        "Average steps": f"{totals.average_steps:.1f}" if totals.games else "-",
    }
    widgets.panel(canvas, rect)
    title, *rows = rect.inset(12, 8).rows(1 + len(figures))
    board = f"{game.grid} with {counted(game.mines, 'mine')}"
    canvas.text(board, title, Style.BOLD, canvas.colours.accent)
    for row, (label, figure) in zip(rows, figures.items(), strict=True):
        canvas.text(label, row, colour=canvas.colours.text_dim)
        canvas.text(figure, row, Style.BOLD, align=Align.RIGHT)


PRESENTER = Presenter(looks, readouts)
