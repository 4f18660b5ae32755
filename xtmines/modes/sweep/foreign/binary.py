"""AVF, EVF, RMV and MVF replays, which the optional library ms_toollib reads."""

import json
import re
import struct
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from xtmines.core.errors import Problem, reason
from xtmines.core.grid import Grid
from xtmines.core.layout import Layout
from xtmines.core.offers import OFFERS
from xtmines.core.text import decode
from xtmines.formats.grids import check_size
from xtmines.modes.sweep.foreign import toollib_child
from xtmines.modes.sweep.foreign.replay import (
    LONGEST_REPLAY,
    MOST_BUTTON_EVENTS,
    ButtonEvent,
    ForeignReplay,
    MouseAct,
    MouseRules,
)

SECONDS = 20
MEMORY = 1024 * 1024 * 1024

_PROGRAMS = {
    "AVF": "Minesweeper Arbiter",
    "EVF": "Metasweeper",
    "RMV": "Viennasweeper",
    "MVF": "Minesweeper Clone",
}
_MARKS = {
    "RMV": re.compile(rb"\*rmv\0"),
    "MVF": re.compile(rb"\x11\x4d.{25}[0-9]", re.DOTALL),
    # After the mines comes "[level|start|end|…B3BVTtime]".
    "AVF": re.compile(rb".{5}[\3-\6].{0,40000}?\[[0-3]\|[0-9W]", re.DOTALL),
    # The version, two bytes of switches, the size, the mines, the square and the mode.
    "EVF": re.compile(
        rb"[\0-\4].{1,2}[^\0]{2}.{2}[\5-\xff](?:\0[\0-\x20]|\xff\xff).{20}", re.DOTALL
    ),
}
#: The switch in the header, which the library reads and does not pass on. EVF has one too, but
#: its specification and the library disagree on which way is on.
_QUESTION_MARKS = {
    "AVF": re.compile(rb".{0,40000}?\x11.\[[0-3]\|", re.DOTALL),
    "MVF": re.compile(rb".{96}[^\0]", re.DOTALL),
}
#: Sound files that the library cannot read.
_BEYOND_IT = {
    "AVF": "has a Shift-click",
    "MVF": "older than version 0.97; minesweeper-rawvf's parser_mvf turns those into RAWVF",
}
#: Seconds and hundredths. The library's own figure is the span of the events, which is shorter.
_MVF_TIME = struct.Struct(">83xHB")
#: By its version, the sizes of what comes before the player's fields, and of those.
_RMV_HEADERS = {b"\0\1": struct.Struct(">10xHHH12x"), b"\0\2": struct.Struct(">12xHH14x")}
_NO_CONSOLE = 0x08000000 if sys.platform == "win32" else 0


@dataclass(frozen=True)
class _Facts:
    """What the child printed."""

    rows: list[str]
    events: list[tuple[int, str, int, int]]
    until: int
    square: int
    software: str = ""
    player_identifier: str = ""
    rtime_ms: int | None = None
    #: Microseconds since 1970.
    start_time: int = 0
    is_completed: bool | None = None


def binary_format(data: bytes, path: Path) -> str:
    """The name of the file's format, or "". Two of them have no sure mark, so the name leads."""
    if b"\0" not in data:
        return ""
    if (named := path.suffix[1:].upper()) in _PROGRAMS:
        return named
    return next((name for name, mark in _MARKS.items() if mark.match(data)), "")


def read_binary(data: bytes, name: str) -> ForeignReplay:
    data, player = _without_rmv_texts(data) if name == "RMV" else (data, b"")
    facts = _ask_child(data, name)
    grid = Grid(len(facts.rows[0]), len(facts.rows))
    check_size(grid)
    if len(facts.events) > MOST_BUTTON_EVENTS:
        raise Problem(f"it has more than the limit of {MOST_BUTTON_EVENTS} button events")
    bombs = frozenset((x, y) for x, y in grid.squares() if facts.rows[y][x] == "*")
    events, acts = [], {act.value: act for act in MouseAct}
    for at, act, x, y in facts.events:
        square = (x // facts.square, y // facts.square)
        if act in acts:
            place = square if grid.holds(square) else None
            events.append(ButtonEvent(min(at, LONGEST_REPLAY), acts[act], place))
    switch = _QUESTION_MARKS.get(name)
    return ForeignReplay(
        name,
        Layout(grid, bombs),
        events,
        min(facts.until, LONGEST_REPLAY),
        MouseRules(question_marks=bool(switch and switch.match(data))),
        program=facts.software if name == "EVF" else _PROGRAMS[name],
        player=decode(player or _as_written(facts.player_identifier, data), any_code_page=True),
        date=_date(facts.start_time),
        # AVF does not say.
        is_won=None if name == "AVF" else facts.is_completed,
        milliseconds=_mvf_time(data) if name == "MVF" else facts.rtime_ms,
    )


def _ask_child(data: bytes, name: str) -> _Facts:
    if not OFFERS.binary_replays:
        raise Problem(
            f"it is a replay in {_PROGRAMS[name]}'s format, {name}, "
            "which only xtmines for the desktop opens"
        )
    limits = map(str, (MEMORY, SECONDS, MOST_BUTTON_EVENTS))
    # -P keeps the child's own folder off its path.
    command = [sys.executable, "-P", toollib_child.__file__, name, *limits]
    try:
        # As it aborts, the library leaves a log in the working folder.
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            child = subprocess.run(
                command,
                input=data,
                cwd=folder,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                timeout=SECONDS,
                creationflags=_NO_CONSOLE,
            )
    except subprocess.TimeoutExpired:
        raise Problem(f"ms_toollib did not read it within the limit of {SECONDS} seconds") from None
    except OSError as error:
        raise Problem(f"its reader, ms_toollib, cannot be started: {reason(error)}") from None
    if child.returncode == toollib_child.NOT_INSTALLED:
        raise Problem(
            f"it is a replay in {_PROGRAMS[name]}'s format, {name}, which needs ms_toollib: "
            "pip install ms_toollib, or pipx inject xtmines ms_toollib"
        )
    if child.returncode == toollib_child.NOT_LOADED:
        raise Problem(
            f"{name} needs ms_toollib, which is installed but does not load on this system"
        )
    told: dict[str, Any] = {}
    for line in child.stdout.splitlines():
        with suppress(ValueError, TypeError):  # The library prints too, and may die in mid-line.
            told |= json.loads(line)
    if not (told.get("rows") and told.get("square")):
        other = _BEYOND_IT.get(name, "of an unknown version")
        raise Problem(f"ms_toollib cannot read it as {name}: it is damaged, or {other}")
    return _Facts(**told)


def _without_rmv_texts(data: bytes) -> tuple[bytes, bytes]:
    """The file with only ASCII in its texts, and the player's name as it was written.

    The library aborts on a name that is not UTF-8 in a file which says that it is.
    """
    header = _RMV_HEADERS.get(data[4:6])
    if not header or len(data) < header.size:
        return data, b""
    *before, size = header.unpack_from(data)
    start = header.size + sum(before)
    spans, at = [(header.size, start)], start + 2
    while at < min(start + size, len(data)):
        spans.append((at + 1, at + 1 + data[at]))
        at = spans[-1][1]
    safe = bytearray(data)
    for first, end in spans:
        safe[first:end] = re.sub(rb"[\x80-\xff]", b"?", data[first:end])
    return bytes(safe), data[slice(*spans[1])] if spans[1:] else b""


def _as_written(name: str, data: bytes) -> bytes:
    """A name's bytes, which the library hands on only as its own guess at them."""
    readings = (name.encode(encoding, "replace") for encoding in ("utf-8", "gb18030", "cp1252"))
    return next((written for written in readings if written in data), name.encode())


def _mvf_time(data: bytes) -> int:
    seconds, hundredths = map(int, _MVF_TIME.unpack_from(data))
    return seconds * 1000 + hundredths * 10


def _date(microseconds: int) -> str:
    with suppress(ValueError, OverflowError, OSError, TypeError):
        day = datetime.fromtimestamp(microseconds / 1e6, UTC)
        if day.year > 1990:
            return day.date().isoformat()
    return ""
