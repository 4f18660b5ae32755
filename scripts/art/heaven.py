"""The ending's scene: golden gates that stand open on the clouds, with room between for god."""

from functools import cache
from math import atan2, cos, hypot, pi, sin

from art.drawing import drawings
from art.looks import Look
from art.picture import Ink, Picture, block, plot
from art.shapes import Ball, balls, blend
from xtmines.core.dice import Dice

WIDTH, HEIGHT = 160, 72
SUN = (79.5, 40)
GLOW = ("#fffdf0", "#fff1b8", "#ffdc94", "#f7bfa4", "#cfa6d8", "#938fdc", "#6c78cc")
PAPER_GLOW = ("#ffffff", "#9c9c9c", "#9c9c9c", "#797979", "#797979")
RAYS = 14
RAY_REACH = 0.13
GATE_WIDTH, GATE_HEIGHT = 25, 44
BAR_SPACING = 4
SPARKLES = ((8, 8, 1), (46, 5, 0), (110, 4, 1), (149, 14, 0), (5, 32, 0), (147, 30, 1))


def scene(look: Look) -> Picture:
    line = "k" if look is Look.MONO else "#9c86c8"
    view = plot(WIDTH, HEIGHT, _paper_sky if look is Look.MONO else _sky)
    view = view.add(_cloud_bank(54, ("#fdf3fb", "#ecd9f2", "#d3bce8"), 1).outlined(line))
    gate = _gate(look)
    view = view.add(gate, 18, 10).add(gate.mirrored(), WIDTH - 18 - gate.width, 10)
    for left, top, size in SPARKLES:
        view = view.add(drawings("effects")[f"sparkle-{size}"], left, top)
    return view.add(_cloud_bank(68, ("#ffffff", "#f6f0fb", "#dcd0f2"), 2).outlined(line))


def _sky(x: int, y: int) -> Ink:
    return blend(GLOW, _remoteness(x, y) - RAY_REACH * _in_ray(x, y), x, y)


def _paper_sky(x: int, y: int) -> Ink:
    return "w" if _in_ray(x, y) else blend(PAPER_GLOW, _remoteness(x, y), x, y)


def _remoteness(x: int, y: int) -> float:
    """How far a point is from the sun, with the scene's corners at about 1."""
    return hypot(x - SUN[0], y - SUN[1]) / (WIDTH * 0.55)


def _in_ray(x: int, y: int) -> bool:
    return cos(atan2(x - SUN[0], SUN[1] - y) * RAYS) > 0


@cache
def _cloud_bank(level: int, inks: tuple[Ink, Ink, Ink], seed: int) -> Picture:
    """Billows that rise toward both sides."""
    dice = Dice(seed, "cloud bank")
    heap = [
        Ball(x, level + row + dice.below(4) - abs(x - SUN[0]) / 14 + 4, 7 + dice.below(4))
        for row in (0, 9)
        for x in range(row // 2, WIDTH + 8, 11)
    ]
    return balls(WIDTH, HEIGHT, heap, inks)


def _gate(look: Look) -> Picture:
    """The left pillar, and its wing of bars swung open."""

    def bars(x: int, y: int) -> Ink | None:
        top = round(10 - 10 * sin(x / GATE_WIDTH * pi / 2))
        if x % BAR_SPACING == 0 and y >= top:
            return "Y" if y < top + 2 else "y"
        return "y" if y in (top + 4, top + 9, GATE_HEIGHT - 8) else None

    wing = plot(GATE_WIDTH, GATE_HEIGHT, bars).framed("k" if look is Look.MONO else "n")
    pillar = Picture(10, 52).add(balls(10, 8, [Ball(5, 4, 3.6)], "YyO"))
    pillar = pillar.add(plot(8, 44, lambda x, y: "wwSwwSSs"[x]), 1, 8)
    pillar = pillar.add(block(10, 2, "y"), 0, 8).add(block(10, 1, "O"), 0, 10)
    return Picture(GATE_WIDTH + 12, 56).add(wing, 10, 6).add(pillar.framed("V"))
