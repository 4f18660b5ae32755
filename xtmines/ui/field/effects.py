"""What is in the air: grenades, fire, smoke, a cheer for a long chain, and the shake."""

import math
from collections.abc import Callable

from xtmines.platform.frame import BLACK, WHITE
from xtmines.ui.field.brush import Brush
from xtmines.ui.field.camera import Camera
from xtmines.ui.field.scene import Particle, Scene
from xtmines.ui.toolkit.geometry import Point, Rect, between
from xtmines.ui.toolkit.theme import faded

_CAPTION = Rect(0, 0, 220, 24)


class Effects:
    """Paints the particles of every scene, for as long as each lasts."""

    def __init__(self) -> None:
        #: Each with the time at which its scene began. They outlast that scene.
        self._particles: list[tuple[float, Particle]] = []

    def add(self, scene: Scene, began: float) -> None:
        self._particles += [(began, particle) for particle in scene.particles]

    def paint_ground(self, brush: Brush) -> None:
        """What lies under the man. This also forgets what has ended."""
        now = brush.canvas.now
        self._particles = [
            (began, particle)
            for began, particle in self._particles
            if now - began - particle.start < particle.seconds
        ]
        self._paint(brush, lambda particle: particle.is_on_ground)

    def paint_air(self, brush: Brush, scene: Scene, elapsed: float) -> None:
        canvas = brush.canvas
        self._paint(brush, lambda particle: not particle.is_on_ground)
        for start, seconds, strength in scene.shakes:
            if 0 <= (shaking := elapsed - start) < seconds:
                reach = strength * (1 - shaking / seconds)
                canvas.shake = (reach * math.sin(shaking * 95), reach * math.cos(shaking * 71))
        if self._particles:
            canvas.repaint_in(0)

    def _paint(self, brush: Brush, is_wanted: Callable[[Particle], bool]) -> None:
        now = brush.canvas.now
        for began, particle in self._particles:
            if (age := now - began - particle.start) >= 0 and is_wanted(particle):
                _paint_particle(brush, particle, age / particle.seconds)


def in_flight(camera: Camera, below: Point, part: float, height: float) -> Point:
    """The place on an arc. Near the top edge it is flatter, so that it stays in sight."""
    height = min(height, below[1] - camera.first[1] + 0.25)
    return (below[0], below[1] - height * 4 * part * (1 - part))


def _paint_particle(brush: Brush, particle: Particle, part: float) -> None:
    place = between(particle.origin, particle.end, part)
    size = particle.size * (1 + (particle.growth - 1) * part)
    opacity = min(1, 2 - 2 * part) if particle.fades else 1
    if particle.caption:
        _paint_caption(brush, particle.caption, place, opacity)
        return
    if particle.arc:
        place = in_flight(brush.camera, place, part, particle.arc)
        size *= 1 + 2.4 * part * (1 - part)
    sprite = particle.frames[int(part * len(particle.frames))]
    brush.sprite(sprite, [place], faded(WHITE, opacity), size)


def _paint_caption(brush: Brush, text: str, place: Point, opacity: float) -> None:
    room = brush.camera.rect.inset(_CAPTION.width / 2, _CAPTION.height / 2)
    x, y = brush.camera.rect_of(place).centre
    middle = Rect(max(room.x, min(x, room.right)), max(room.y, min(y, room.bottom)), 0, 0)
    rect = middle.centred(_CAPTION.width, _CAPTION.height)
    # The outline's four layers add up, and would outlast the letters as a smudge.
    outline = faded(BLACK, opacity**4)
    for across, down in ((-2, -2), (2, -2), (-2, 2), (2, 2)):
        brush.canvas.heading(text, rect.moved(across, down), 3, outline)
    brush.canvas.heading(text, rect, 3, faded(WHITE, opacity))
