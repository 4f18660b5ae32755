"""The scenes of what the man finds on a tour: a crate, and a comrade."""

from math import cos, sin, tau

from xtmines.core.grid import Square
from xtmines.modes.campaign.rules.events import CrateOpened, Rescued
from xtmines.ui.field.scene import Particle, Scene, cheer, frames

_SPARKLES = 6
_HOP = 0.32


def open_crate(scene: Scene, event: CrateOpened) -> None:
    """It flies apart, and what it held rises out of it."""
    at, square = scene.walk_seconds, event.square
    x, y = square
    prize, words = (
        ("clock", f"+{event.seconds} seconds")
        if event.seconds
        else (event.piece, f"+1 {event.piece}")
    )
    _arrive(scene, square, "crate")
    scene.particles += [
        Particle(("fx/plank",), at, 0.45, square, (x + across, y + 0.6), 0.5, arc=1.2, fades=True)
        for across in (-1.6, -0.8, 0.9, 1.5)
    ]
    scene.particles += [
        Particle((f"icon/{prize}",), at, 1, square, (x, y - 1.4), 1.2, fades=True, growth=1.4),
        cheer(words, (x, y - 1), at),
    ]


def rescue(scene: Scene, event: Rescued) -> None:
    """The comrade jumps for joy, and is lifted away."""
    at, square = scene.walk_seconds, event.square
    x, y = square
    comrade, beside = ("tour/comrade-rescued",), (x - 0.8, y)
    _arrive(scene, square, "rescue")
    scene.particles += [
        Particle(comrade, at, _HOP, square, beside, arc=0.8),
        Particle(comrade, at + _HOP, _HOP, beside, beside, arc=0.6),
        Particle(comrade, at + 2 * _HOP, 0.6, beside, (x - 0.8, y - 3), fades=True),
        cheer("Rescued!", (x, y - 1), at),
    ]


def _arrive(scene: Scene, square: Square, sound: str) -> None:
    at, (x, y) = scene.walk_seconds, square
    scene.shows_at[square] = at
    scene.sounds.insert(1, (at, sound))  # With motion reduced, only the first two are heard.
    for index in range(_SPARKLES):
        angle = tau * index / _SPARKLES
        end = (x + 1.6 * cos(angle), y + 1.6 * sin(angle))
        scene.particles.append(Particle(frames("sparkle", 3), at, 0.4, square, end, fades=True))
