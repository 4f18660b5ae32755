"""What a mode says of each of its tables. The window and the terminal both show it from this."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, NamedTuple

from xtmines.core.offers import OFFERS
from xtmines.core.orders import FAIR, WILD
from xtmines.store.scores.rows import Row, fairness, labels, numbered

WAITING_NOTE = "* Only you see this score: it is not in this table yet."
SEALED_NOTE = "How the others fared shows once your own attempt is over."


class Column(NamedTuple):
    """One column of a table."""

    head: str
    #: A row's cell.
    cell: Callable[[Any], object]
    is_number: bool = False
    #: A row's sprite, which stands before the cell in the window.
    icon: Callable[[Any], str] | None = None
    tip: str = ""
    #: A row's words on its second line, where a window is too narrow for the column.
    phrase: Callable[[Any], str] | None = None
    #: It is left out while the player can still score on the table's fields.
    is_secret: bool = False
    #: A row has it only once it is studied.
    is_slow: bool = False
    #: It is left out where room is short.
    is_spare: bool = False


PLACE = Column("#", lambda _: "", is_number=True)
NAME = Column("Name", attrgetter("name"))
#: Stands for the column of `labels`.
LOGIN = Column("Login", attrgetter("login"))
FIELD = Column(
    "Field",
    lambda row: fairness(row.fair),
    tip=f"{FAIR} {WILD}",
    phrase=lambda row: "" if row.fair else "wild",
)
DATE = Column("Date", attrgetter("date"), phrase=attrgetter("date"))


class Sheet(NamedTuple):
    """Rows as they are shown, in the window or in a terminal."""

    columns: Sequence[Column]
    rows: Sequence[Any]
    #: One for each row.
    places: Sequence[str]

    def cells(self, column: Column) -> list[str]:
        return [*self.places] if column is PLACE else [str(column.cell(row)) for row in self.rows]

    def without(self, is_left_out: Callable[[Column], object]) -> "Sheet":
        return self._replace(columns=[each for each in self.columns if not is_left_out(each)])


def sheet_of(columns: Sequence[Column], rows: Sequence[Any], places: Sequence[str]) -> Sheet:
    """It has a column of logins only if a row needs one."""
    named = {key: label for key, label in labels(rows).items() if OFFERS.folders or label != key[1]}

    def label(row: Row) -> str:
        return named.get((row.name, row.login), "")

    has_logins = any(label == login for (_, login), label in named.items())
    logins = [Column(LOGIN.head * has_logins, label, phrase=label)] * any(named.values())
    shown = [new for old in columns for new in (logins if old is LOGIN else [old])]
    return Sheet(shown, rows, places)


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

    def sheet(self, rows: Sequence[Row], waiting: Container[str], *, is_sealed: bool) -> Sheet:
        """`waiting` has ids. If `is_sealed`, the player can still score on the rows' fields."""
        places = [f"{'*' * (row.id in waiting)}{place}" for place, row in numbered(rows)]
        return sheet_of(self.columns, rows, places).without(lambda c: is_sealed and c.is_secret)
