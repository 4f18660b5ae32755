"""A field's ground, which is drawn at once and never changed by the sowing."""

from dataclasses import dataclass, replace

from xtmines.core.dice import Dice
from xtmines.core.layout import Layout
from xtmines.core.orders import VeteranOrder
from xtmines.dealer.tour.shapes import BOARD, FIELD, oval, upside_down
from xtmines.dealer.veteran.battles import BATTLES, finale
from xtmines.dealer.veteran.demands import LAST_RANK, demands
from xtmines.dealer.veteran.furnishing import furnish
from xtmines.dealer.veteran.sketch import Battle, Sketch, mirrored, shored

#: So many sound sketches are tried for one of the right size.
_SKETCHES = 12
#: A long field is larger by so much.
_MORE_STEPS, _MORE_SQUARES = 4, 35
#: The ground is the fittest of so many, where one step more is worth so many squares less.
_CHOICES, _SQUARES_A_STEP = 3, 3
#: Its middle lies so many steps past the place where a deep stop falls due.
_TO_A_CLEARING = 3
#: In steps. A deep stop needs the room.
_LEAST_LAST_STRETCH = 9


@dataclass(frozen=True)
class Plan:
    """The ground that the player sees, and the sketch that also tells the sower what to lay."""

    ground: Layout
    sketch: Sketch
    battle: Battle


def ground_of(order: VeteranOrder) -> Layout:
    """The order's field with no bombs but its belts."""
    return plan_of(order).ground


def plan_of(order: VeteranOrder) -> Plan:
    asked = demands(order)
    battle = finale.BATTLE if order.rank == LAST_RANK else BATTLES[order.battle]
    dice, is_long = dice_of(order, "ground"), asked.is_long

    def unfitness(sketch: Sketch) -> int:
        """Before a late deep stop the careful player opens nearly all, so it needs a lean way."""
        return (not is_long) * sketch.area - _SQUARES_A_STEP * sketch.length

    sketch = min((_sketch(battle, dice, is_long) for _ in range(_CHOICES)), key=unfitness)
    for left in sketch.deep_places(asked.deep_stops * battle.has_clearings, battle):
        sketch = _with_clearing(sketch, left - _TO_A_CLEARING)
    for turn in (upside_down, mirrored):
        if dice.below(2):
            sketch = sketch.mapped(turn)
    if not asked.has_crates:
        sketch = replace(sketch, crates=0)
    more = ("".join(dice.sample(battle.more, len(battle.more))) * 2)[: asked.extras]
    terrain = furnish(dice, sketch, battle.own + more, asked.crossings, battle.clear_air)
    return Plan(Layout(FIELD, terrain.belts, terrain), sketch, battle)


def dice_of(order: VeteranOrder, purpose: str) -> Dice:
    which = f"{order.battle} {order.rank} {order.stars} {order.is_hard:d}"
    return Dice(order.seed, f"veteran {purpose} {which}")


def _with_clearing(sketch: Sketch, left: int) -> Sketch:
    """Five squares wide so many steps before the flag, since a deep stop finds no room in three."""
    kept = BOARD.spread(sketch.short_cuts | sketch.belts)
    middles = BOARD.squares(sketch.main_way[-left] | sketch.main_way[-left + 1])
    for middle in sorted(middles, key=lambda at: -(oval(at, 2, 2) & sketch.land).bit_count()):
        clearing = oval(middle, 2, 2) & ~kept
        wider = replace(
            sketch,
            land=shored(sketch.land | clearing, sketch.belts),
            sidings=sketch.sidings & ~clearing,
            clearings=sketch.clearings | BOARD.bit(middle),
        )
        if wider.length >= sketch.length - 1 and wider.is_sound():
            return wider
    return sketch


def _sketch(battle: Battle, dice: Dice, longer: int) -> Sketch:
    """The first of the right size, or else the nearest."""

    def amiss(sketch: Sketch) -> int:
        steps, area = sketch.length - longer * _MORE_STEPS, sketch.area - longer * _MORE_SQUARES
        length = max(battle.length[0] - steps, steps - battle.length[-1], 0)
        cramped = max(0, _LEAST_LAST_STRETCH - sketch.last_stretch)
        return 5 * length + 20 * cramped + max(0, area - battle.area)

    sound: list[Sketch] = []
    while len(sound) < _SKETCHES and (not sound or amiss(sound[-1])):
        if (sketch := battle.draw(dice, longer)).is_sound():
            sound.append(sketch)
    return min(sound, key=amiss)
