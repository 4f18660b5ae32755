"""Moves and their text form. Nothing but a move or the time changes a game."""

from typing import NamedTuple

from xtmines.core.errors import Problem
from xtmines.core.grid import Square
from xtmines.core.text import quoted, whole_number


class Unreadable(Problem):
    """The text is no move."""


class Refused(Problem):
    """The rules forbid the move. Nothing has changed."""


def refuse_if(reason: str | bool | None) -> None:
    if reason:
        raise Refused(reason)


USE = "use"


class Move(NamedTuple):
    """What a player does, written `VERB [X Y] [WORD]`: `step 3 4`, `sanity on`, `next`.

    `use WORD X Y [X Y]` alone has its word first, and may have a second square.
    """

    verb: str
    square: Square | None = None
    word: str = ""
    second: Square | None = None

    @property
    def squares(self) -> tuple[Square, ...]:
        return tuple(square for square in (self.square, self.second) if square)

    def __str__(self) -> str:
        place = " ".join(f"{x} {y}" for x, y in self.squares)
        rest = (self.word, place) if self.verb == USE else (place, self.word)
        return " ".join(part for part in (self.verb, *rest) if part)


def parse_move(text: str) -> Move:
    verb, *rest = text.lower().split() or [""]
    if verb == USE and rest:
        square, more = _take_square(rest[1:])
        second, more = _take_square(more)
        rest = [rest[0], *more]
    else:
        (square, rest), second = _take_square(rest), None
    if len(rest) > 1 or not all(word.isascii() and word.isalpha() for word in (verb, *rest)):
        raise Unreadable(f"Cannot read {quoted(text.strip())} as a move.")
    return Move(verb, square, rest[0] if rest else "", second)


def _take_square(words: list[str]) -> tuple[Square | None, list[str]]:
    """The square that the words begin with, if any, and the words that are left."""
    match [_coordinate(word) for word in words[:2]]:
        case [int(x), int(y)]:
            return (x, y), words[2:]
    return None, words


def _coordinate(word: str) -> int | None:
    """A negative one is readable, so that it gets the better answer: off the field."""
    size = whole_number(word.removeprefix("-"))
    return -size if size is not None and word.startswith("-") else size
