"""The five stars side by side: what each asks and pays, and how far the player has come."""

from xtmines.core.text import counted
from xtmines.modes.campaign.rules.veteran.stars import MOST_STARS, STARS
from xtmines.modes.campaign.screens.veteran.briefs import times
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style

_LEAST_RUNG = 148
#: Of a row. The last star has most to say.
_SHARES = (1, 1.1, 1.1, 1, 1.9)
_HEAD = 20
_AT_FIRST = "Three lives, three grenades"


def paint_stars(canvas: Canvas, rect: Rect, stars: int) -> None:
    for index, place in enumerate(rect.columns(MOST_STARS)):
        icon = "icon/star" if index < stars else "icon/star-empty"
        canvas.icon(icon, place.centre, min(1.5, place.width / 16))


def hardship(stars: int) -> str:
    return f"Adds: {STARS[stars].hardship.lower()}" if STARS[stars].hardship else _AT_FIRST


def lure(won: int, stars: int, score: int) -> str:
    """What the next star asks, and what a run with that score at `stars` would pay there."""
    coming = max(2, won + 1)
    if coming > MOST_STARS:
        return "Only your own best score is left to beat."
    star, top = STARS[coming], STARS[MOST_STARS]
    text = f"At {counted(coming, 'star')}: {star.hardship.lower()}, and points {times(star.pay)}."
    if score and stars < coming:
        there, at_the_top = (score * each.pay // STARS[stars].pay for each in (star, top))
        text += f" Your {score} would be {there} there"
        text += f", and {at_the_top} at {MOST_STARS} stars." if coming < MOST_STARS else "."
    return text


def list_ladder(flow: Flow, won: int) -> None:
    """In one row if there is room, and else one below another."""
    canvas, colours = flow.canvas, flow.canvas.colours
    is_a_row = flow.width >= MOST_STARS * _LEAST_RUNG
    whole = Rect(0, 0, flow.width, 0)
    rungs = whole.columns(_SHARES, 4) if is_a_row else [whole] * MOST_STARS
    heights = [
        _HEAD + 8 + canvas.height_of(hardship(stars), rung.width - 12, Style.SMALL)
        for stars, rung in zip(STARS, rungs, strict=True)
    ]
    if is_a_row:
        places = flow.take(max(heights)).columns(_SHARES, 4)
    else:
        places = [flow.take(height, 4) for height in heights]
    for place, (stars, star) in zip(places, STARS.items(), strict=True):
        widgets.panel(canvas, place)
        if stars == won + 1:
            canvas.outline(place, colours.accent, 2)
        head, words = place.inset(6, 4).cut_top(_HEAD)
        paint_stars(canvas, head.cut_left(14 * MOST_STARS)[0], stars)
        pay, ink = ("Won", colours.good) if stars <= won else (times(star.pay), colours.accent)
        canvas.text(pay, head, Style.BOLD, ink, Align.RIGHT)
        Flow(canvas, words).text(hardship(stars), Style.SMALL)
