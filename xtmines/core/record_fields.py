"""The `field` line of a record: a dealt field, with its ground if it has any."""

from typing import Any

from xtmines.core.errors import Problem
from xtmines.core.grid import LARGEST_FIELD, Grid, Square
from xtmines.core.layout import Layout
from xtmines.core.orders import LARGEST_FIGURE, Deal
from xtmines.core.terrain import PLAIN, Terrain
from xtmines.core.text import dimensions, whole_number


def format_deal(dealt: Deal) -> str:
    """What is as on an open field is left out, so such a field is written as it always was."""
    grid, terrain = dealt.layout.grid, dealt.layout.terrain
    words = [str(grid), "fair" if dealt.is_fair else "wild", _hex(grid, dealt.layout.bombs)]
    words += [f"{name} {n}" for name, n in (("seconds", dealt.seconds), ("par", dealt.par)) if n]
    for name, square, usual in (
        ("start", terrain.start, PLAIN.start),
        ("flag", terrain.flag, None),
    ):
        if square and square != usual:
            words.append(f"{name} {square[0]},{square[1]}")
    words += [f"{kind.name} {_hex(grid, squares)}" for kind, squares in terrain.kinds.items()]
    if terrain.aims:
        aims = ("/".join(f"{x},{y}" for x, y in (at, *aim)) for at, aim in sorted(terrain.aims))
        words.append(f"aims {'+'.join(aims)}")
    return " ".join(words)


def parse_deal(text: str, ground: type[Terrain] | None) -> Deal:
    """Only the form is checked. Whether the field can be played is for its game to say."""
    try:
        size, kind, bombs, *rest = text.split()
        width, height = dimensions(size)
        grid = Grid(width, height)
        fits = 0 < width <= LARGEST_FIELD.width and 0 < height <= LARGEST_FIELD.height
        if not fits or kind not in ("fair", "wild") or (rest and not ground):
            raise ValueError
        ground = ground or Terrain
        extras = dict(zip(rest[::2], rest[1::2], strict=True))
        par, seconds = (_figure(extras.pop(name, None)) for name in ("par", "seconds"))
        terrain = ground(**{name: _part(grid, ground, name, word) for name, word in extras.items()})
        return Deal(Layout(grid, _squares(grid, bombs), terrain), kind == "fair", par, seconds)
    except ValueError:
        raise Problem("it is not a field") from None


def _hex(grid: Grid, squares: frozenset[Square]) -> str:
    return f"{sum(1 << (y * grid.width + x) for x, y in squares):x}"


def _squares(grid: Grid, digits: str) -> frozenset[Square]:
    bits = int(digits, 16)
    if bits >> grid.area:
        raise ValueError
    places = (index for index, bit in enumerate(reversed(f"{bits:b}")) if bit == "1")
    return frozenset((index % grid.width, index // grid.width) for index in places)


def _figure(word: str | None) -> int | None:
    if word is None:
        return None
    value = whole_number(word)
    if not value or value > LARGEST_FIGURE:
        raise ValueError
    return value


def _part(grid: Grid, ground: type[Terrain], name: str, word: str) -> Any:
    """The value of one of a terrain's fields."""
    if any(kind.name == name for kind in ground.KINDS):
        return _squares(grid, word)
    if name in ("start", "flag"):
        return _square(grid, word)
    if name != "aims" or not any(kind.is_aimed for kind in ground.KINDS):
        raise ValueError
    aims = ([_square(grid, square) for square in aim.split("/")] for aim in word.split("+"))
    return frozenset((square, tuple(aim)) for square, *aim in aims)


def _square(grid: Grid, word: str) -> Square:
    x, y = map(int, word.split(","))
    if not grid.holds((x, y)):
        raise ValueError
    return x, y
