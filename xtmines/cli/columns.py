"""Text in columns on a terminal, whatever its script and the terminal's encoding."""

import sys
import unicodedata
from collections.abc import Collection, Sequence


def lined_up(
    heads: Sequence[str], rows: Sequence[Sequence[str]], to_the_right: Collection[str]
) -> list[str]:
    cells = [[printable(cell) for cell in row] for row in (heads, *rows)]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]

    def padded(cell: str, head: str, width: int) -> str:
        space = " " * (width - _width(cell))
        return space + cell if head in to_the_right else cell + space

    return ["  ".join(map(padded, row, heads, widths)).rstrip() for row in cells]


def _width(text: str) -> int:
    """The columns that a terminal gives it: none for an accent or a joiner, two for 漢."""
    return sum(
        2 if unicodedata.east_asian_width(character) in ("W", "F") else 1
        for character in text
        if unicodedata.category(character) not in ("Mn", "Me", "Cf")
    )


def printable(text: str) -> str:
    """With a question mark for what the terminal's encoding lacks."""
    encoding = sys.stdout.encoding or "ascii"
    return text.encode(encoding, "replace").decode(encoding)
