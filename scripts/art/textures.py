"""Surfaces that repeat without a seam. They are drawn in tones, from 0 (darkest) to 4."""

from collections.abc import Callable
from functools import cache
from math import floor, hypot, pi, sin

from art.picture import Ink, Picture, plot
from art.shapes import Ball, blend
from xtmines.core.dice import Dice

SIDE = 64
GRAIN = 1000


@cache
def _lattice(count: int, seed: int) -> list[list[float]]:
    dice = Dice(seed, f"lattice/{count}")
    return [[dice.below(GRAIN) / GRAIN for _ in range(count)] for _ in range(count)]


def noise(x: float, y: float, cell: int, period: int = SIDE, seed: int = 0) -> float:
    """Smooth hills from 0 to 1, about `cell` pixels across."""
    count = period // cell
    heights = _lattice(count, seed)
    column, row = floor(x / cell), floor(y / cell)
    across, down = (sin(part * pi / 2) ** 2 for part in (x / cell - column, y / cell - row))
    upper, lower = (
        line[column % count] * (1 - across) + line[(column + 1) % count] * across
        for line in (heights[row % count], heights[(row + 1) % count])
    )
    return upper * (1 - down) + lower * down


def _seeds_near(x: int, y: int, cell: int) -> list[tuple[float, float, float]]:
    """One scattered point for each cell round a pixel, with a number from 0 to 1 of its own."""
    count = SIDE // cell
    seeds = []
    for row in range(y // cell - 1, y // cell + 2):
        for column in range(x // cell - 1, x // cell + 2):
            across, down, own = (_lattice(count, n)[row % count][column % count] for n in (1, 2, 3))
            seeds.append(((column + across) * cell, (row + down) * cell, own))
    return seeds


def _surface(ink_at: Callable[[int, int], Ink]) -> Picture:
    return plot(SIDE, SIDE, ink_at)


@cache
def leaves(cell: int, tones: str) -> Picture:
    """Round clumps, the lower ones in front. The tones are gap, shade, body and highlight."""
    gap, shade, body, highlight = tones

    def ink_at(x: int, y: int) -> Ink:
        for across, down, own in sorted(_seeds_near(x, y, cell), key=lambda seed: -seed[1]):
            clump = Ball(across, down, cell * (0.68 + 0.3 * own))
            if clump.covers(x, y):
                if clump.covers(x, y, 0.35, 0.42):
                    return highlight
                return body if clump.covers(x, y, 0.22, 0.9) else shade
        return gap

    return _surface(ink_at)


@cache
def ripples() -> Picture:
    def ink_at(x: int, y: int) -> Ink:
        swell = noise(x, y * 4, 8, SIDE, 4) if y % 2 else 0
        return "3" if swell > 0.72 and noise(x, y, 16) > 0.35 else "2"

    return _surface(ink_at)


@cache
def rock() -> Picture:
    def ink_at(x: int, y: int) -> Ink:
        height, below = (noise(x, (y + n) * 2, 8, SIDE, 5) for n in (0, 1))
        return "1" if height > 0.8 >= below else "3" if height > 0.8 else "2"

    return _surface(ink_at)


@cache
def snowy_rock() -> Picture:
    """Boulders, each with snow on its head."""
    return leaves(16, "1223")


@cache
def molten() -> Picture:
    """Plates that have begun to cool, and the glow between them."""

    def ink_at(x: int, y: int) -> Ink:
        bent = (x + 5 * noise(x, y, 8, SIDE, 6) - 2.5, y + 5 * noise(x, y, 8, SIDE, 7) - 2.5)
        seeds = _seeds_near(x, y, 16)
        first, second, *_ = sorted(hypot(a - bent[0], b - bent[1]) for a, b, _ in seeds)
        return blend("3221", (second - first) / 11, x, y)

    return _surface(ink_at)


@cache
def air() -> Picture:
    return _surface(lambda x, y: "2")
