"""The field that a duel is played on: choosing it, remembering it, and saying it in words."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from xtmines.core.errors import Problem
from xtmines.core.text import whole_number
from xtmines.modes.duel.terms import (
    DEFAULT_TERMS,
    FEWEST_SECONDS,
    HIGHEST_PERCENT,
    LARGEST,
    LOWEST_PERCENT,
    MOST_SECONDS,
    SMALLEST,
    Terms,
    parse_terms,
)
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.sizing import TARGET
from xtmines.ui.toolkit.widgets import Button

#: A panel this wide has its sliders on one row, and a narrower one on two.
_WIDE = 660
#: A part of the terms, its label, and its range.
_SLIDERS = (
    ("width", "Width: {terms.width}", SMALLEST.width, LARGEST.width),
    ("height", "Height: {terms.height}", SMALLEST.height, LARGEST.height),
    (
        "permille",
        "Mines: {terms.density}% ({terms.size.mines})",
        10 * LOWEST_PERCENT,
        10 * HIGHEST_PERCENT,
    ),
    ("seconds", "Seconds a turn: {terms.seconds}", FEWEST_SECONDS, MOST_SECONDS),
)
_PARALLEL = "Parallel: no turns, both dig at will"


def described(terms: Terms) -> str:
    order = "dig, both at will" if terms.parallel else "turn"
    field = f"{terms.width} by {terms.height}, {terms.size.mines} mines ({terms.density}%)"
    return f"{field}, {terms.seconds} seconds a {order}."


def to_remember(terms: Terms) -> dict[str, str]:
    return {
        "duel_size": str(terms.size.grid),
        "duel_percent": str(terms.percent),
        "duel_tenths": str(terms.tenths),
        "duel_seconds": str(terms.seconds),
        "duel_parallel": "yes" if terms.parallel else "no",
    }


def recalled(memory: Mapping[str, str]) -> Terms:
    with suppress(Problem):
        percent, tenths, seconds = (
            whole_number(memory.get(f"duel_{part}", ""))
            for part in ("percent", "tenths", "seconds")
        )
        is_parallel = memory.get("duel_parallel") == "yes"
        return parse_terms(
            memory.get("duel_size"),
            percent,
            parallel=is_parallel,
            tenths=tenths or 0,
            seconds=seconds,
        )
    return DEFAULT_TERMS


def paint_terms(flow: Flow, terms: Terms, change: Callable[[Terms], None]) -> None:
    def slide(part: str, lowest: int, highest: int, share: float) -> None:
        value: Any = round(lowest + share * (highest - lowest))
        change(
            terms.with_permille(value) if part == "permille" else replace(terms, **{part: value})
        )

    canvas = flow.canvas
    toggle = partial(change, replace(terms, parallel=not terms.parallel))
    reset = Button("Usual field", partial(change, DEFAULT_TERMS), described(DEFAULT_TERMS))
    with flow.card(padding=12) as card:
        is_wide = card.width >= _WIDE
        cells = card.cells(len(_SLIDERS), card.width / (5 if is_wide else 3))
        for cell, (part, label, lowest, highest) in zip(cells, _SLIDERS, strict=True):
            cell.text(label.format(terms=terms), gap=0 if canvas.is_compact else 4)
            track = cell.take(TARGET if canvas.is_compact else 23).cut_right(12)[1]
            span, move = highest - lowest, partial(slide, part, lowest, highest)
            share = (getattr(terms, part) - lowest) / span
            widgets.slider(canvas, track, part, share, move, 1 / span)
        if is_wide:
            below = card.take(TARGET if canvas.is_compact else 30)
            switch = below.cut_left(canvas.width_of(_PARALLEL) + 44)[0]
            widgets.checkbox(canvas, switch, _PARALLEL, terms.parallel, toggle)
            widgets.button(canvas, below.cut_right(140)[0], reset)
        else:
            card.checkbox(_PARALLEL, terms.parallel, toggle)
            card.buttons([reset])
