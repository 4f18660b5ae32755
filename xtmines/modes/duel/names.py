"""The names of a duel's two players, which are never the same."""

from collections.abc import Iterable, Mapping
from itertools import count

from xtmines.core.text import plain_name

SEATS = ("a", "b")
LONGEST_NAME = 20
#: Every screen calls its own player this.
YOU = "You"


def seat_name(seat: str) -> str:
    """For a player who has no name."""
    return f"Player {seat.upper()}"


def distinct_name(wish: str, seat: str, taken: Iterable[str]) -> str:
    """The second Alex is "Alex 2"."""
    name = wish = plain_name(wish, LONGEST_NAME) or seat_name(seat)
    used, suffixes = {each.casefold() for each in (YOU, *taken)}, map(" {}".format, count(2))
    while name.casefold() in used:
        suffix = next(suffixes)
        name = wish[: LONGEST_NAME - len(suffix)].rstrip() + suffix
    return name


def names_in(notes: Mapping[str, str]) -> dict[str, str]:
    """By seat, from the notes of a record."""
    names: dict[str, str] = {}
    for seat in SEATS:
        names[seat] = distinct_name(notes.get(f"name-{seat}", ""), seat, names.values())
    return names
