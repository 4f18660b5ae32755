"""The scene that opens the paradrop: a plane goes over, and the man floats down from it."""

from functools import partial
from math import pi, sin

from xtmines.core.grid import Grid, Square
from xtmines.ui.field.scene import Aloft, Particle, Scene, frames
from xtmines.ui.toolkit.geometry import Point

#: Seconds until he stands. The landing's sound keeps to this.
TOUCHDOWN = 1.5
JUMP = 0.4
#: In squares: how far he falls, and how far the plane flies in a second.
_HEIGHT = 7
_AIRSPEED = 30
PARACHUTE = 2.1
#: From the man's middle up to the parachute's.
CORDS = 1.3


def landing(grid: Grid, square: Square) -> Scene:
    x, y = square
    left = max(0, x - _AIRSPEED * JUMP)
    right, altitude = grid.width - 1, descent(square, JUMP)[1]
    start, flight = JUMP - (x - left) / _AIRSPEED, (right - left) / _AIRSPEED
    canopy, blown = (x, y - CORDS), (x + 2.5, y - CORDS - 0.6)
    particles = [
        Particle(
            ("fx/shadow",), JUMP, TOUCHDOWN - JUMP, square, square, 0.5, growth=3, is_on_ground=True
        ),
        Particle(("fx/plane",), start, flight, (left, altitude), (right, altitude), 3.5),
        Particle(
            ("fx/parachute",), TOUCHDOWN, 0.6, canopy, blown, PARACHUTE, fades=True, growth=0.6
        ),
        *(
            Particle(frames("smoke", 4), TOUCHDOWN, 0.4, (x, y + 0.3), (x + way, y + 0.3), 0.9)
            for way in (-1.1, 1.1)
        ),
    ]
    return Scene(
        particles,
        [(0, "landing")],
        landing_at=TOUCHDOWN,
        in_air=partial(_falling, square),
        seconds=TOUCHDOWN,
    )


def _falling(square: Square, elapsed: float) -> list[Aloft]:
    if elapsed < JUMP:
        return []
    x, y = descent(square, elapsed)
    return [Aloft((x, y - CORDS), "fx/parachute", PARACHUTE), Aloft((x, y))]


def descent(square: Square, elapsed: float) -> Point:
    """Where he hangs: swinging, and falling more slowly as the canopy fills."""
    to_go = (TOUCHDOWN - elapsed) / (TOUCHDOWN - JUMP)
    x, y = square
    return (x + 0.9 * to_go * sin(3 * pi * to_go), y - min(_HEIGHT, y) * to_go**1.4)
