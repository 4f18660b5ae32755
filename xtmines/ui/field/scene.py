"""Turns a move's events into a short scene: what flies, what sounds, and what shows when.

The game has already moved on. A scene only holds back the picture, and the next move ends that.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from xtmines.field.grid import Square, is_neighbour
from xtmines.games.board import Board, Tile
from xtmines.games.events import Died, Event, Exploded, Marked, Spread, Thrown, Walked, Warned
from xtmines.ui.kit.geometry import Point

_STEP = 0.09
_RUNNING_STEP = 0.03
_LONGEST_RUN = 0.4
_FLIGHT = 0.5
_WAVE = 0.11
_LONGEST_CHAIN = 1.8
_RING = 0.035
_LONGEST_RIPPLE = 0.7
_FIREBALL = 0.42
_SHAKE = 0.3
_MOURNING = 0.7
_CHEER = 1.1


def _frames(name: str, count: int) -> tuple[str, ...]:
    return tuple(f"fx/{name}-{index}" for index in range(count))


class Particle(NamedTuple):
    """Times are seconds into the scene; places and sizes are in squares."""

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


@dataclass
class Scene:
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
    shake_at: float = 0
    shake_seconds: float = 0
    shake_strength: float = 0
    #: When the last thing that the player should see has happened.
    seconds: float = 0


def stage(events: list[Event], board: Board, *, ripples: bool) -> Scene:
    scene = Scene()
    for event in events:
        match event:
            case Walked():
                _walk(scene, event, board)
            case Marked():
                scene.sounds.append((0, "unmark" if event.is_removal else "mark"))
            case Warned():
                scene.sounds.append((0, "warning"))
            case Thrown():
                _throw(scene, event, is_hit=any(isinstance(e, Exploded) for e in events))
            case Exploded():
                _chain(scene, event, board)
            case Died() if board.tiles.get(event.square) is Tile.TOMBSTONE:
                _death(scene, event)
            case Spread():
                _spread(scene, event, board, ripples)
    if scene.thrower and scene.blasts_at and not any(scene.absence):
        _cheer(scene, next(event.target for event in events if isinstance(event, Thrown)))
    return scene


def _walk(scene: Scene, event: Walked, board: Board) -> None:
    origin, square = event.origin, event.square
    if is_neighbour(origin, square):
        scene.walk, scene.walk_seconds = [origin, square], _STEP
    else:
        scene.walk = board.grid.route(origin, square, board.counts.__contains__) or [origin, square]
        scene.walk_seconds = min(_LONGEST_RUN, _STEP + _RUNNING_STEP * len(scene.walk))
    scene.sounds.append((0, "step" if len(scene.walk) == 2 else "run"))
    scene.seconds = scene.walk_seconds


def _throw(scene: Scene, event: Thrown, *, is_hit: bool) -> None:
    origin, target = event.origin, event.target
    scene.thrower = origin
    scene.particles += [
        Particle(("fx/shadow",), 0, _FLIGHT, origin, target),
        Particle(_frames("grenade", 4) * 2, 0, _FLIGHT, origin, target, 1.3, arc=2.2),
    ]
    scene.sounds.append((0, "throw"))
    scene.seconds = scene.rest_at = _FLIGHT
    if not is_hit:
        scene.particles += _fireball(target, _FLIGHT, size=1.4)
        scene.sounds.append((_FLIGHT, "thud"))


def _fireball(square: Square, start: float, size: float) -> list[Particle]:
    x, y = square
    drift = (x + ((x * 7 + y * 3) % 5 - 2) / 8, y - 0.8)
    smoke_at = start + _FIREBALL * 0.6
    return [
        Particle(_frames("smoke", 4), smoke_at, 0.6, square, drift, size * 0.7, fades=True),
        Particle(_frames("blast", 6), start, _FIREBALL, square, square, size),
    ]


def _chain(scene: Scene, event: Exploded, board: Board) -> None:
    began = scene.seconds
    interval = min(_WAVE, _LONGEST_CHAIN / len(event.waves))
    last_sound = -1.0
    for index, wave in enumerate(event.waves):
        at = began + index * interval
        if at - last_sound >= _WAVE * 0.9:
            scene.sounds.append((at, "chain" if index else "blast"))
            last_sound = at
        for bomb in wave:
            if index:  # Each bomb shows for a moment, so the eye can follow the chain.
                scene.particles.append(Particle(("tile/bomb",), at - _WAVE, _WAVE, bomb, bomb))
            scene.particles += _fireball(bomb, at, size=2.2)
            scene.shows_at |= dict.fromkeys(board.grid.neighbours(bomb), at)
    for index, wave in enumerate(event.waves):
        scene.shows_at |= dict.fromkeys(wave, began + index * interval)
        scene.blasts_at += [began + index * interval] * len(wave)
    bombs = len(scene.blasts_at)
    scene.shake_at, scene.shake_seconds = began, _SHAKE
    scene.shake_strength = min(6, 2 + bombs / 2)
    scene.seconds = scene.rest_at = began + len(event.waves) * interval


def _cheer(scene: Scene, target: Square) -> None:
    bombs = len(scene.blasts_at)
    text = f"Chain of {bombs}!" if bombs > 1 else "Direct hit!"
    x, y = target
    scene.particles.append(
        Particle((), scene.rest_at, _CHEER, (x, y - 1), (x, y - 2), fades=True, caption=text)
    )


def _death(scene: Scene, event: Died) -> None:
    x, y = event.square
    at = scene.shows_at.get(event.bomb, scene.shake_at)
    scene.shows_at[event.square] = at
    scene.absence = (at, at + _MOURNING)
    scene.particles.append(Particle(("man/ghost",), at + 0.2, 1.2, (x, y), (x, y - 2), fades=True))
    scene.sounds.append((at + 0.15, "death"))
    scene.seconds = max(scene.seconds, at + _MOURNING)


def _spread(scene: Scene, event: Spread, board: Board, ripples: bool) -> None:
    if not ripples:
        scene.sounds.append((0, "dig"))
        return
    if len(event.rings) < 2:
        return
    interval = min(_RING, _LONGEST_RIPPLE / len(event.rings))
    for index, ring in enumerate(event.rings):
        at = scene.rest_at + index * interval
        scene.shows_at |= dict.fromkeys(ring, at)
        frontier = (square for square in ring if square not in board.counts)
        scene.particles += [Particle(_frames("sparkle", 3), at, 0.2, s, s) for s in frontier]
    scene.sounds.append((scene.rest_at, "ripple"))
