"""The tour's map file: a field file with ground, a par and a clock. docs/files.md shows one."""

import re
from collections import defaultdict
from contextlib import suppress

from xtmines.errors import Problem
from xtmines.field.files import FIELD, field_of
from xtmines.field.grid import START, Square, place
from xtmines.field.grids import (
    Legend,
    TypedGrid,
    blocks_of,
    check_single,
    check_symbols,
    read_grid,
    squares_of,
    symbols_of,
)
from xtmines.field.layout import Layout
from xtmines.field.lines import EMPTY, TypedLine, read_lines
from xtmines.field.notes import check_totals, words
from xtmines.field.terrain import Terrain
from xtmines.field.tour_map import LARGEST_FIGURE, TourMap
from xtmines.text import quoted, whole_number

MAP_VERSION = 1

_MAGIC = "xtmines map"
_COMMENT = ";"
_CLEAR, _BOMB, _FOG, _FOGGY_BOMB, _START, _FLAG = ".*~%SF"
_KINDS = {"#": "barriers", "=": "belts", "T": "towers", "+": "crates", "C": "comrades"}
_SYMBOLS = "".join((_CLEAR, _BOMB, *_KINDS, _FOG, _FOGGY_BOMB, _START, _FLAG))
_LEGEND = (
    "S start   F flag    . clear   * bomb      # barrier   = belt",
    "T tower   + crate   C comrade ~ clear fog % bomb in fog",
    "After an edit, delete the next two lines to have them worked out again.",
)
#: With a field's symbols, so that none of its rows passes for a title.
_MAP = Legend(
    _SYMBOLS + FIELD.symbols, _SYMBOLS, f"a map has only {' '.join(_SYMBOLS)}", FIELD.clear
)
_FIGURE = re.compile(rf"({_MAGIC}|seconds|par)(?![a-z])[ :=]*(.*)")
_SECONDS = re.compile(
    r"(?:time|seconds)[ :=]*([0-9]+)(?: ?s(?:ec|ecs|econds)?)?|([0-9]+) ?s(?:ec|ecs|econds)?"
)
_MINUTES = re.compile(r"([0-9]{1,9}):([0-5][0-9])")


def parse_map(data: bytes) -> TourMap:
    """A field file is a map too: open ground from corner to corner."""
    figures: dict[str, int] = {}
    lines = [line for line in read_lines(data) if not _read_figure(figures, line)]
    try:
        layout = _layout_of(read_grid(lines, _MAP), is_declared=_MAGIC in figures)
    except Problem as problem:
        layout = _in_other_symbols(lines, problem)
    return TourMap(layout, figures.get("par"), figures.get("seconds"))


def _in_other_symbols(lines: list[TypedLine], as_map: Problem) -> Layout:
    """A field's `#` is a mine, so what may be a map's barrier must not be read as one."""
    if not any("#" in line.symbols and not line.symbols.strip("#. ") for line in lines):
        with suppress(Problem):
            return field_of(lines)
    raise as_map


def _layout_of(sheet: TypedGrid, *, is_declared: bool) -> Layout:
    check_symbols(sheet.rows, _SYMBOLS + EMPTY, _MAP.rule)
    # Blocks that share one start and one flag between them are one map.
    if [len(symbols_of(b) & {_START, _FLAG}) for b in blocks_of(sheet.rows)].count(1) != 2:
        check_single(sheet)
    if symbols_of(sheet.rows) - {_CLEAR, EMPTY} == {"#"} and not is_declared:
        raise Problem(
            "it has only # and clear squares, and # may be a mine or a barrier; "
            "write * for a bomb, or draw the start as S to keep the barriers"
        )
    grid = sheet.grid
    symbols = {s: sign.upper().replace(EMPTY, _CLEAR) for s, sign in squares_of(sheet.rows).items()}
    found: defaultdict[str, frozenset[Square]] = defaultdict(frozenset)
    for symbol in set(symbols.values()):
        found[symbol] = frozenset(square for square in symbols if symbols[square] == symbol)
    terrain = Terrain(
        start=_only(found[_START], "start", _START, symbols, START) or START,
        flag=_only(found[_FLAG], "flag", _FLAG, symbols, grid.goal),
        fog=found[_FOG] | found[_FOGGY_BOMB],
        **{kind: found[symbol] for symbol, kind in _KINDS.items()},
    )
    layout = Layout(grid, found[_BOMB] | found[_FOGGY_BOMB] | terrain.belts, terrain)
    check_totals(sheet.totals, len(layout.bombs))
    return layout


def _read_figure(figures: dict[str, int], line: TypedLine) -> bool:
    """Whether the line gives one."""
    if found := _SECONDS.fullmatch(words(line)):
        name, word = "seconds", found[1] or found[2]
    elif found := _FIGURE.fullmatch(words(line)):
        name, word = found.groups()
    else:
        return False
    clock = _MINUTES.fullmatch(word) if name == "seconds" else None
    value = int(clock[1]) * 60 + int(clock[2]) if clock else whole_number(word)
    if name in figures:
        again = "begins a second map" if name == _MAGIC else f"gives the {name} again"
        raise Problem(f"line {line.number} {again}; keep one")
    if name == _MAGIC and value and value > MAP_VERSION:
        raise Problem(f"it needs a newer xtmines (map version {value})")
    if not value or value > LARGEST_FIGURE:
        span = f"{name} must be from 1 to {LARGEST_FIGURE}"
        what = f"version must be {MAP_VERSION}" if name == _MAGIC else span
        raise Problem(f"line {line.number}: the {what}, not {quoted(word)}")
    figures[name] = value
    return True


def _only(
    drawn: frozenset[Square], name: str, symbol: str, symbols: dict[Square, str], corner: Square
) -> Square | None:
    """The start or the flag, or None if it is not drawn and so stands in its corner."""
    if len(drawn) > 1:
        first, second, *_ = sorted(drawn)
        raise Problem(f"it has a {name} at {place(first)} and another at {place(second)}; keep one")
    if not drawn and symbols[corner] not in (_CLEAR, _BOMB):
        raise Problem(f"it needs {symbol} for the {name}, since {place(corner)} is not open ground")
    return min(drawn, default=None)


def format_map(tour_map: TourMap) -> str:
    """The map file, with its last line not ended."""
    layout, terrain = tour_map.layout, tour_map.layout.terrain
    symbols = dict.fromkeys(layout.bombs, _BOMB)
    symbols |= {square: _FOGGY_BOMB if square in layout.bombs else _FOG for square in terrain.fog}
    for symbol, kind in _KINDS.items():
        symbols |= dict.fromkeys(terrain.kinds[kind], symbol)
    symbols |= {layout.start: _START, layout.flag: _FLAG}
    figures = {"seconds": tour_map.seconds, "par": tour_map.par}
    width, height = layout.grid
    return "\n".join(
        [
            f"{_MAGIC} {MAP_VERSION}",
            *(f"{_COMMENT} {line}" for line in _LEGEND),
            *(f"{name} {value}" for name, value in figures.items() if value),
            *("".join(symbols.get((x, y), _CLEAR) for x in range(width)) for y in range(height)),
        ]
    )
