"""A field's ground, which is drawn at once and never changed by the sowing."""

from dataclasses import dataclass, replace

from xtmines.core.dice import Dice
from xtmines.core.layout import Layout
from xtmines.core.orders import VeteranOrder
from xtmines.dealer.tour.shapes import FIELD, upside_down
from xtmines.dealer.veteran.battles import BATTLES
from xtmines.dealer.veteran.demands import demands
from xtmines.dealer.veteran.furnishing import furnish
from xtmines.dealer.veteran.sketch import Battle, Sketch, mirrored

#: So many sound sketches are tried for one of the right size.
_SKETCHES = 30


@dataclass(frozen=True)
class Plan:
    """The ground that the player sees, and the sketch that also tells the sower what to lay."""

    ground: Layout
    sketch: Sketch


def ground_of(order: VeteranOrder) -> Layout:
    """The order's field with no bombs but its belts."""
    return plan_of(order).ground


def plan_of(order: VeteranOrder) -> Plan:
    asked = demands(order)
    battle, dice = BATTLES[order.battle], dice_of(order, "ground")
    sketch = _sketch(battle, dice)
    for turn in (upside_down, mirrored):
        if dice.below(2):
            sketch = sketch.mapped(turn)
    if not asked.has_crates:
        sketch = replace(sketch, crates=0)
    more = "".join(dice.sample(battle.more, asked.extras))
    terrain = furnish(dice, sketch, battle.own + more)
    return Plan(Layout(FIELD, terrain.belts, terrain), sketch)


def dice_of(order: VeteranOrder, purpose: str) -> Dice:
    which = f"{order.battle} {order.rank} {order.stars} {order.is_hard:d}"
    return Dice(order.seed, f"veteran {purpose} {which}")


def _sketch(battle: Battle, dice: Dice) -> Sketch:
    """The first of the right size, or else the nearest."""

    def amiss(sketch: Sketch) -> int:
        length = max(battle.length[0] - sketch.length, sketch.length - battle.length[-1], 0)
        return 5 * length + max(0, sketch.area - battle.area)

    sound: list[Sketch] = []
    while len(sound) < _SKETCHES and (not sound or amiss(sound[-1])):
        if (sketch := battle.draw(dice)).is_sound():
            sound.append(sketch)
    return min(sound, key=amiss)
