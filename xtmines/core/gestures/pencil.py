"""Pencil marks. They live in a record's notes, which no rule reads and every release keeps."""

import re
from collections.abc import Mapping
from enum import StrEnum

from xtmines.core.grid import Square
from xtmines.core.record import Record

#: With these a note stays within its 200 characters, and a header within its lines and bytes.
MOST_PENCIL_MARKS = 200
_MARKS_A_NOTE = 20

_NOTE = "pencil-"
_MARK = re.compile(r"([bs])([0-9]{1,3}),([0-9]{1,3})")


class PencilMark(StrEnum):
    """What the player supposes of a square. The values name the sprites."""

    BOMB = "bomb"
    SAFE = "safe"


def read_pencil(record: Record) -> dict[Square, PencilMark]:
    """Those on the record's latest field. What is not a mark is passed over."""
    name = _name(record)
    text = " ".join(text for note, text in record.notes.items() if note.startswith(name))
    found = (_MARK.fullmatch(word) for word in text.lower().split())
    return {
        (int(mark[2]), int(mark[3])): PencilMark.BOMB if mark[1] == "b" else PencilMark.SAFE
        for mark in found
        if mark
    }


def write_pencil(record: Record, marks: Mapping[Square, PencilMark]) -> None:
    notes = {note: text for note, text in record.notes.items() if not note.startswith(_NOTE)}
    words = [f"{mark[0]}{x},{y}" for (x, y), mark in sorted(marks.items())]
    for index, first in enumerate(range(0, len(words), _MARKS_A_NOTE), 1):
        notes[f"{_name(record)}{index}"] = " ".join(words[first : first + _MARKS_A_NOTE])
    record.notes = notes


def _name(record: Record) -> str:
    """It names the field, since an older release may go on to the next and keep the notes."""
    return f"{_NOTE}{len(record.deals)}-"
