"""The record of a game: the save, the replay, the proof of a score and the bug report.

It is data only. Each move ends in a semicolon, so a record that was cut short never yields a
wrong move, and a save can grow by appending lines. docs/reference/storage.md shows the format.
"""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from xtmines.core.catalogue import find_rules, game_class
from xtmines.core.dice import LARGEST_SEED
from xtmines.core.errors import Problem
from xtmines.core.game import Game
from xtmines.core.moves import Move, parse_move
from xtmines.core.orders import Deal
from xtmines.core.record_fields import format_deal, parse_deal
from xtmines.core.setup import Setup
from xtmines.core.text import decode, numbered_lines, plain, quoted, whole_number

FORMAT_VERSION = 1
LARGEST_RECORD = 4 * 1024 * 1024
MOST_MOVES = 100_000
#: Well over a year of play, in milliseconds.
LATEST_TIME = 10**11

_MAGIC = "xtmines record"
_MOST_FIELDS = 16
_LONGEST_HEADER = 64
_LONGEST_NOTE = 200
_WAIT = Move("wait")


class TimedMove(NamedTuple):
    """A move, and the game's time when it was played."""

    at: int
    move: Move


#: A deal stands just before the move that asked for it.
RecordEntry = Deal | TimedMove


@dataclass
class Record:
    """All that is needed to play a game again: its setup, fields and timed moves."""

    setup: Setup
    #: Facts that no rule reads: the game's id, its date, who played.
    notes: dict[str, str] = field(default_factory=dict)
    #: What a save has taken never changes.
    entries: list[RecordEntry] = field(default_factory=list)
    #: The game's time when the record ends.
    until: int = 0

    @property
    def kind(self) -> type[Game]:
        """The game that plays it."""
        return game_class(self.setup.game)

    @property
    def played_at(self) -> str:
        """When the game ended or, failing that, began; or ""."""
        return self.notes.get("ended") or self.notes.get("date", "")

    @property
    def moves(self) -> list[TimedMove]:
        return [entry for entry in self.entries if isinstance(entry, TimedMove)]

    @property
    def deals(self) -> list[Deal]:
        return [entry for entry in self.entries if isinstance(entry, Deal)]

    def copy(self) -> "Record":
        """One that stays as it is while the game goes on."""
        return replace(self, notes=dict(self.notes), entries=list(self.entries))

    def __str__(self) -> str:
        lines = [
            f"{_MAGIC} {FORMAT_VERSION}",
            f"game {self.setup.game}",
            f"rules {self.setup.rules}",
            f"dealer {self.setup.dealer}",
            f"seed {self.setup.seed}",
            *(f"option {name} {value}" for name, value in self.setup.options.items()),
            *(f"note {name} {plain(text, _LONGEST_NOTE)}" for name, text in self.notes.items()),
            "moves",
        ]
        return "".join(f"{line}\n" for line in lines) + self.tail(0)

    def tail(self, start: int) -> str:
        """The lines to append to a text that holds the first `start` entries."""
        entries = self.entries[start:]
        last = entries[-1] if entries else None
        if not (isinstance(last, TimedMove) and last.at == self.until):
            entries.append(TimedMove(self.until, _WAIT))
        return "".join(f"{_format_entry(entry)};\n" for entry in entries)


def _format_entry(entry: RecordEntry) -> str:
    if isinstance(entry, TimedMove):
        return f"{entry.at} {entry.move}"
    return f"field {format_deal(entry)}"


def parse_record(data: bytes) -> Record:
    """Raises `Problem`. A last line that was cut short is left out."""
    if len(data) > LARGEST_RECORD:
        raise Problem(f"it is larger than the limit of {LARGEST_RECORD // 1024} KiB")
    # A crash can leave zeros where the last write should have gone.
    lines = numbered_lines(decode(data).rstrip("\0"))
    _check_format(lines[0][1] if lines else "")
    words = [line.lower() for _, line in lines[:_LONGEST_HEADER]]
    if "moves" not in words:
        raise Problem("its header is cut short or damaged")
    record = _parse_header(lines[1 : words.index("moves")])
    body = lines[words.index("moves") + 1 :]
    if body and not body[-1][1].endswith(";"):
        body.pop()
    fields = sum(line[:5].lower() == "field" for _, line in body)
    if fields > _MOST_FIELDS:
        raise Problem(f"it has more than the limit of {_MOST_FIELDS} fields")
    if len(body) - fields - sum(line[-5:].lower() == "wait;" for _, line in body) > MOST_MOVES:
        raise Problem(f"it has more than the limit of {MOST_MOVES} moves")
    for number, line in body:
        try:
            _add_line(record, line.lower())
        except Problem as problem:
            raise Problem(f"line {number} is damaged: {problem}") from None
    return record


def _check_format(first_line: str) -> None:
    magic, _, version = " ".join(first_line[:80].lower().split()).rpartition(" ")
    if magic != _MAGIC:
        raise Problem("it is not an xtmines record")
    if (number := _version("format", version)) > FORMAT_VERSION:
        raise Problem(f"it needs a newer xtmines (format version {number})")


def _version(name: str, word: str) -> int:
    version = whole_number(word)
    if not version:
        raise Problem(f"its {name} version is missing or damaged")
    return version


def _parse_header(lines: list[tuple[int, str]]) -> Record:
    facts: dict[str, str] = {}
    options: dict[str, str] = {}
    notes: dict[str, str] = {}
    for number, line in lines:
        key, name, text = [*line.split(maxsplit=2), "", ""][:3]
        key, name = key.lower(), plain(name, _LONGEST_NOTE).lower()
        if key in facts or (key == "option" and name in options):
            raise Problem(f"line {number} sets again what an earlier one set: {quoted(line)}")
        if key in ("game", "rules", "dealer", "seed") and not text:
            facts[key] = name
        elif key == "option" and text:
            options[name] = plain(text, _LONGEST_NOTE).lower()
        elif key == "note" and name:
            notes[name] = plain(text, _LONGEST_NOTE)
        else:
            raise Problem(f"line {number} is damaged: {quoted(line)}")
    seed, dealer = whole_number(facts.get("seed", "")), whole_number(facts.get("dealer", ""))
    if seed is None or seed > LARGEST_SEED or dealer is None or "game" not in facts:
        raise Problem("its game, seed or dealer is missing or damaged")
    # The dealer may be unknown: a record holds its fields, so it can be watched all the same.
    rules = find_rules(facts["game"], _version("rules", facts.get("rules", "")))
    return Record(Setup(rules.game, seed, options, rules.version, dealer), notes)


def _add_line(record: Record, line: str) -> None:
    if not line.endswith(";"):
        raise Problem("it does not end in a semicolon")
    first, rest = [*line[:-1].split(maxsplit=1), "", ""][:2]
    if first == "field":
        rules = find_rules(record.setup.game, record.setup.rules)
        record.entries.append(parse_deal(rest, rules.ground))
        return
    at = whole_number(first)
    if at is None or not record.until <= at <= LATEST_TIME:
        raise Problem(f"{quoted(first)} is not a time, or is out of order")
    record.until = at
    if (move := parse_move(rest)) != _WAIT:
        record.entries.append(TimedMove(at, move))
