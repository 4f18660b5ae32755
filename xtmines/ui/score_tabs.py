"""The tabs of the scores screen. A mode's tables get plain ones, unless it makes its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from xtmines.store.days import today
from xtmines.store.scores.definitions import WAITING_NOTE, Table
from xtmines.store.scores.rows import Row, numbered
from xtmines.store.scores.standings import Standings
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.listing import Column, Line, paint_listing, paint_remark
from xtmines.ui.toolkit.widgets import Button


class Page(NamedTuple):
    """What the screen gives a tab to paint from."""

    standings: Standings
    #: An entry with these cells, as a line that shows its game.
    line: Callable[[Row, Sequence[str]], Line]
    #: Races an entry's ghost, where that may be done.
    race: Callable[[Row], Action | None]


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

    def is_played(self, standings: Standings) -> bool:
        """Asked for no tab, the screen opens at the first that says so."""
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

    @abstractmethod
    def advice(self, standings: Standings) -> str:
        """The footer's first line."""

    @abstractmethod
    def paint(self, canvas: Canvas, rect: Rect, page: Page) -> None: ...


class TableTab(Tab):
    """A table, as its definition has it."""

    def __init__(self, table: Table) -> None:
        super().__init__(table.name, table.label, table.icon)
        self._table = table

    @property
    def table(self) -> Table:
        return self._table

    def own_best(self, standings: Standings) -> int:
        return 0

    def when_empty(self, standings: Standings) -> str:
        return self.table.when_empty

    def advice(self, standings: Standings) -> str:
        rows, best = standings.rows(self.table.name), self.own_best(standings)
        if any(row.id in standings.waiting for row in rows):
            return WAITING_NOTE
        when = "Today is" if standings.day == today() else "This is the table of"
        facts = (
            f"Your own best is {best}." if best else "",
            f"{when} {standings.day}." if self.table.is_daily else "",
            "Choose an entry to watch its game." if rows else "",
        )
        return " ".join(filter(None, facts))

    def paint(self, canvas: Canvas, rect: Rect, page: Page) -> None:
        table, standings = self.table, page.standings
        if not (rows := standings.rows(table.name)):
            paint_remark(canvas, rect, self.when_empty(standings), self.icon)
            return
        lines = []
        for place, row in numbered(rows):
            cells = table.cells(place, row, is_waiting=row.id in standings.waiting)
            icons = {column.head: column.icon(row) for column in table.columns if column.icon}
            lines.append(page.line(row, cells)._replace(icons=icons, race=page.race(row)))
        sides = {False: Align.LEFT, True: Align.RIGHT}
        columns = [
            Column(each.head, each.share, sides[each.is_number], each.is_stored, each.tip)
            for each in table.columns
        ]
        paint_listing(canvas, rect, columns, lines, table.places * len(table.parts))
