"""The tabs of the scores screen. A mode's tables get plain ones, unless it makes its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from xtmines.core.record import Record
from xtmines.store.days import today
from xtmines.store.scores.definitions import SEALED_NOTE, WAITING_NOTE, Sheet, Table
from xtmines.store.scores.rows import Row
from xtmines.store.scores.sources import own_login
from xtmines.store.scores.standings import Standings
from xtmines.store.scores.tables import record_of
from xtmines.ui.score_sheet import fitted
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.listing import Column, Line, flow_listing, paint_listing, paint_remark
from xtmines.ui.toolkit.widgets import Button

#: The height that a line gets in a table that scrolls.
_LINE = 26


class Page(NamedTuple):
    """What the screen gives a tab to paint from."""

    standings: Standings
    #: The id of the entry that stands out, or "".
    highlight: str
    #: Each takes what fetches a record. None where the mode has no ghosts.
    watch: Callable[[Callable[[], Record]], object]
    race: Callable[[Callable[[], Record]], object] | None
    #: Shows the tables of another day.
    go_to_day: Callable[[str], object]


class Tab(ABC):
    """One tab, for as long as the screen is open."""

    #: Whether it follows the other tabs of all modes.
    is_last = False
    #: Whether it says whose table this is.
    shows_a_table = True

    def __init__(self, name: str, label: str, icon: str) -> None:
        """`name` is what the screen is opened at."""
        self.name, self.label, self.icon = name, label, icon

    @property
    def title(self) -> str:
        return "Scores"

    def read(self, standings: Standings) -> None:  # noqa: B027
        """On the worker: add what only this mode can tell."""

    def more_to_read(self, standings: Standings) -> Action | None:
        """Slow work for the worker while this tab shows. It is asked again after each piece."""
        return None

    def is_empty(self, standings: Standings) -> bool:
        """Such a tab is offered only if the screen was opened at it."""
        return False

    def is_played(self, standings: Standings) -> bool:
        """Asked for no tab, the screen opens at the first that says so, if it is not empty."""
        return False

    def on_chosen(self) -> None:  # noqa: B027
        """It has become the one that shows."""

    def buttons(self, standings: Standings | None, reload: Action) -> list[Button]:
        return []

    def trouble(self, standings: Standings) -> str:
        """Why it has nothing to paint, or ""."""
        return standings.trouble

    def warning(self, standings: Standings) -> str:
        """In place of the footer."""
        return ""

    def advice(self, standings: Standings) -> str:
        """The footer's first line."""
        return ""

    @abstractmethod
    def paint(self, canvas: Canvas, rect: Rect, page: Page) -> None: ...

    @abstractmethod
    def flow(self, flow: Flow, page: Page) -> None:
        """In place of `paint`, in the compact layout."""


class TableTab(Tab):
    """A table, as its definition has it."""

    #: Whether it says itself which day it shows, so that the footer need not.
    names_its_day = False

    def __init__(self, table: Table) -> None:
        super().__init__(table.name, table.label, table.icon)
        self._table = table

    @property
    def table(self) -> Table:
        return self._table

    def more_to_read(self, standings: Standings) -> Action | None:
        row = standings.next_to_study(self.table.name)
        return partial(standings.study, row) if row else None

    def is_empty(self, standings: Standings) -> bool:
        return not standings.rows(self.table.name)

    def own_best(self, standings: Standings) -> int:
        return 0

    def advice(self, standings: Standings) -> str:
        rows, best = standings.rows(self.table.name), self.own_best(standings)
        if any(row.id in standings.waiting for row in rows):
            return WAITING_NOTE
        if rows and self.table.name in standings.secret:
            return SEALED_NOTE
        when = "Today is" if standings.day == today() else "This is the table of"
        facts = (
            f"Your own best is {best}." if best else "",
            f"{when} {standings.day}." if self.table.is_daily and not self.names_its_day else "",
            "Choose an entry to watch its game." if rows else "",
        )
        return " ".join(filter(None, facts))

    def record(self, standings: Standings, row: Row) -> Callable[[], Record]:
        """For the worker."""
        return partial(record_of, standings.folder, row)

    def line(self, page: Page, row: Row) -> Line:
        """Without its cells. With no highlight, a day's table points out the player."""
        fetch, standings = self.record(page.standings, row), page.standings
        may_race = page.race and not standings.secret & {row.table, row.id}
        is_own = self.table.is_daily and not page.highlight and row.login == own_login()
        return Line(
            f"entry {row.id}",
            (),
            partial(page.watch, fetch),
            stands_out=is_own or row.id == page.highlight,
            race=partial(page.race, fetch) if page.race and may_race else None,
        )

    def sheet(self, page: Page, rows: Sequence[Row]) -> Sheet:
        is_sealed = self.table.name in page.standings.secret
        return self.table.sheet(rows, page.standings.waiting, is_sealed=is_sealed)

    def listing(
        self, canvas: Canvas, width: float, page: Page, rows: Sequence[Row]
    ) -> tuple[list[Column], list[Line]]:
        return fitted(canvas, width, self.sheet(page, rows), [self.line(page, row) for row in rows])

    def paint(self, canvas: Canvas, rect: Rect, page: Page) -> None:
        table, standings = self.table, page.standings
        if not (rows := standings.rows(table.name)):
            paint_remark(canvas, rect, table.when_empty, self.icon)
            return
        places = int(rect.height // _LINE) if table.is_daily else table.places * len(table.parts)
        columns, lines = self.listing(canvas, rect.width, page, rows)
        paint_listing(canvas, rect, columns, lines, places, f"{table.name} {standings.day}")

    def flow(self, flow: Flow, page: Page) -> None:
        if rows := page.standings.rows(self.table.name):
            flow_listing(flow, *self.listing(flow.canvas, flow.width, page, rows))
        else:
            flow_remark(flow, self.table.when_empty, self.icon)


def flow_remark(flow: Flow, text: str, icon: str) -> None:
    """What stands in place of a table that has no lines."""
    with flow.card(widgets.well) as card:
        flow.canvas.icon(icon, card.take(56).centre, 3)
        card.text(text, align=Align.CENTRE)
