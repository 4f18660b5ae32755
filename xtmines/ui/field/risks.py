"""A square's chance of a bomb, written on it."""

from typing import NamedTuple

from xtmines.platform.frame import BLACK, Box, quad
from xtmines.ui.toolkit.theme import Theme, faded

#: Digits are 3 by 5 dots with one between, and a square is this many dots across.
_DOTS = 11


class Risk(NamedTuple):
    """One square's chance of a bomb, as the odds show it."""

    chance: float
    #: No number touches the square. There are hundreds of these, all alike, so they are faint.
    is_remote: bool


def risk_quads(theme: Theme, risk: Risk, box: Box) -> bytes:
    if risk.chance in (0, 1):
        return quad(box, theme.sprites["tile/bomb" if risk.chance else "tile/tick"])
    left, top, right, bottom = box
    text = str(max(1, min(99, round(100 * risk.chance))))
    dot = max(1, round((right - left) / _DOTS))
    x, y = (left + right - (4 * len(text) - 1) * dot) // 2, (top + bottom - 5 * dot) // 2
    patch = (left + 1, top + 1, right - 1, bottom - 1)
    quads = [] if risk.is_remote else [quad(patch, theme.sprites["white"])]
    ink = faded(BLACK, 0.4 if risk.is_remote else 1)
    for index, digit in enumerate(text):
        place = (x + 4 * index * dot, y, x + (4 * index + 3) * dot, y + 5 * dot)
        quads.append(quad(place, theme.sprites[f"tiny/{ord(digit)}"], ink))
    return b"".join(quads)
