"""The Career page of the scores screen."""

from collections.abc import Sequence

from xtmines.core.text import plain, with_tenths
from xtmines.modes.campaign.files.career import CampaignCareer, StarredCareer, section
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.medals import (
    BRONZE,
    DEMANDS,
    GOLD,
    MEDALS,
    SILVER,
    better,
    next_medal,
)
from xtmines.platform.frame import WHITE
from xtmines.store.scores.rows import LONGEST_NAME
from xtmines.store.scores.standings import Standings
from xtmines.ui.panel.status import Readout, paint_readouts
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Control
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.theme import faded

_STILL_TO_WIN = {
    BRONZE: "Bronze: cross it",
    SILVER: "Silver: no death, no hint",
    GOLD: "Gold: quick, nobody left",
    "": "All won",
}
_CAUSES_SHOWN = 4
_TALLEST_ROW = 40


def paint_career(canvas: Canvas, rect: Rect, standings: Standings, edition: CampaignRules) -> None:
    career = standings.career(section(edition.career))
    totals, rect = rect.cut_top(44, 10)
    paint_readouts(canvas, totals, _totals(career, edition))
    left, right = rect.columns(2, 10)
    if edition.has_medals:
        left, right = rect.columns((2, 1), 10)
        _paint_ladder(canvas, _panel(canvas, left, "Medals"), career, edition)
    else:
        _paint_best_times(canvas, _panel(canvas, left, "Quickest crossings"), career, edition)
    others = [other for other in standings.careers.values() if other.counts()]
    deaths, *panels = right.rows((3, *[2] * len(others)), 10)
    causes = sorted(career.deaths.items(), key=lambda cause: -cause[1])[:_CAUSES_SHOWN]
    named = [(plain(cause, LONGEST_NAME).capitalize(), count) for cause, count in causes]
    _paint_counts(canvas, _panel(canvas, deaths, "Deaths"), named or [("None so far", 0)])
    for panel, other in zip(panels, others, strict=True):
        _paint_counts(canvas, _panel(canvas, panel, other.HEADING), other.counts())


def _totals(career: CampaignCareer, edition: CampaignRules) -> list[Readout]:
    rank = career.highest_rank if career.highest_rank in edition.ladder else ""
    totals = [
        Readout("Best score", str(career.best_score), "icon/trophy"),
        Readout(f"{edition.noun.title()}s", str(career.games), "icon/boot"),
        Readout("Highest rank", rank or "none yet", f"insignia/{rank or edition.ladder[0]}"),
        Readout("Crossings", str(career.crossings), "tile/goal"),
    ]
    if isinstance(career, StarredCareer):
        totals[1:3] = [
            Readout("Runs", str(career.games), "icon/boot", width=0.7),
            totals[2]._replace(width=1.4),
            Readout("Stars", f"{career.stars_won}/{edition.most_stars}", "icon/star", width=0.7),
        ]
        totals.append(Readout("All proved", str(career.proved_crossings), "icon/proved"))
    return totals


def _panel(canvas: Canvas, rect: Rect, title: str) -> Rect:
    widgets.panel(canvas, rect)
    head, room = rect.inset(14, 8).cut_top(26, 2)
    canvas.heading(title, head, align=Align.LEFT)
    return room


def _paint_best_times(
    canvas: Canvas, rect: Rect, career: CampaignCareer, edition: CampaignRules
) -> None:
    for row, rank in zip(rect.rows(len(edition.ranks)), edition.ranks, strict=True):
        best = career.best_times.get(rank.name)
        ink = canvas.colours.text_dim if best is None else None
        insignia, words = row.cut_left(24, 10)
        tint = faded(WHITE, 0.4) if best is None else WHITE
        canvas.sprite(f"insignia/{rank.name}", insignia.centred(24, 24), tint)
        canvas.text(rank.name.title(), words, colour=ink)
        shown = "not crossed yet" if best is None else with_tenths(best)
        canvas.text(shown, words, colour=ink, align=Align.RIGHT)


def _paint_ladder(
    canvas: Canvas, rect: Rect, career: CampaignCareer, edition: CampaignRules
) -> None:
    """From angel down to grunt: the medals won, the quickest crossing and what is still to win."""
    medals = {rank: better(career.medals.get(rank.name, ""), "") for rank in edition.ranks}
    won = sum(("", *MEDALS).index(medal) for medal in medals.values())
    dim, count = canvas.colours.text_dim, f"{won} of {len(MEDALS) * len(medals)}"
    canvas.heading(count, rect.moved(0, -28).cut_top(26)[0], 2, canvas.colours.text, Align.RIGHT)
    open_ranks = career.open_ranks(edition.ladder)
    for row, rank in zip(rect.rows(len(medals)), reversed(medals), strict=True):
        medal, best = medals[rank], career.best_times.get(rank.name)
        is_open = bool(medal) or rank.name in open_ranks
        insignia, row = row.cut_left(24, 10)
        canvas.icon(
            f"insignia/{rank.name}", insignia.centre, 1.5, faded(WHITE, 1 if is_open else 0.4)
        )
        name, row = row.cut_left(76, 4)
        canvas.text(rank.battle, name, colour=None if is_open else dim)
        places, row = row.cut_left(28 * len(MEDALS), 10)
        for place, each in zip(places.columns(len(MEDALS)), MEDALS, strict=True):
            sprite = each if better(medal, each) == medal else "empty"
            canvas.icon(f"medal/{sprite}", place.centre, 1.5)
            canvas.controls.append(Control(f"{rank.name} {each}", place, tip=f"{DEMANDS[each]}."))
        quickest = "" if best is None else f"Best {with_tenths(best)}"
        time, words = row.cut_right(canvas.width_of(quickest, Style.SMALL), 6)
        canvas.text(quickest, time, Style.SMALL, align=Align.RIGHT)
        advice = _STILL_TO_WIN[next_medal(medal)] if is_open else f"Opens when you are {rank.name}"
        canvas.text(advice, words, Style.SMALL, canvas.colours.good if medal == GOLD else dim)


def _paint_counts(canvas: Canvas, rect: Rect, counts: Sequence[tuple[str, int]]) -> None:
    rows = rect.cut_top(min(rect.height, len(counts) * _TALLEST_ROW))[0].rows(len(counts))
    for row, (label, count) in zip(rows, counts, strict=True):
        number, words = row.cut_right(canvas.width_of(str(count)), 8)
        canvas.text(label, words, may_shorten=True)
        canvas.text(str(count), number, align=Align.RIGHT)
