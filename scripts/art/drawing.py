"""Reads the ASCII art in drawings/.

A file holds strips with an empty line between them. A strip's first line names its drawings, and
each drawing stands under its name: a letter of the palette for a pixel, and a dot for none.
"""

import re
from functools import cache
from pathlib import Path

from art.picture import Picture, Sprites

FOLDER = Path(__file__).parent / "drawings"
COMMENT = "# "
NOTHING = "."


@cache
def drawings(subject: str) -> Sprites:
    """The drawings of one file, by name."""
    found: Sprites = {}
    for strip in (FOLDER / f"{subject}.txt").read_text(encoding="utf-8").split("\n\n"):
        if not strip.startswith(COMMENT):
            names, *lines = strip.splitlines()
            for name in re.finditer(r"\S+", names):
                rows = [line[name.start() :].partition(" ")[0] for line in lines]
                found[name.group()] = _parse(name.group(), [row for row in rows if row])
    return found


def _parse(name: str, rows: list[str]) -> Picture:
    if len({len(row) for row in rows}) != 1:
        raise ValueError(f"The rows of the drawing {name} differ in length.")
    inks = {(x, y): ink for y, row in enumerate(rows) for x, ink in enumerate(row)}
    return Picture(len(rows[0]), len(rows), {at: ink for at, ink in inks.items() if ink != NOTHING})
