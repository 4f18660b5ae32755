"""A short scene that follows a move.

The game has already moved on. A scene only holds back the picture, and the next move ends that.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from xtmines.core.grid import Square
from xtmines.ui.toolkit.geometry import Point

_FIREBALL = 0.42
_CHEER = 1.1


def frames(name: str, count: int) -> tuple[str, ...]:
    return tuple(f"fx/{name}-{index}" for index in range(count))


class Particle(NamedTuple):
    """One thing in the air. Times are seconds into the scene; places and sizes are in squares."""

    frames: tuple[str, ...]
    start: float
    seconds: float
    origin: Point
    end: Point
    size: float = 1
    arc: float = 0
    fades: bool = False
    #: Words to show in the place of sprites.
    caption: str = ""
    #: Its size at the end, as a multiple of `size`.
    growth: float = 1
    #: It lies under the man, and under all that is in the air.
    is_on_ground: bool = False


class Shake(NamedTuple):
    """A jolt of the whole window, which dies away."""

    start: float
    seconds: float
    #: In layout units.
    strength: float


class Aloft(NamedTuple):
    """The man in the air, or something that he hangs from."""

    place: Point
    #: None is the man himself.
    sprite: str | None = None
    size: float = 1


@dataclass
class Scene:
    """What flies, what sounds, and what shows when, after one move."""

    particles: list[Particle] = field(default_factory=list)
    sounds: list[tuple[float, str]] = field(default_factory=list)
    #: When a changed square shows its new look. The others do at `rest_at`.
    shows_at: dict[Square, float] = field(default_factory=dict)
    rest_at: float = 0
    walk: list[Square] = field(default_factory=list)
    walk_seconds: float = 0
    thrower: Square | None = None
    #: When each bomb goes off.
    blasts_at: list[float] = field(default_factory=list)
    #: From when to when he is gone, after a death.
    absence: tuple[float, float] = (0, 0)
    #: Until when he is in the air, and what shows of him and his gear at each time until then.
    landing_at: float = 0
    in_air: Callable[[float], Sequence[Aloft]] = lambda _: ()
    shakes: list[Shake] = field(default_factory=list)
    #: When the last thing that the player should see has happened.
    seconds: float = 0


def fireball(square: Square, start: float, size: float) -> list[Particle]:
    x, y = square
    drift = (x + ((x * 7 + y * 3) % 5 - 2) / 8, y - 0.8)
    smoke_at = start + _FIREBALL * 0.6
    return [
        Particle(frames("smoke", 4), smoke_at, 0.6, square, drift, size * 0.7, fades=True),
        Particle(frames("blast", 6), start, _FIREBALL, square, square, size),
    ]


def cheer(text: str, square: Square, start: float) -> Particle:
    """Words that rise from a square and fade."""
    x, y = square
    return Particle((), start, _CHEER, (x, y - 1), (x, y - 2), fades=True, caption=text)
