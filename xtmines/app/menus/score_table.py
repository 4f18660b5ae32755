"""A table of campaigns or missions, as a page of the scores screen."""

from collections.abc import Callable, Container, Sequence

from xtmines.core.orders import FAIR, WILD
from xtmines.store.scores.cells import cells_of, heads_of, place_text
from xtmines.store.scores.rows import PLACES, ScoreRow
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.listing import Column, Line, paint_listing

_COLUMNS = (
    Column("#", 32, Align.RIGHT, is_stored=False),
    Column("Name", 164),
    Column("Login", 84),
    Column("Score", 62, Align.RIGHT),
    Column("Started", 82),
    Column("Reached", 103),
    Column("Field", 34, is_stored=False, tip=f"{FAIR} {WILD}"),
    Column("Date", 88),
    Column("Medal", 90),
    Column("Time", 60, Align.RIGHT),
    Column("Steps", 60, Align.RIGHT),
    Column("Par", 60, Align.RIGHT),
)
_BY_HEAD = {column.head: column for column in _COLUMNS}


def paint_score_table(
    canvas: Canvas,
    rect: Rect,
    entries: Sequence[ScoreRow],
    waiting: Container[str],
    line_of: Callable[[ScoreRow, Sequence[str]], Line],
    race_of: Callable[[ScoreRow], Action | None],
) -> None:
    """`entries` are one or more, all of one table."""
    lines = [
        line_of(entry, cells_of(place_text(place, is_waiting=entry.id in waiting), entry))._replace(
            icons={"Reached": f"insignia/{entry.rank}", "Medal": f"medal/{entry.medal}"},
            race=race_of(entry),
        )
        for place, entry in enumerate(entries, 1)
    ]
    columns = [_BY_HEAD[head] for head in heads_of(entries[0].table)]
    paint_listing(canvas, rect, columns, lines, PLACES)
