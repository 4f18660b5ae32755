"""The scene of a belt going off: a fuse races along it, and the blasts roll after, ever faster.

The fire stays on the bombs' own squares and visits each once. The window itself never flashes.
"""

from collections import Counter
from itertools import pairwise

from xtmines.core.dice import Dice
from xtmines.core.events import Exploded
from xtmines.core.grid import Square, is_neighbour, manhattan
from xtmines.ui.field.scene import Particle, Scene, Shake, frames

#: Seconds from the first blast to the last. The belt's sound keeps to this.
RUN = 1.1
#: Below 1, so that each wave follows the one before a little sooner.
_QUICKENING = 0.72
#: A smaller chain is over too soon to build up, and sounds like any other.
_FEWEST_BOMBS = 7
_FEWEST_WAVES = 4
#: The fuse runs this many times as fast as the blasts.
_FUSE_SPEED = 3.5
#: The last fireball's size, in squares.
_FINALE = 4
_AFTERMATH = 0.15
_DEBRIS = ("fx/clod", "fx/ember", "fx/shard", "fx/ember", "fx/clod")
#: For the whole belt, so that the longest draws as quickly as a short one.
_MOST_DEBRIS = 60
_MOST_REMAINS = 16
_LONG = 24


def is_grand(event: Exploded) -> bool:
    return len(event.belts) >= _FEWEST_BOMBS and len(event.waves) >= _FEWEST_WAVES


def roll(scene: Scene, event: Exploded, began: float) -> list[float]:
    """Sound and shake the run, and end it with a bang. Returns when each wave goes off."""
    last = len(event.waves) - 1
    times = [began + RUN * (index / last) ** _QUICKENING for index in range(last + 1)]
    scene.sounds += [(began, "belt"), (began, "blast")]
    scene.shakes += [Shake(began, 0.22, 3), Shake(times[-1], 0.35, 8)]
    first = event.waves[0][0]
    scene.particles.append(_shock(first, began, 5))
    one_end, other = min(event.waves[-1]), max(event.waves[-1])
    for bomb in (one_end, other) if manhattan(one_end, other) > _FINALE else (one_end,):
        scene.particles += [
            _shock(bomb, times[-1], 7),
            Particle(frames("blast", 6), times[-1], 0.6, bomb, (bomb[0], bomb[1] - 0.6), _FINALE),
        ]
    scene.seconds = scene.rest_at = times[-1] + _AFTERMATH
    return times


def light(scene: Scene, event: Exploded, times: list[float]) -> None:
    """The fuse, the bombs that glow behind it, and what each throws up when it goes."""
    if not event.belts:
        return
    began = times[0]
    lit = [began + (at - began) / _FUSE_SPEED for at in times]
    dice = Dice(len(event.belts), "debris")
    pieces = max(1, min(4, _MOST_DEBRIS // len(event.belts)))
    spacing = 1 + len(event.belts) // _MOST_REMAINS
    for index, (earlier, wave) in enumerate(pairwise(((), *event.waves))):
        at = times[index]
        for bomb in sorted(event.belts.intersection(wave)):
            if index % spacing == 0:
                scene.particles += _remains(bomb, at)
            scene.particles += [_debris(bomb, at, dice) for _ in range(pieces)]
            if index:
                source = next((other for other in earlier if is_neighbour(other, bomb)), bomb)
                since, now = lit[index - 1 : index + 1]
                scene.particles += [
                    Particle(("fx/lit-bomb",), now, at - now, bomb, bomb, 1.15),
                    Particle(("fx/sparkle-2",), since, now - since, source, bomb, 1.9),
                ]


def fire(event: Exploded, bomb: Square, at: float) -> list[Particle]:
    """A long belt has many alight at once, so each is smaller and briefer, to keep frames quick."""
    size, seconds = (1.9, 0.3) if len(event.belts) > _LONG else (2.2, 0.42)
    return [Particle(frames("blast", 6), at, seconds, bomb, bomb, size)]


def count_up(scene: Scene, target: Square) -> None:
    """The bombs so far, where the words for the whole chain will appear."""
    place, total = (target[0], target[1] - 1), 0
    waves = Counter(scene.blasts_at)
    for at, until in pairwise([*waves, scene.rest_at]):
        total += waves[at]
        scene.particles.append(Particle((), at, until - at, place, place, caption=str(total)))


def _shock(square: Square, at: float, across: float) -> Particle:
    return Particle(("fx/shock",), at, 0.35, square, square, 1.5, fades=True, growth=across / 1.5)


def _remains(bomb: Square, at: float) -> list[Particle]:
    """Soot that fades, under a wisp of smoke that hangs on."""
    x, y = bomb
    return [
        Particle(("fx/scorch",), at, 0.8, bomb, bomb, 2.4, fades=True, is_on_ground=True),
        Particle(frames("smoke", 4), at + 0.3, 0.7, bomb, (x + 0.7, y - 1.4), 1.5, fades=True),
    ]


def _debris(bomb: Square, at: float, dice: Dice) -> Particle:
    across, down = ((dice.below(61) - 30) / 10 for _ in range(2))
    end = (bomb[0] + across, bomb[1] + down * 0.7)
    seconds, height = 0.5 + dice.below(35) / 100, 1 + dice.below(20) / 10
    return Particle((dice.choice(_DEBRIS),), at, seconds, bomb, end, 0.42, arc=height)
