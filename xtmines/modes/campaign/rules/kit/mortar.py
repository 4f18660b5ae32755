"""The mortar: a grenade for the squares that no throw reaches."""

from xtmines.core.grid import Square, manhattan
from xtmines.modes.campaign.rules.kit.explosive import Explosive
from xtmines.modes.campaign.rules.kit.piece import Aim, diamond
from xtmines.modes.campaign.rules.minefield import Minefield

NEAREST, FURTHEST = 6, 10


class Mortar(Explosive):
    """One square in a ring round the man."""

    name = "mortar"
    tip = f"Blow up a square {NEAREST} to {FURTHEST} away, and any chain that starts there."
    verb = "fire"
    sound = "mortar"

    def reach(self, field: Minefield, chosen: Aim) -> set[Square]:
        return diamond(field.man, FURTHEST, NEAREST)

    def how_to_aim(self, field: Minefield, chosen: Aim) -> str:
        return f"Aim inside the ring, {NEAREST} to {FURTHEST} squares away."

    def why_not(self, field: Minefield, aim: Aim) -> str | None:
        distance = manhattan(aim[-1], field.man)
        if NEAREST <= distance <= FURTHEST:
            return super().why_not(field, aim)
        return f"That is {distance} away, and a mortar reaches {NEAREST} to {FURTHEST} squares."


MORTAR = Mortar()
