"""What a mode says of each of its tables. The window and the terminal both show it from this."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, NamedTuple

from xtmines.core.orders import FAIR, WILD
from xtmines.store.scores.rows import Row, fairness

WAITING_NOTE = "* Only you see this score: it is not in this table yet."


class Column(NamedTuple):
    """One column of a table."""

    head: str
    #: A row's cell.
    cell: Callable[[Any], object]
    #: Of the window's width, against the other columns'.
    share: int = 80
    is_number: bool = False
    #: A row's sprite, which stands before the cell in the window.
    icon: Callable[[Any], str] | None = None
    #: It holds text from a file, which can be of any length.
    is_stored: bool = True
    tip: str = ""


PLACE = Column("#", lambda _: "", 32, is_number=True, is_stored=False)
NAME = Column("Name", attrgetter("name"), 164)
LOGIN = Column("Login", attrgetter("login"), 84)
FIELD = Column("Field", lambda row: fairness(row.fair), 34, is_stored=False, tip=f"{FAIR} {WILD}")
DATE = Column("Date", attrgetter("date"), 88)


class Flag(NamedTuple):
    """An option of `xtmines scores`."""

    option: str
    help: str
    #: Whether it may go with another table's option. The others shut each other out.
    combines: bool = False


class Quota(NamedTuple):
    """The most places that rows of one sort may hold."""

    applies_to: Callable[[Any], bool]
    places: int


@dataclass(frozen=True, kw_only=True)
class Table:
    """One table of one mode."""

    #: As its rows have it.
    name: str
    title: str
    #: Its tab on the scores screen.
    label: str
    icon: str
    when_empty: str = "Nobody has placed yet."
    #: Together they choose it. One table has none, and is shown if no other is asked for.
    flags: tuple[Flag, ...]
    #: What the command's help calls that one.
    in_help: str = ""
    row_type: type[Row]
    columns: tuple[Column, ...]
    #: In each part.
    places: int = 20
    quota: Quota | None = None
    #: Every `Row.part` that is shown, in order.
    parts: tuple[str, ...] = ("",)
    #: It begins anew each day: a row's part is its day, and only a player's first attempt counts.
    is_daily: bool = False
    #: The keys of its rows that it never fills, and that `--json` leaves out.
    unused_keys: tuple[str, ...] = ()

    def cells(self, place: int, row: Row, *, is_waiting: bool) -> tuple[str, ...]:
        """One for each column."""
        number = f"{'*' * is_waiting}{place}"
        return tuple(number if each is PLACE else str(each.cell(row)) for each in self.columns)
