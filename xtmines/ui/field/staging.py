"""Turns a move's events into a scene."""

from xtmines.core.board import Board, Tile
from xtmines.core.events import (
    Crossed,
    Died,
    Event,
    Exploded,
    Marked,
    Spread,
    Thrown,
    Walked,
    Warned,
)
from xtmines.core.grid import Square, is_neighbour
from xtmines.ui.field import belt
from xtmines.ui.field.scene import Particle, Scene, Shake, cheer, fireball, frames
from xtmines.ui.field.scenery import Scenery

_STEP = 0.09
_RUNNING_STEP = 0.03
_LONGEST_RUN = 0.4
FLIGHT = 0.5
_WAVE = 0.11
_LONGEST_CHAIN = 1.8
_RING = 0.035
_LONGEST_RIPPLE = 0.7
_SHAKE = 0.3
_SECONDS_UNTIL_HE_RETURNS = 0.7


def stage(
    events: list[Event], board: Board, *, ripples: bool, scenery: Scenery | None = None
) -> Scene:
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
                _throw(scene, event, board)
            case Exploded():
                _chain(scene, event, board)
            case Died() if board.tiles.get(event.square) is Tile.TOMBSTONE:
                _death(scene, event)
            case Spread():
                _spread(scene, event, board, ripples)
            case _ if scenery:
                scenery.stage(scene, event)
    _round_off(scene, events, board)
    return scene


def _round_off(scene: Scene, events: list[Event], board: Board) -> None:
    if scene.thrower and scene.blasts_at and not any(scene.absence):
        _cheer(scene, events)
    if any(isinstance(event, Crossed) for event in events):
        _reveal(scene, board)


def _walk(scene: Scene, event: Walked, board: Board) -> None:
    """One run, however many steps a gesture took. Each square opens as he comes to it."""
    walk, arrivals = [event.origin], dict[Square, int]()
    for stop in (*event.via, event.square):
        is_step = is_neighbour(walk[-1], stop)
        route = [] if is_step else board.grid.route(walk[-1], stop, board.is_walked)
        walk += route[1:] or [stop]
        arrivals.setdefault(stop, len(walk) - 1)
    is_run = len(walk) > 2
    seconds = min(_LONGEST_RUN, _STEP + _RUNNING_STEP * len(walk)) if is_run else _STEP
    scene.walk, scene.walk_seconds, scene.seconds = walk, seconds, seconds
    scene.sounds.append((0, "run" if is_run else "step"))
    if event.via:
        times = {stop: seconds * (index - 1) / (len(walk) - 1) for stop, index in arrivals.items()}
        for stop, at in reversed(times.items()):
            scene.shows_at |= dict.fromkeys(board.grid.neighbours(stop), at)
        scene.shows_at |= times


def _reveal(scene: Scene, board: Board) -> None:
    """The bombs show as he arrives. That redraws the field, which his step should not wait for."""
    later = dict.fromkeys((*board.tiles, *board.counts), scene.walk_seconds)
    if board.man:
        later.pop(board.man, None)
    scene.shows_at = later | scene.shows_at


def _throw(scene: Scene, event: Thrown, board: Board) -> None:
    origin, target = event.origin, event.target
    scene.thrower = origin
    scene.particles += [
        Particle(("fx/shadow",), 0, FLIGHT, origin, target),
        Particle(frames(event.piece, 4) * 2, 0, FLIGHT, origin, target, 1.3, arc=2.2),
    ]
    scene.sounds.append((0, event.sound))
    scene.seconds = scene.rest_at = FLIGHT
    scene.shows_at |= dict.fromkeys(event.changed, FLIGHT)
    misses = [square for square in event.blasts if square not in board.exploded]
    for square in misses:
        scene.particles += fireball(square, FLIGHT, size=1.4)
        scene.shows_at[square] = FLIGHT
    if misses and len(misses) == len(event.blasts):
        scene.sounds.append((FLIGHT, "thud"))


def _chain(scene: Scene, event: Exploded, board: Board) -> None:
    began = scene.seconds
    times = belt.roll(scene, event, began) if belt.is_grand(event) else _waves(scene, event, began)
    belt.light(scene, event, times)
    for index, (at, wave) in enumerate(zip(times, event.waves, strict=True)):
        for bomb in wave:
            if index and bomb not in event.belts:
                # Each bomb shows for a moment, so the eye can follow the chain.
                scene.particles.append(Particle(("tile/bomb",), at - _WAVE, _WAVE, bomb, bomb))
            scene.particles += (
                belt.fire(event, bomb, at) if event.belts else fireball(bomb, at, 2.2)
            )
            scene.shows_at |= dict.fromkeys(board.grid.neighbours(bomb), at)
    for at, wave in zip(times, event.waves, strict=True):
        scene.shows_at |= dict.fromkeys(wave, at)
        scene.blasts_at += [at] * len(wave)


def _waves(scene: Scene, event: Exploded, began: float) -> list[float]:
    """Sound and shake an ordinary chain. Returns when each of its waves goes off."""
    interval = min(_WAVE, _LONGEST_CHAIN / len(event.waves))
    times = [began + index * interval for index in range(len(event.waves))]
    last_sound = -1.0
    for index, at in enumerate(times):
        if at - last_sound >= _WAVE * 0.9:
            scene.sounds.append((at, "chain" if index else "blast"))
            last_sound = at
    scene.shakes.append(Shake(began, _SHAKE, min(6, 2 + sum(map(len, event.waves)) / 2)))
    scene.seconds = scene.rest_at = began + len(event.waves) * interval
    return times


def _cheer(scene: Scene, events: list[Event]) -> None:
    target = next(event.target for event in events if isinstance(event, Thrown))
    if any(isinstance(event, Exploded) and belt.is_grand(event) for event in events):
        belt.count_up(scene, target)
    bombs = len(scene.blasts_at)
    text = f"Chain of {bombs}!" if bombs > 1 else "Direct hit!"
    scene.particles.append(cheer(text, target, scene.rest_at))


def _death(scene: Scene, event: Died) -> None:
    x, y = event.square
    at = scene.shows_at.get(event.bomb, min(scene.blasts_at, default=0))
    scene.shows_at[event.square] = at
    scene.absence = (at, at + _SECONDS_UNTIL_HE_RETURNS)
    scene.particles.append(Particle(("man/ghost",), at + 0.2, 1.2, (x, y), (x, y - 2), fades=True))
    scene.sounds.append((at + 0.15, "death"))
    scene.seconds = max(scene.seconds, at + _SECONDS_UNTIL_HE_RETURNS)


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
        frontier = (square for square in ring if not board.is_walked(square))
        scene.particles += [Particle(frames("sparkle", 3), at, 0.2, s, s) for s in frontier]
    scene.sounds.append((scene.rest_at, "ripple"))
