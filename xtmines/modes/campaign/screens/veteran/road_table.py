"""A run's road as a table: a row for each rank."""

from collections.abc import Iterator, Sequence
from functools import partial

from xtmines.core.text import counted
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.level import Level
from xtmines.modes.campaign.rules.promotion import LIFE, NOTHING
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.modes.campaign.screens.scenery.places import PLACES
from xtmines.platform.frame import WHITE
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.theme import faded

#: Each column's heading, and its share of the width.
_COLUMNS = {
    "Rank": 112,
    "Battle": 130,
    "Passed over": 92,
    "Took": 112,
    "Kit used": 92,
    "Deaths": 66,
    "Proved": 50,
    "Points": 74,
}
_ICON = 20
_LEAST_TABLE = 196
_LEAST_LEG = 260


def list_road(flow: Flow, game: Campaign, height: float) -> None:
    """The table keeps to that `height` if it can."""
    if flow.canvas.is_compact:
        for cell, leg in zip(flow.cells(len(game.road), _LEAST_LEG), game.road, strict=True):
            _list_leg(cell, leg)
    else:
        _paint_table(flow.canvas, flow.take(max(_LEAST_TABLE, height)), game)


def _list_leg(flow: Flow, leg: Level) -> None:
    canvas, colours = flow.canvas, flow.canvas.colours
    with flow.card(partial(widgets.well, edge=None if leg.tally else colours.danger)) as card:
        icon, head = card.take(_ICON, 2).cut_left(_ICON, 6)
        canvas.icon(f"insignia/{leg.rank.name}", icon.centre, 1.25)
        canvas.text(f"{leg.rank.name.title()}: {leg.rank.battle}", head, Style.BOLD)
        points, ink = (str(leg.tally.points), None) if leg.tally else ("lost", colours.danger)
        canvas.text(points, head, Style.BOLD, ink, Align.RIGHT)
        card.note(" ".join(_story(leg)))


def _story(leg: Level) -> Iterator[str]:
    if had := leg.promotion:
        passed = next(each for each in had.offers.battles if each != leg.battle)
        yield f"{'Safer' if passed.is_hard else 'Harder'} than {passed.title}."
        piece = had.pieces.get(had.thing)
        yield f"Took {piece.one if piece else 'a life' if had.thing == LIFE else had.thing}."
    if leg.used:
        yield f"Used: {', '.join(leg.used)}."
    if leg.deaths:
        yield f"{counted(leg.deaths, 'death')}."
    if leg.tally:
        yield "Every step proved." if leg.tally.is_all_proved else "Not every step proved."


def _paint_table(canvas: Canvas, rect: Rect, game: Campaign) -> None:
    widgets.well(canvas, rect)
    head, room = rect.inset(4).cut_top(18)
    for cell, heading in zip(_cells(head), _COLUMNS, strict=True):
        align = Align.RIGHT if heading == "Points" else Align.LEFT
        canvas.text(heading, cell, Style.SMALL, canvas.colours.text_dim, align)
    legs = {leg.rank.number: leg for leg in game.road}
    for row, rank in zip(room.rows(len(game.rules.ranks), 2), game.rules.ranks, strict=True):
        if leg := legs.get(rank.number):
            canvas.fill(row, canvas.colours.panel)
            if not leg.tally:
                canvas.outline(row, canvas.colours.danger, 2)
            _paint_leg(canvas, _cells(row)[1:], leg)
        _paint_rank(canvas, _cells(row)[0], rank, is_reached=bool(leg))


def _cells(row: Rect) -> list[Rect]:
    return row.inset(6, 0).columns(tuple(_COLUMNS.values()), 4)


def _paint_rank(canvas: Canvas, rect: Rect, rank: Rank, *, is_reached: bool) -> None:
    icon, words = rect.cut_left(_ICON, 6)
    canvas.icon(f"insignia/{rank.name}", icon.centre, 1.25, faded(WHITE, 1 if is_reached else 0.3))
    canvas.text(rank.name.title(), words, colour=None if is_reached else canvas.colours.text_dim)


def _paint_leg(canvas: Canvas, cells: Sequence[Rect], leg: Level) -> None:
    battle, other, took, used, deaths, proved, points = cells
    dim, had = canvas.colours.text_dim, leg.promotion
    ground = list(PLACES.values())[leg.place - 1].ground
    words = _paint_icons(canvas, battle, [f"ground/{ground}/unknown-1"]).moved(4, 0)
    name, words = words.cut_left(canvas.width_of(leg.rank.battle, Style.BOLD), 4)
    canvas.text(leg.rank.battle, name, Style.BOLD)
    _paint_icons(canvas, words, ["icon/harder"] if leg.battle and leg.battle.is_hard else [])
    if had:
        passed = next(each for each in had.offers.battles if each != leg.battle)
        canvas.text(passed.title, other, colour=dim)
        piece = had.pieces.get(had.thing)
        words = _paint_icons(canvas, took, [f"icon/{had.thing}"] * (had.thing != NOTHING))
        canvas.text(piece.noun if piece else had.thing, words.moved(2, 0))
    _paint_icons(canvas, used, [f"icon/{name}" for name in leg.used])
    _paint_icons(canvas, deaths, ["icon/skull"] * leg.deaths)
    if leg.tally:
        _paint_icons(
            canvas, proved, ["icon/proved" if leg.tally.is_all_proved else "tile/question"]
        )
        canvas.text(str(leg.tally.points), points, Style.BOLD, align=Align.RIGHT)
    else:
        canvas.text("lost", points, Style.BOLD, canvas.colours.danger, Align.RIGHT)


def _paint_icons(canvas: Canvas, rect: Rect, icons: Sequence[str]) -> Rect:
    """From the left, closer together if they must be. Returns the room that is left."""
    step = min(_ICON + 1, rect.width / max(1, len(icons)))
    for icon in icons:
        place, rect = rect.cut_left(step)
        canvas.icon(icon, place.centre, 1.25)
    return rect
