"""What the tables hold."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from time import gmtime, strftime
from typing import Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from xtmines.core.text import plain, plain_name

LONGEST_NAME = 32
ANONYMOUS = "Anonymous"
#: Begins the login in a friend's row. No real login has a colon.
FRIEND = "friend:"
_ALREADY_PLAIN = re.compile(f"[!-~]{{0,{LONGEST_NAME}}}")


class Named(Protocol):
    """Whoever has a line in a table."""

    @property
    def name(self) -> str: ...

    @property
    def login(self) -> str: ...

    @property
    def is_friend(self) -> bool: ...


class Row(Struct, frozen=True):
    """What every table says of a game. A mode adds its own fields."""

    table: str
    #: The match's id.
    id: str
    name: str
    login: str
    #: When the game ended, in UTC: 2031-05-17T20:15:00Z.
    ended: str
    fair: bool

    @property
    def date(self) -> str:
        return date_of(self.ended)

    @property
    def is_friend(self) -> bool:
        return self.login.startswith(FRIEND)

    @property
    def told_by_the_record(self) -> tuple[str, ...]:
        """A row stored without these fields is not wrong: they are taken from its record."""
        return ()

    @property
    def summary(self) -> dict[str, object]:
        """As the shared summary has it, which every reader and release must write alike."""
        return asdict(self)

    @property
    def is_studied(self) -> bool:
        """False while it lacks the figures that `Scoring.studied` adds."""
        return True

    @property
    def part(self) -> str:
        """Rows compete only within one part of their table."""
        return ""

    @property
    def order(self) -> int:
        """The lowest stands first."""
        raise NotImplementedError

    @property
    def claim(self) -> str:
        """What was done and when, such as "566 points on 2031-05-17"."""
        raise NotImplementedError


R = TypeVar("R", bound=Row)


def numbered(rows: Iterable[R]) -> Iterator[tuple[int, R]]:
    """Each with its place. Every part begins again at 1."""
    for _, part in groupby(rows, lambda row: row.part):
        yield from enumerate(part, 1)


def labels(rows: Iterable[Named]) -> dict[tuple[str, str], str]:
    """By name and login, what follows a name: "friend", the login of a namesake, or ""."""
    players = {(row.name, row.login): row.is_friend for row in rows}
    logins = Counter(name for name, _ in {(name.casefold(), login) for name, login in players})
    return {
        (name, login): "friend" if is_friend else login * (logins[name.casefold()] > 1)
        for (name, login), is_friend in players.items()
    }


def in_a_sentence(player: Named, among: Iterable[Named]) -> str:
    """The name, and in brackets what tells it from a namesake's, or from the reader."""
    namesakes = [other for other in among if other.name.casefold() == player.name.casefold()]
    if player.name.casefold() != "you" and all(other.login == player.login for other in namesakes):
        return player.name
    return f"{player.name} ({'friend' if player.is_friend else player.login})"


def sanitized(row: R) -> R:
    """Others write these files, so every text is made plain here, once, for all screens."""
    texts = {
        key: plain(value, LONGEST_NAME)
        for key, value in asdict(row).items()
        if isinstance(value, str) and not _ALREADY_PLAIN.fullmatch(value)
    }
    if row.name and not texts:
        return row
    # The first release let in names that show as blank.
    name = plain_name(row.name, LONGEST_NAME) or plain_name(row.login, LONGEST_NAME) or ANONYMOUS
    return replace(row, **texts | {"name": name})


def seconds_text(milliseconds: int) -> str:
    return f"{milliseconds / 1000:.3f}"


def timestamp() -> str:
    return strftime("%Y-%m-%dT%H:%M:%SZ", gmtime())


def date_of(stamp: str) -> str:
    return stamp.partition("T")[0]


def fairness(fair: bool) -> str:
    return "fair" if fair else "wild"
