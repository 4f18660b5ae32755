"""The Career page of the scores screen."""

from collections.abc import Sequence
from typing import NamedTuple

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
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.platform.frame import WHITE
from xtmines.store.scores.rows import LONGEST_NAME
from xtmines.store.scores.standings import Standings
from xtmines.ui.panel.status import Readout, paint_readout, paint_readouts
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Control
from xtmines.ui.toolkit.flow import Flow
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
_RUNG_WIDTH = 198


class _Rung(NamedTuple):
    """One battle of the ladder of medals."""

    rank: Rank
    medal: str
    #: In milliseconds.
    best: int | None
    is_open: bool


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
    counts = _counts(standings, career)
    panels = right.rows((3, *[2] * (len(counts) - 1)), 10)
    for panel, (heading, figures) in zip(panels, counts, strict=True):
        _paint_counts(canvas, _panel(canvas, panel, heading), figures)


def flow_career(flow: Flow, standings: Standings, edition: CampaignRules) -> None:
    canvas, career = flow.canvas, standings.career(section(edition.career))
    totals = _totals(career, edition)
    for place, readout in zip(flow.grid(len(totals), 160, 48), totals, strict=True):
        paint_readout(canvas, place, readout)
    with flow.card() as card:
        if edition.has_medals:
            card.heading(f"Medals: {_medals_won(career, edition)}")
            rungs = _rungs(career, edition)
            for cell, rung in zip(card.cells(len(rungs), 300), rungs, strict=True):
                above, below = cell.take(48).cut_right(12)[1].cut_top(28)
                _paint_rung(canvas, above, below.cut_left(34)[1], rung)
        else:
            card.heading("Quickest crossings")
            _paint_best_times(canvas, card.take(28 * len(edition.ranks)), career, edition)
    counts = _counts(standings, career)
    for cell, (heading, figures) in zip(flow.cells(len(counts), 250), counts, strict=True):
        with cell.card() as card:
            card.heading(heading)
            _paint_counts(canvas, card.take(26 * len(figures)), figures)


def _counts(
    standings: Standings, career: CampaignCareer
) -> list[tuple[str, Sequence[tuple[str, int]]]]:
    """By heading: the deaths, and the other modes' totals."""
    causes = sorted(career.deaths.items(), key=lambda cause: -cause[1])[:_CAUSES_SHOWN]
    named = [(plain(cause, LONGEST_NAME).capitalize(), count) for cause, count in causes]
    others = [(other.HEADING, other.counts()) for other in standings.careers.values()]
    return [("Deaths", named or [("None so far", 0)]), *(pair for pair in others if pair[1])]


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


def _rungs(career: CampaignCareer, edition: CampaignRules) -> list[_Rung]:
    """From angel down to grunt."""
    open_ranks, rungs = career.open_ranks(edition.ladder), []
    for rank in reversed(edition.ranks):
        medal, best = better(career.medals.get(rank.name, ""), ""), career.best_times.get(rank.name)
        rungs.append(_Rung(rank, medal, best, bool(medal) or rank.name in open_ranks))
    return rungs


def _medals_won(career: CampaignCareer, edition: CampaignRules) -> str:
    won = sum(("", *MEDALS).index(rung.medal) for rung in _rungs(career, edition))
    return f"{won} of {len(MEDALS) * len(edition.ranks)}"


def _paint_ladder(
    canvas: Canvas, rect: Rect, career: CampaignCareer, edition: CampaignRules
) -> None:
    count, rungs = _medals_won(career, edition), _rungs(career, edition)
    canvas.heading(count, rect.moved(0, -28).cut_top(26)[0], 2, canvas.colours.text, Align.RIGHT)
    for row, rung in zip(rect.rows(len(rungs)), rungs, strict=True):
        _paint_rung(canvas, *row.cut_left(_RUNG_WIDTH, 10), rung)


def _paint_rung(canvas: Canvas, rect: Rect, words: Rect, rung: _Rung) -> None:
    """The medals won, and in `words` the quickest crossing and what is still to win."""
    rank, medal, best, is_open = rung
    dim = canvas.colours.text_dim
    insignia, rect = rect.cut_left(24, 10)
    canvas.icon(f"insignia/{rank.name}", insignia.centre, 1.5, faded(WHITE, 1 if is_open else 0.4))
    places, name = rect.cut_right(28 * len(MEDALS), 4)
    canvas.text(rank.battle, name, colour=None if is_open else dim)
    for place, each in zip(places.columns(len(MEDALS)), MEDALS, strict=True):
        canvas.icon(f"medal/{each if better(medal, each) == medal else 'empty'}", place.centre, 1.5)
        canvas.controls.append(Control(f"{rank.name} {each}", place, tip=f"{DEMANDS[each]}."))
    quickest = "" if best is None else f"Best {with_tenths(best)}"
    time, words = words.cut_right(canvas.width_of(quickest, Style.SMALL), 6)
    canvas.text(quickest, time, Style.SMALL, align=Align.RIGHT)
    advice = _STILL_TO_WIN[next_medal(medal)] if is_open else f"Opens when you are {rank.name}"
    canvas.text(advice, words, Style.SMALL, canvas.colours.good if medal == GOLD else dim)


def _paint_counts(canvas: Canvas, rect: Rect, counts: Sequence[tuple[str, int]]) -> None:
    rows = rect.cut_top(min(rect.height, len(counts) * _TALLEST_ROW))[0].rows(len(counts))
    for row, (label, count) in zip(rows, counts, strict=True):
        number, words = row.cut_right(canvas.width_of(str(count)), 8)
        canvas.text(label, words, may_shorten=True)
        canvas.text(str(count), number, align=Align.RIGHT)
