"""Blasts, smoke, the grenade in flight, sparkles and clouds."""

from collections.abc import Sequence
from math import atan2, cos, hypot, sin, tau

from art.drawing import drawings
from art.looks import Look, blackened, stippled
from art.picture import SQUARE, Ink, Picture, Sprites, plot
from art.shapes import Ball, balls, billows
from xtmines.core.dice import Dice

BLAST = 32
SMOKE = 24
DEBRIS = 8
SHOCK = 48
SOOT = "#17101c"
FLASH_RAYS = 8
SHADOW = "#0a081480"
CLOUD_INKS = ("w", "#e6e8fa", "#c6cdf0")
CLOUD = (
    Ball(20, 10, 8.5),
    Ball(31, 12, 7),
    Ball(7, 17, 5.5),
    Ball(41, 17, 5.5),
    Ball(14, 16, 6.5),
    Ball(33, 17, 5.5),
    Ball(24, 17, 6),
)


def sprites(look: Look) -> Sprites:
    art = drawings("effects")
    made = {f"blast-{frame}": picture for frame, picture in enumerate(_blast())}
    made |= {f"smoke-{frame}": picture for frame, picture in enumerate(_smoke())}
    made |= {name: art[name].centred() for name in art if name.startswith("sparkle")}
    made["cloud"] = cloud()
    if look is Look.MONO:
        made = {name: stippled(picture, "os", look).outlined() for name, picture in made.items()}
    grenade = art["grenade"].centred().outlined()
    for frame in range(4):
        made[f"grenade-{frame}"] = grenade
        grenade = grenade.turned()
    made |= {
        name: art[name].centred(DEBRIS, DEBRIS).outlined() for name in ("clod", "shard", "plank")
    }
    made["ember"] = art["ember"].centred(DEBRIS, DEBRIS).outlined("R")
    made["plane"] = art["plane"].centred(BLAST, BLAST).outlined()
    made["parachute"] = _parachute(look)
    made["shock"] = plot(SHOCK, SHOCK, _shock).outlined("k" if look is Look.MONO else "y")
    made["scorch"] = plot(BLAST, BLAST, _scorch)
    made["shadow"] = plot(SQUARE, SQUARE, _shadow)
    return {f"fx/{name}": picture for name, picture in made.items()}


def cloud() -> Picture:
    return billows(48, 24, CLOUD, CLOUD_INKS)


def _parachute(look: Look) -> Picture:
    """A canopy, and lines that meet at the foot of the picture."""
    canopy = blackened(drawings("effects")["parachute"], "r", look).framed()
    middle, drop = canopy.width // 2, canopy.width - canopy.height
    lines = {
        (middle + round(reach * (1 - fall / (drop + 4))), canopy.height - 1 + fall): "K"
        for reach in (-11, -5, 5, 11)
        for fall in range(drop + 1)
    }
    return Picture(canopy.width, canopy.width, lines).add(canopy)


def _shock(x: int, y: int) -> Ink | None:
    middle = (SHOCK - 1) / 2
    return "w" if middle - 2.4 < hypot(x - middle, y - middle) < middle - 1.4 else None


def _scorch(x: int, y: int) -> Ink | None:
    """Soot in rays, to lie under a crater."""
    dx, dy = x - (BLAST - 1) / 2, y - (BLAST - 1) / 2
    angle = atan2(dy, dx)
    reach = hypot(dx, dy) / (12.5 + 2 * cos(angle * 9) + 1.4 * sin(angle * 4 + 1))
    return f"{SOOT}70" if reach < 0.8 else f"{SOOT}38" if reach < 1 else None


def _shadow(x: int, y: int) -> Ink | None:
    middle = (SQUARE - 1) / 2
    return SHADOW if hypot((x - middle) / 5, (y - middle) / 2.6) <= 1 else None


def _blast() -> list[Picture]:
    """A flash, a fireball that swells and darkens, and the scraps that it breaks into."""
    return [
        plot(BLAST, BLAST, _flash).outlined("o"),
        _ring(BLAST, 7, 6, 5.5, "Yyo").add(_ring(BLAST, 3, 2, 5, "wwY")).outlined("R"),
        _ring(BLAST, 8, 9, 5.5, "yor").add(_ring(BLAST, 4, 4, 5.5, "wYy")).outlined("R"),
        _ring(BLAST, 8, 10, 4.8, "orR").add(_ring(BLAST, 4, 5, 4, "Yyo")).outlined(),
        _ring(BLAST, 11, 10.5, 4.4, "sdK").add(_ring(BLAST, 6, 7.5, 2.8, "orR")),
        _ring(BLAST, 7, 12.5, 2.4, "Ssd").add(_ring(BLAST, 5, 10, 1.2, "yoo")),
    ]


def _smoke() -> list[Picture]:
    return [
        _ring(SMOKE, 3, 2.5, 4, "wSs"),
        _ring(SMOKE, 4, 4.5, 5, "wSs"),
        _ring(SMOKE, 5, 7, 3.6, "SSs"),
        _ring(SMOKE, 5, 9, 2, "SSs"),
    ]


def _flash(x: int, y: int) -> Ink | None:
    dx, dy = x - (BLAST - 1) / 2, y - (BLAST - 1) / 2
    spike = abs(cos(atan2(dy, dx) * FLASH_RAYS / 2)) ** 4
    reach = hypot(dx, dy) / (7 + 7 * spike)
    return "w" if reach < 0.7 else "Y" if reach < 1 else None


def _ring(size: int, count: int, reach: float, radius: float, inks: Sequence[Ink]) -> Picture:
    """Puffs in a rough circle round the middle of a picture."""
    dice = Dice(count, "puffs")
    heap = []
    for index in range(count):
        angle = tau * (index + dice.below(40) / 100) / count
        own_radius = radius * (100 - dice.below(25)) / 100
        heap.append(Ball(size / 2 + reach * cos(angle), size / 2 + reach * sin(angle), own_radius))
    return balls(size, size, sorted(heap, key=lambda ball: ball.y), inks)
