"""`xtmines analyse`: the exact odds of a position file."""

import argparse
import json
from collections.abc import Iterator, Mapping, Sequence

from xtmines.coach.flags import clashing_flags, unflagged, wrong_flags
from xtmines.core.errors import Problem, blaming
from xtmines.core.grid import Square, place
from xtmines.core.position import Position
from xtmines.core.text import counted, read_bytes
from xtmines.formats.fields import LARGEST_FILE
from xtmines.formats.lines import TypedLine
from xtmines.formats.positions import parse_position, position_sheet
from xtmines.solver.odds import Impossible, odds, percentage
from xtmines.terminal.arguments import (
    read_path,
)

_CELL = 5
_MOST_NAMED = 8
_LEGEND = "A bare digit is an open square and F a flag. Odds assume all layouts equally likely."


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Print the odds of a mine on each hidden square, with all layouts that fit equally likely."
    )
    parser.add_argument(
        "file",
        metavar="FILE",
        type=read_path,
        help="a position: a line WxHxM, then the rows, with a digit for an open square, H or ? "
        "for a hidden one and F for a flag",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument(
        "--ignore-flags", action="store_true", help="take flags as hidden squares, not as mines"
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    data = read_bytes(args.file, LARGEST_FILE)
    with blaming(args.file):
        position = parse_position(data)
        if args.ignore_flags:
            position = unflagged(position)
        try:
            chances = odds(position)
        except Impossible as problem:
            if not position.known_bombs:
                raise
            blame = _blame(position, position_sheet(data).rows)
            raise Problem(f"{problem}: {blame}; --ignore-flags takes flags as hidden") from None
    if args.json:
        width, height = position.grid
        rows = [[chances.get((x, y)) for x in range(width)] for y in range(height)]
        print(json.dumps({"odds": rows}))
    else:
        print(*_table(position, chances), "", _advice(chances), _LEGEND, sep="\n")
    return 0


def _blame(position: Position, rows: Sequence[TypedLine]) -> str:
    """Raises `Impossible` if no layout fits even without the flags."""
    flags = position.known_bombs
    if wrong := wrong_flags(position):
        which = f"flag at {place(wrong[0])}" if len(wrong) == 1 else f"flags at {_places(wrong)}"
        return f"the {which} cannot be right, as in {rows[wrong[0][1]]}"
    if position.total is not None and len(flags) > position.total:
        return f"it has {counted(len(flags), 'flag')} for {counted(position.total, 'mine')}"
    if clash := clashing_flags(position):
        return f"the flags at {_places(clash)} cannot all be right, as in {rows[clash[0][1]]}"
    return "its flags cannot all be right"


def _places(squares: Sequence[Square]) -> str:
    names = ", ".join(place(square) for square in squares[:_MOST_NAMED])
    return names + f" and {len(squares) - _MOST_NAMED} more" * (len(squares) > _MOST_NAMED)


def _table(position: Position, chances: Mapping[Square, float]) -> Iterator[str]:
    def cell(square: Square) -> str:
        if square in position.counts:
            return str(position.counts[square])
        return "F" if square in position.known_bombs else _in_words(chances[square])

    columns = range(position.grid.width)
    yield "   |" + "".join(f"{x:>{_CELL}}" for x in columns)
    yield "---+" + "-" * _CELL * len(columns)
    for y in range(position.grid.height):
        yield f"{y:>2} |" + "".join(f"{cell((x, y)):>{_CELL}}" for x in columns)


def _in_words(chance: float) -> str:
    return {0.0: "safe", 1.0: "mine"}.get(chance) or percentage(chance)


def _advice(chances: Mapping[Square, float]) -> str:
    least = min(chances.values(), default=1)
    if least == 1:
        return "Nothing is left to dig."
    best = sorted((s for s, chance in chances.items() if chance == least), key=lambda s: s[::-1])
    names = _places(best)
    if least:
        return f"No square is safe. The least risk is {_in_words(least)}, at {names}."
    return f"Safe: {names}."
