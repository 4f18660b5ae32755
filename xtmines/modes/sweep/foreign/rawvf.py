"""Reading RAWVF: a header, a board, then events. See docs/reference/files.md."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime
from itertools import takewhile
from typing import NamedTuple

from xtmines.core.errors import Problem
from xtmines.core.grid import Grid, Square
from xtmines.core.layout import Layout
from xtmines.core.text import counted, decode, numbered_lines, quoted, unquoted, whole_number
from xtmines.formats.grids import check_size, check_symbols, check_widths, squares_of
from xtmines.formats.lines import TypedLine
from xtmines.modes.sweep.foreign.replay import (
    LONGEST_REPLAY,
    MOST_BUTTON_EVENTS,
    ButtonEvent,
    ForeignReplay,
    MouseAct,
    MouseRules,
)

FORMAT = "RAWVF"
USUAL_SQUARE = 16
MOST_LINES = 1_000_000

_LARGEST_SQUARE = 256
_LONGEST_LINE = 200
#: Room for the longest header and the tallest board.
_SNIFFED_BYTES = 128 * 1024
_VERSION_LINE = re.compile(r"(?im)^[^\S\n]*+rawvf_version[^\S\n]*+:")
_BOARD_LINE = re.compile(r"(?im)^[^\S\n]*+board[^\S\n]*+:[^\S\n]*+$")
_EVENTS_LINE = re.compile(
    r"(?im)^[^\S\n]*+(?:events[^\S\n]*+:|-?[0-9]++[.,][0-9]++[^\S\n]++[a-z]{2})"
)
_TIME = re.compile(r"(-?)([0-9]{1,9})(?:[.,]([0-9]{1,20}))?")
_PAIR = r"(-?[0-9]{1,9})[\s,]+(-?[0-9]{1,9})"
_PLACE = re.compile(rf"(?:{_PAIR})?\s*+(?:\(\s*{_PAIR}\s*\))?\s*+(?:\([lrm\s]*\))?")
_BOARD_EVENT = re.compile(r"(number[0-8]|flag)\s+([0-9]{1,4})\s+([0-9]{1,4})")
_DATES = (
    re.compile(r"(?P<year>[0-9]{4})-(?P<month>[0-9]{2})-(?P<day>[0-9]{2})"),
    re.compile(r"(?P<day>[0-9]{1,2})\.(?P<month>[0-9]{1,2})\.(?P<year>[0-9]{4})"),
)
_ACTS = {act.value: act for act in MouseAct}
#: Movement, scrolling, and what the board or the game did.
_PASSING = (
    "mv",
    "sx",
    "sy",
    "start",
    "nonstandard",
    "solved",
    "number",
    "flag",
    "pressed",
    "closed",
    "question",
)
_OUTCOMES = {"won": True, "win": True} | dict.fromkeys(
    ("lost", "loss", "blast", "boom", "unfinished"), False
)
_SWITCHES = ("marks", "questionmarks", "superclick", "elmartechnique", "superflag")
_TRUTHS = dict.fromkeys(("on", "yes", "true", "1"), True) | dict.fromkeys(
    ("off", "no", "false", "0"), False
)
#: The header's lines that bear on how the clicks are played, and those that are only checked.
_RULES = (*_SWITCHES, "squaresize", "unrecordedclicks")
_SETTINGS = (*_RULES, "width", "height", "mines")
_NO_COLON = re.compile(rf"(?i)(?:{'|'.join(_SETTINGS)})[\s=]++[\w.,]++")
_NAMES = re.compile(
    rb"(?im)^[> \t]*+(player|program) *+:[ \t]*+([^\r\n\x80-\xff]{0,200}+[\x80-\xff][^\r\n]{0,200})"
)

_Lines = Sequence[tuple[int, str]]


class _Typed(NamedTuple):
    """A press or release as the file has it."""

    at: int
    act: MouseAct
    #: Its column and row, which most programs count from 1.
    cell: Square | None
    pixel: tuple[int, int] | None


def is_rawvf(data: bytes) -> bool:
    text = unquoted(decode(data[:_SNIFFED_BYTES], any_code_page=True))
    board = _BOARD_LINE.search(text)
    return bool(_VERSION_LINE.search(text) or (board and _EVENTS_LINE.search(text, board.end())))


def parse_rawvf(data: bytes) -> ForeignReplay:
    text = decode(data, any_code_page=True)
    if text.count("\n") > MOST_LINES:
        raise Problem(f"it has more than the limit of {MOST_LINES} lines")
    lines = numbered_lines(unquoted(text))
    top = list(takewhile(lambda line: not _BOARD_LINE.fullmatch(line[1]), lines))
    if len(top) == len(lines):
        raise Problem("it has no line 'Board:', which RAWVF needs")
    header = _read_header(top)
    rows = list(takewhile(lambda line: _is_row(line[1]), lines[len(top) + 1 :]))
    layout = _read_board(rows, header)
    events = _EventReader()
    events.read(lines[len(top) + 1 + len(rows) :])
    values = {name: line.text for name, line in header.items()}
    # A converter copies a name's bytes into text of its own, so each has its own encoding.
    for name, value in _NAMES.findall(data, 0, _SNIFFED_BYTES):
        values[name.decode().lower()] = decode(value, any_code_page=True).strip()
    is_on = {name for name in _SWITCHES if _is_on(header, name)}
    return ForeignReplay(
        FORMAT,
        layout,
        list(_placed(events.typed, layout.grid, _number(header, "squaresize"))),
        events.until,
        MouseRules(
            question_marks=bool(is_on & {"marks", "questionmarks"}),
            left_chords="superclick" in is_on,
            press_digs="elmartechnique" in is_on,
            right_flags_around="superflag" in is_on,
        ),
        program=_program(values.get("program", ""), values.get("version", "")),
        player=values.get("player", ""),
        date=_date(values.get("timestamp", "")),
        is_won=_OUTCOMES.get(values.get("status", "").lower(), events.is_won),
        milliseconds=_milliseconds(values.get("time", "")),
        opened=frozenset(events.opened) or None,
        unrecorded_clicks=_number(header, "unrecordedclicks") or 0,
    )


def _read_header(lines: _Lines) -> dict[str, TypedLine]:
    """By each name in lower case, with the value as its text."""
    header: dict[str, TypedLine] = {}
    for number, typed in lines:
        name, line = _name_of(typed), TypedLine(number, typed, typed.partition(":")[2].strip())
        if _NO_COLON.fullmatch(typed):
            raise Problem(f"{line} needs a colon after its name")
        if name in _SETTINGS and header.get(name, line).text.lower() != line.text.lower():
            raise Problem(f"{line} contradicts {header[name]}; keep one")
        header[name] = line
    if "level" in header and header["level"].text.lower() == "marathon":
        raise Problem(f"{header['level']} makes it many games, and only one can be read")
    return header


def _name_of(line: str) -> str:
    return "".join(line.partition(":")[0].split()).lower()


def _is_on(header: Mapping[str, TypedLine], name: str) -> bool:
    word = header[name].text.lower() if name in header else ""
    if word and word not in _TRUTHS:
        raise Problem(f"{header[name]} must say On or Off")
    return _TRUTHS.get(word, False)


def _number(header: Mapping[str, TypedLine], name: str) -> int | None:
    if name not in header or not header[name].text:
        return None
    number = whole_number(header[name].text)
    if number is None or (number == 0 and name not in ("mines", "unrecordedclicks")):
        raise Problem(f"{header[name]} needs a whole number")
    return number


def _is_row(line: str) -> bool:
    squares = "".join(line.split())
    return 2 * (squares.count("0") + squares.count("*")) >= len(squares) and not (
        _EVENTS_LINE.match(line)
    )


def _read_board(lines: _Lines, header: Mapping[str, TypedLine]) -> Layout:
    rows = [TypedLine(number, line, symbols="".join(line.split())) for number, line in lines]
    if not rows:
        raise Problem("it has no rows of 0 and * below 'Board:'")
    check_symbols(rows, "0*", "a board has only 0 and *")
    grid = Grid(len(rows[0].symbols), len(rows))
    check_widths(rows, grid.width)
    check_size(grid)
    layout = Layout(
        grid, frozenset(square for square, sign in squares_of(rows).items() if sign == "*")
    )
    found = {"width": (grid.width, "column"), "height": (grid.height, "row")}
    for name, (number, noun) in (found | {"mines": (len(layout.bombs), "mine")}).items():
        if _number(header, name) not in (None, number):
            raise Problem(f"{header[name]} does not fit its board of {counted(number, noun)}")
    return layout


class _EventReader:
    """Gathers the presses and releases, and what the lines between them claim."""

    def __init__(self) -> None:
        self.typed: list[_Typed] = []
        self.until = -LONGEST_REPLAY
        self.opened: set[Square] = set()
        self.is_won: bool | None = None

    def read(self, lines: _Lines) -> None:
        for index, (number, line) in enumerate(lines):
            if ":" in line and _name_of(line) in _RULES:
                raise Problem(f"{TypedLine(number, line)} belongs above 'Board:'")
            try:
                self._read_line(line[:_LONGEST_LINE].lower())
            except Problem as problem:
                # A last line may be cut short, or be the end of a signature.
                if any(_EVENTS_LINE.match(later) for _, later in lines[index + 1 :]):
                    raise Problem(f"line {number} {problem}: {quoted(line)}") from None
                return
            if len(self.typed) > MOST_BUTTON_EVENTS:
                raise Problem(f"it has more than the limit of {MOST_BUTTON_EVENTS} button events")

    def _read_line(self, line: str) -> None:
        first, word, rest = [*line.split(maxsplit=2), "", ""][:3]
        at = _milliseconds(first)
        if at is None:
            self._read_untimed(first, line)
        elif word in _ACTS:
            self._read_button(at, _ACTS[word], rest)
        elif word in _OUTCOMES:
            self.is_won = _OUTCOMES[word]
        elif not word or word.startswith(_PASSING):  # A time alone dates the board events below.
            self.until = max(self.until, at)
        else:
            raise Problem("has an event that RAWVF does not know")

    def _read_button(self, at: int, act: MouseAct, place: str) -> None:
        found = _PLACE.fullmatch(place)
        if not found or not (any(found.groups()) or act is MouseAct.TOGGLE_QUESTIONS):
            raise Problem("needs a place in pixels, such as (24 40)")
        column, row, x, y = found.groups()
        cell = (int(column), int(row)) if column else None
        self.typed.append(_Typed(at, act, cell, (int(x), int(y)) if x else None))
        self.until = max(self.until, at)

    def _read_untimed(self, first: str, line: str) -> None:
        if first.startswith("rawvf_version") or _BOARD_LINE.fullmatch(line):
            raise Problem("begins a second replay")
        if first[0] in "-0123456789" and line.strip("- "):
            raise Problem("does not begin with a time, such as 1.250")
        if first in _OUTCOMES:
            self.is_won = _OUTCOMES[first]
        elif (found := _BOARD_EVENT.fullmatch(line)) and self.is_won is None:
            cell = (int(found[2]), int(found[3]))
            if found[1] != "flag":
                self.opened.add((cell[0] - 1, cell[1] - 1))
            elif not self.typed or self.typed[-1].act is MouseAct.EARLIER_FLAG:
                self.typed.append(_Typed(0, MouseAct.EARLIER_FLAG, cell, None))


def _placed(events: Sequence[_Typed], grid: Grid, size: int | None) -> Iterator[ButtonEvent]:
    """The pixels decide, since programs differ on where columns and rows start."""
    size = size or _size_of_square(events)
    for at, act, cell, pixel in events:
        column, row = cell or (0, 0)
        square = (pixel[0] // size, pixel[1] // size) if pixel else (column - 1, row - 1)
        yield ButtonEvent(at, act, square if grid.holds(square) else None)


def _size_of_square(events: Sequence[_Typed]) -> int:
    """For a file that does not say: the size by which its pixels give its columns and rows."""
    both = (zip(e.cell, e.pixel, strict=True) for e in events if e.cell and e.pixel)
    pairs = sorted({pair for pairs in both for pair in pairs if pair[1] >= 0}, reverse=True)[:500]
    sizes = (USUAL_SQUARE, *range(1, _LARGEST_SQUARE + 1))
    # A click beside the field may have any column, so the best fit will do.
    return max(
        sizes,
        key=lambda size: max(sum(p // size + first == c for c, p in pairs) for first in (1, 0)),
    )


def _milliseconds(seconds: str) -> int | None:
    found = _TIME.fullmatch(seconds)
    if not found:
        return None
    size = min(LONGEST_REPLAY, int(found[2]) * 1000 + int((found[3] or "")[:3].ljust(3, "0")))
    return -size if found[1] else size


def _program(name: str, version: str) -> str:
    """Some put their name into the version as well."""
    return f"{name} {version}".strip() if len(version) < len(name) + 4 else name


def _date(stamp: str) -> str:
    """The converter of RMV gives seconds since 1970."""
    if re.fullmatch(r"[0-9]{9,10}", stamp):
        return datetime.fromtimestamp(int(stamp), UTC).date().isoformat()
    for found in filter(None, (form.match(stamp) for form in _DATES)):
        with suppress(ValueError):
            return date(*map(int, found.group("year", "month", "day"))).isoformat()
    return ""
