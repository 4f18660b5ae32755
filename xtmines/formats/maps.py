"""The tour's map file: a field with ground, a par and a clock. See docs/reference/files.md."""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from typing import Any

from xtmines.core.errors import Problem
from xtmines.core.grid import START, Square, place
from xtmines.core.layout import Layout
from xtmines.core.orders import LARGEST_FIGURE, TourMap
from xtmines.core.terrain import Aim, Terrain
from xtmines.core.text import quoted, whole_number
from xtmines.formats.fields import FIELD, field_of
from xtmines.formats.grids import (
    Legend,
    TypedGrid,
    blocks_of,
    check_single,
    check_symbols,
    margin_problem,
    read_grid,
    squares_of,
    symbols_of,
)
from xtmines.formats.lines import EMPTY, TypedLine, read_lines
from xtmines.formats.notes import check_totals, words

MAP_VERSION = 1

_MAGIC = "xtmines map"
_COMMENT = ";"
_CLEAR, _BOMB, _START, _FLAG = ".*SF"
_LEGEND_COLUMNS = (10, 10, 10, 12, 12, 0)
_ADVICE = "After an edit, delete the next two lines to have them worked out again."
_AIM = re.compile(r"aim ([0-9]{1,3} [0-9]{1,3}) at((?: [0-9]{1,3} [0-9]{1,3})+)")
_FIGURE = re.compile(rf"({_MAGIC}|seconds|par)(?![a-z])[ :=]*(.*)")
_MINUTES = re.compile(r"([0-9]{1,9}):([0-5][0-9])")


def parse_map(data: bytes, ground: type[Terrain] = Terrain) -> TourMap:
    """A field file is a map too: open ground from corner to corner."""
    figures: dict[str, int] = {}
    aims: set[Aim] = set()
    lines = [line for line in read_lines(data) if not _read_figure(figures, line)]
    if any(kind.is_aimed for kind in ground.KINDS):
        lines = [line for line in lines if not _read_aim(aims, line)]
    try:
        sheet = read_grid(lines, _legend(ground))
        layout = _layout_of(sheet, ground(aims=frozenset(aims)), is_declared=_MAGIC in figures)
    except Problem as problem:
        layout = replace(_in_other_symbols(lines, problem), terrain=ground(aims=frozenset(aims)))
    layout.check_terrain()
    return TourMap(layout, figures.get("par"), figures.get("seconds"))


def _meanings(ground: type[Terrain]) -> dict[str, str]:
    """Of each symbol but the start's and the flag's. The kinds that have two come last."""
    single, double = {_CLEAR: "clear", _BOMB: "bomb"}, {}
    for kind in ground.KINDS:
        if kind.is_clear or kind.is_bomb:
            single[kind.clear_symbol or kind.bomb_symbol] = kind.noun
        else:
            double[kind.clear_symbol] = f"clear {kind.noun}"
            double[kind.bomb_symbol] = f"bomb in {kind.noun}"
    return single | double


def _legend(ground: type[Terrain]) -> Legend:
    """With a field's symbols, so that none of its rows passes for a title."""
    own = "".join((*_meanings(ground), _START, _FLAG))
    return Legend(own + FIELD.symbols, own, f"a map has only {' '.join(own)}", FIELD.clear)


def _in_other_symbols(lines: list[TypedLine], as_map: Problem) -> Layout:
    """A field's `#` is a mine, so what may be a map's barrier must not be read as one."""
    unsure = f"# {FIELD.clear}"
    if not any("#" in line.symbols and not line.symbols.upper().strip(unsure) for line in lines):
        with suppress(Problem):
            return field_of(lines)
    raise as_map


def _layout_of(sheet: TypedGrid, bare: Terrain, *, is_declared: bool) -> Layout:
    legend = _legend(type(bare))
    check_symbols(sheet.rows, legend.usual + EMPTY, legend.rule)
    # Blocks that share one start and one flag between them are one map.
    if [len(symbols_of(b) & {_START, _FLAG}) for b in blocks_of(sheet.rows)].count(1) != 2:
        check_single(sheet)
    if symbols_of(sheet.rows) - {_CLEAR, EMPTY} == {"#"} and not is_declared:
        raise Problem(
            "it has only # and clear squares, and # may be a mine or a barrier; "
            "write * for a bomb, or draw the start as S to keep the barriers"
        )
    _check_margins(sheet)
    grid = sheet.grid
    symbols = {s: sign.upper().replace(EMPTY, _CLEAR) for s, sign in squares_of(sheet.rows).items()}
    found: defaultdict[str, frozenset[Square]] = defaultdict(frozenset)
    for symbol in set(symbols.values()):
        found[symbol] = frozenset(square for square in symbols if symbols[square] == symbol)
    laid: dict[str, Any] = {
        kind.name: found[kind.clear_symbol] | found[kind.bomb_symbol] for kind in bare.KINDS
    }
    terrain = replace(
        bare,
        start=_only(found[_START], "start", _START, symbols, START) or START,
        flag=_only(found[_FLAG], "flag", _FLAG, symbols, grid.goal),
        **laid,
    )
    bombs = found[_BOMB].union(*(found[kind.bomb_symbol] for kind in bare.KINDS))
    layout = Layout(grid, bombs, terrain)
    check_totals(sheet.totals, len(layout.bombs))
    return layout


def _check_margins(sheet: TypedGrid) -> None:
    """Empty cells beyond the start or the flag may be a spreadsheet's margin."""
    rows, used = sheet.rows, symbols_of(sheet.rows)
    if sheet.is_sized:
        return
    if _FLAG in used and all(row.symbols.endswith(EMPTY) for row in rows):
        raise margin_problem("its last column", sheet.grid)
    if _FLAG in used and rows[-1].symbols.isspace():
        raise margin_problem(f"line {rows[-1].number}", sheet.grid)
    if _START in used and rows[0].symbols.isspace():
        raise margin_problem(f"line {rows[0].number}", sheet.grid)


def _read_aim(aims: set[Aim], line: TypedLine) -> bool:
    """Whether the line gives one, such as `aim 4,2 at 5,2 6,2`."""
    found = _AIM.fullmatch(words(line))
    if found:
        numbers = [int(word) for word in (found[1] + found[2]).split()]
        square, *aim = zip(numbers[::2], numbers[1::2], strict=True)
        aims.add((square, tuple(aim)))
    return bool(found)


def _read_figure(figures: dict[str, int], line: TypedLine) -> bool:
    """Whether the line gives one."""
    found = _FIGURE.fullmatch(words(line))
    if not found:
        return False
    name, word = found.groups()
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
    for kind, squares in terrain.kinds.items():
        symbols |= {
            s: kind.bomb_symbol if s in layout.bombs else kind.clear_symbol for s in squares
        }
    symbols |= {layout.start: _START, layout.flag: _FLAG}
    figures = {"seconds": tour_map.seconds, "par": tour_map.par}
    width, height = layout.grid
    return "\n".join(
        [
            f"{_MAGIC} {MAP_VERSION}",
            *(f"{_COMMENT} {line}" for line in (*_legend_lines(type(terrain)), _ADVICE)),
            *(f"{name} {value}" for name, value in figures.items() if value),
            *(
                f"aim {x},{y} at {' '.join(f'{a},{b}' for a, b in aim)}"
                for (x, y), aim in sorted(terrain.aims)
            ),
            *("".join(symbols.get((x, y), _CLEAR) for x in range(width)) for y in range(height)),
        ]
    )


def _legend_lines(ground: type[Terrain]) -> list[str]:
    meanings = {_START: "start", _FLAG: "flag", **_meanings(ground)}
    entries = [f"{symbol} {meaning} " for symbol, meaning in meanings.items()]
    return [
        "".join(map(str.ljust, entries[first:], _LEGEND_COLUMNS)).rstrip()
        for first in range(0, len(entries), len(_LEGEND_COLUMNS))
    ]
