"""The mortar: a grenade for the squares that no throw reaches."""

from xtmines.core.grid import Square, manhattan
from xtmines.modes.campaign.rules.kit.explosive import Explosive
from xtmines.modes.campaign.rules.kit.piece import Aim, diamond
from xtmines.modes.campaign.rules.minefield import Minefield

NEAREST, FURTHEST = 6, 10


class Mortar(Explosive):
    """One square in a ring round the man.

    He can always step back, so it must keep off his front, or it would do all that a grenade does.
    """

    name = "mortar"
    tip = f"Blow up a square {NEAREST} to {FURTHEST} away that is not beside walked ground."
    verb = "fire"
    sound = "mortar"

    def reach(self, field: Minefield, chosen: Aim) -> set[Square]:
        ring = filter(field.grid.holds, diamond(field.man, FURTHEST, NEAREST))
        return {square for square in ring if not field.touches_walked(square)}

    def how_to_aim(self, field: Minefield, chosen: Aim) -> str:
        return f"Aim {NEAREST} to {FURTHEST} squares away, and not beside walked ground."

    def why_not(self, field: Minefield, aim: Aim) -> str | None:
        distance = manhattan(aim[-1], field.man)
        if not NEAREST <= distance <= FURTHEST:
            return f"That is {distance} away, and a mortar reaches {NEAREST} to {FURTHEST} squares."
        if field.touches_walked(aim[-1]):
            return "A mortar never fires so near your own lines. Aim clear of walked ground."
        return super().why_not(field, aim)


MORTAR = Mortar()
